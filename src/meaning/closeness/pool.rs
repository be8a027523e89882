//! A copy of all that scores some of the entries. Where it lies apart, each read is a cache miss.

use super::{Meanings, Profiles, sums::Sums};
use crate::{meaning::wordnet::Synset, table::order_of};

pub struct Pool {
    pub profiles: Profiles,
    /// All that the entries have, and the sum for each. Like shapes lie together.
    pub(super) synsets: Vec<Synset>,
    pub(super) sums: Sums,
}

impl Pool {
    pub fn new(entries: &[usize], all: &Profiles, meanings: &Meanings) -> Pool {
        let (senses, mut are_had) =
            (&meanings.vectors.senses, vec![false; meanings.wordnet.synset_count()]);
        let own_senses = entries.iter().flat_map(|&entry| all.senses(entry));
        own_senses.for_each(|sense| are_had[sense.synset] = true);
        let had = Vec::from_iter((0..are_had.len()).filter(|&synset| are_had[synset]));
        let order = order_of(had.iter().map(|&synset| senses.shape(synset)));
        let synsets = Vec::from_iter(order.iter().map(|&at| had[at as usize]));
        Pool { profiles: all.only(entries), sums: senses.only(&synsets), synsets }
    }
}
