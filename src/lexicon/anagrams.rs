//! A dictionary's words by the sums of their letters.

use super::{Lexicon, LookupBuffers, WordId};
use crate::{
    letters::{are_anagrams, letter_sum, letter_sums},
    table::{Index, Lines, stored, warm},
};

/// Each method takes the lexicon that it was made of.
pub struct Anagrams {
    by_sum: Index,
}
stored!(Anagrams { by_sum });

impl Anagrams {
    pub fn of(lexicon: &Lexicon) -> Anagrams {
        Anagrams { by_sum: Index::from_hashes(lexicon.keys().map(letter_sum)) }
    }

    /// The words that have just the letters of `folded`, last first.
    #[inline]
    pub fn find(
        &self,
        lexicon: &Lexicon,
        folded: &[u8],
        LookupBuffers { keys, .. }: &mut LookupBuffers,
    ) -> impl Iterator<Item = WordId> {
        let candidates = self.by_sum.candidates(letter_sum(folded));
        candidates.filter(move |&id| lexicon.has(id) && are_anagrams(lexicon.key(id), folded, keys))
    }

    /// Replaces `found` with the same for each of `folded` in turn, after its place and in the
    /// dictionary's order. That is much quicker than one at a time, since the cache misses overlap.
    pub fn find_all(
        &self,
        lexicon: &Lexicon,
        folded: &Lines,
        buffers: &mut LookupBuffers,
        found: &mut Vec<(u32, u32)>,
    ) {
        let mut sums = std::mem::take(&mut buffers.hashes);
        letter_sums(folded, &mut sums);
        self.find_likely(lexicon, &sums, buffers, found);
        buffers.hashes = sums;
        found.sort_unstable();
        found.retain(|&(at, id)| {
            let (word, id) = (folded.get(at as usize), id as WordId);
            lexicon.has(id) && are_anagrams(lexicon.key(id), word, &mut buffers.keys)
        });
    }

    /// The same for every entry whose letters have one of these `sums`, and perhaps a few others,
    /// in no useful order.
    pub fn find_likely(
        &self,
        lexicon: &Lexicon,
        sums: &[u64],
        buffers: &mut LookupBuffers,
        found: &mut Vec<(u32, u32)>,
    ) {
        self.by_sum.all_candidates(sums, usize::MAX, &mut buffers.chains, found);
        warm(found.iter().map(|&(_, id)| id as WordId), |id| lexicon.key(id));
    }
}
