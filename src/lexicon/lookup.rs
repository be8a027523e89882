//! Finding a dictionary's entries by their keys, one at a time or many at once.

use std::iter;

use super::{Lexicon, WordId};
use crate::table::{Chains, Index, Lines, hash, warm};

/// Reading all of the keys so many times takes about as long as indexing them.
const MOST_READINGS: usize = 12;
/// Fewer keys have too few cache misses to overlap.
const FEWEST_TOGETHER: usize = 4;

#[derive(Default)]
pub struct LookupBuffers {
    pub(super) hashes: Vec<u64>,
    rows: Vec<WordId>,
    pub(super) chains: Chains,
    candidates: Vec<(u32, u32)>,
    are_found: Vec<bool>,
    pub(super) keys: [Vec<u8>; 2],
}

impl Lexicon {
    /// The spellings of a folded word, last first.
    #[inline]
    pub fn find(&self, key: &[u8]) -> impl Iterator<Item = WordId> {
        let mut indexed = self.index_for(1).map(|index| index.candidates(hash(key)));
        let mut end = self.size();
        let candidates = iter::from_fn(move || match &mut indexed {
            Some(candidates) => candidates.next(),
            None => self.read_for(key, end).inspect(|&id| end = id),
        });
        candidates.filter(move |&id| self.key(id) == key && self.has(id))
    }

    /// The last entry before `end` that has this key, found without the index.
    #[cold]
    fn read_for(&self, key: &[u8], end: WordId) -> Option<WordId> {
        self.all_keys().last_equal(key, end)
    }

    /// Appends the spellings of a folded word, in dictionary order.
    #[inline]
    pub fn spellings(&self, key: &[u8], ids: &mut Vec<WordId>) {
        let start = ids.len();
        self.find(key).for_each(|id| ids.push(id));
        ids[start..].reverse();
    }

    #[inline]
    pub fn contains(&self, key: &[u8]) -> bool {
        self.find(key).next().is_some()
    }

    /// Lists the candidates of `keys`, and brings those into the cache.
    pub fn warm(&self, keys: &Lines, buffers: &mut LookupBuffers) {
        let LookupBuffers { hashes, chains, candidates, .. } = buffers;
        hashes.clear();
        hashes.extend(keys.hashes());
        self.index().all_candidates(hashes, Index::USUAL_LINKS, chains, candidates);
        warm(candidates.iter().map(|&(_, id)| id as WordId), |id| self.key(id));
    }

    /// Visits the spellings of each of `keys` in turn, with its place. That is much quicker than
    /// a lookup at a time, since the cache misses overlap.
    pub fn look_up_all(
        &self,
        keys: &Lines,
        buffers: &mut LookupBuffers,
        mut visit: impl FnMut(usize, WordId),
    ) {
        let are_many = keys.len() >= FEWEST_TOGETHER && self.index_for(keys.len()).is_some();
        if are_many {
            self.contains_all(keys, buffers);
        }
        let LookupBuffers { are_found, rows, .. } = buffers;
        for at in (0..keys.len()).filter(|&at| !are_many || are_found[at]) {
            rows.clear();
            rows.extend(self.find(keys.get(at)));
            rows.iter().rev().for_each(|&id| visit(at, id));
        }
    }

    /// For each of `keys`, whether it has a spelling. It is quicker still.
    pub fn contains_all<'b>(&self, keys: &Lines, buffers: &'b mut LookupBuffers) -> &'b [bool] {
        let is_found = |at| self.contains(keys.get(at));
        buffers.are_found.clear();
        if self.index_for(keys.len()).is_none() {
            buffers.are_found.extend((0..keys.len()).map(is_found));
            return &buffers.are_found;
        }
        self.warm(keys, buffers);
        let LookupBuffers { chains, candidates, are_found, .. } = buffers;
        are_found.resize(keys.len(), false);
        for (at, id) in candidates.iter().map(|&(at, id)| (at as usize, id as WordId)) {
            are_found[at] |= self.key(id) == keys.get(at) && self.has(id);
        }
        chains.open().for_each(|at| are_found[at] = are_found[at] || is_found(at));
        are_found
    }

    #[inline]
    pub fn index(&self) -> &Index {
        self.index.get(|| Index::of(self.all_keys()))
    }

    /// Spares the first few of many lookups their reading of all the keys.
    pub fn expect_lookups(&self, count: usize) {
        if count > MOST_READINGS {
            self.index();
        }
    }

    /// `None` if so many more `lookups` are still made sooner by reading all of the keys.
    #[inline]
    fn index_for(&self, lookups: usize) -> Option<&Index> {
        self.index.is_due(lookups, MOST_READINGS).then(|| self.index())
    }
}
