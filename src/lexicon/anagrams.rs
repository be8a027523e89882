//! A dictionary's words by the sums of their letters.

use super::{Lexicon, LookupBuffers, WordId};
use crate::{
    letters::{are_anagrams, letter_sum, letter_sums},
    table::{Lines, warm},
};

impl Lexicon {
    /// The words that have just the letters of `folded`, last first.
    #[inline]
    pub fn anagrams(
        &self,
        folded: &[u8],
        LookupBuffers { keys, .. }: &mut LookupBuffers,
    ) -> impl Iterator<Item = WordId> {
        let candidates = self.anagram_index().candidates(letter_sum(folded));
        candidates.filter(move |&id| self.has(id) && are_anagrams(self.key(id), folded, keys))
    }

    /// Replaces `found` with the same for each of `folded` in turn, after its place and in the
    /// dictionary's order. That is much quicker than one at a time, since the cache misses overlap.
    pub fn all_anagrams(
        &self,
        folded: &Lines,
        buffers: &mut LookupBuffers,
        found: &mut Vec<(u32, u32)>,
    ) {
        let mut sums = std::mem::take(&mut buffers.hashes);
        letter_sums(folded, &mut sums);
        self.likely_anagrams(&sums, buffers, found);
        buffers.hashes = sums;
        found.sort_unstable();
        found.retain(|&(at, id)| {
            let (word, id) = (folded.get(at as usize), id as WordId);
            self.has(id) && are_anagrams(self.key(id), word, &mut buffers.keys)
        });
    }

    /// The same for every entry whose letters have one of these `sums`, and perhaps a few others,
    /// in no useful order.
    pub fn likely_anagrams(
        &self,
        sums: &[u64],
        buffers: &mut LookupBuffers,
        found: &mut Vec<(u32, u32)>,
    ) {
        self.anagram_index().all_candidates(sums, usize::MAX, &mut buffers.chains, found);
        warm(found.iter().map(|&(_, id)| id as WordId), |id| self.key(id));
    }
}
