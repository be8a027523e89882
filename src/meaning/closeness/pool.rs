//! A copy of all that scores some of the entries. Where it lies apart, each read is a cache miss.

use super::{Meanings, Profiles, sums::Sums};

/// It numbers its entries and their senses afresh, and senses of one shape come together.
pub struct Pool {
    pub profiles: Profiles,
    pub(super) senses: Sums,
    /// From its own numbers of senses to the usual ones, and back.
    pub(super) origins: Vec<usize>,
    numbers: Vec<u32>,
}

const NONE: u32 = u32::MAX;

impl Pool {
    pub fn new(entries: &[usize], all: &Profiles, meanings: &Meanings) -> Pool {
        let senses = &meanings.vectors.senses.sums;
        let mut numbers = vec![NONE; senses.count()];
        entries
            .iter()
            .flat_map(|&entry| all.senses(entry))
            .for_each(|(sense, _)| numbers[sense] = 0);
        let mut origins = Vec::from_iter((0..numbers.len()).filter(|&own| numbers[own] != NONE));
        origins.sort_by_cached_key(|&sense| senses.shape(sense));
        origins.iter().zip(0..).for_each(|(&sense, number)| numbers[sense] = number);
        Pool {
            profiles: all.only(entries, &numbers),
            senses: senses.only(&origins),
            origins,
            numbers,
        }
    }

    #[inline]
    pub(super) fn number(&self, sense: usize) -> Option<usize> {
        (self.numbers[sense] != NONE).then_some(self.numbers[sense] as usize)
    }
}
