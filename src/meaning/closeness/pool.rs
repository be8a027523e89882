//! A copy of all that scores some of the entries. Where it lies apart, each read is a cache miss.

use super::{Meanings, Profiles, sums::Sums};
use crate::meaning::wordnet::Synset;

/// It numbers its entries and their senses afresh, and senses of one shape come together.
pub struct Pool {
    pub profiles: Profiles,
    pub(super) senses: Sums,
    /// By synset.
    numbers: Vec<u32>,
}

const NONE: u32 = u32::MAX;

impl Pool {
    pub fn new(entries: &[usize], all: &Profiles, meanings: &Meanings) -> Pool {
        let senses = &meanings.vectors.senses;
        let mut numbers = vec![NONE; senses.count()];
        let own_senses = entries.iter().flat_map(|&entry| all.senses(entry));
        own_senses.for_each(|sense| numbers[sense.synset] = 0);
        let mut synsets = Vec::from_iter((0..numbers.len()).filter(|&own| numbers[own] != NONE));
        synsets.sort_by_cached_key(|&synset| senses.shape(synset));
        synsets.iter().zip(0..).for_each(|(&synset, number)| numbers[synset] = number);
        Pool { profiles: all.only(entries, &numbers), senses: senses.only(&synsets), numbers }
    }

    pub(super) fn number(&self, synset: Synset) -> Option<usize> {
        (self.numbers[synset] != NONE).then_some(self.numbers[synset] as usize)
    }
}
