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

    /// Replaces `found` with the same for each of `folded` in turn, after its place. That is much
    /// quicker than one at a time, since the cache misses overlap.
    pub fn find_all(
        &self,
        lexicon: &Lexicon,
        folded: &Lines,
        LookupBuffers { hashes, rows, keys }: &mut LookupBuffers,
        found: &mut Vec<(usize, WordId)>,
    ) {
        letter_sums(folded, hashes);
        found.clear();
        self.by_sum.for_each_candidate(hashes, rows, |at, id| found.push((at, id)));
        warm(found.iter().map(|&(_, id)| id), |id| lexicon.key(id));
        found.retain(|&(at, id)| {
            lexicon.has(id) && are_anagrams(lexicon.key(id), folded.get(at), keys)
        });
    }

    /// Appends every entry whose letters have one of these `sums`, and perhaps a few others.
    pub fn find_likely(&self, sums: &[u64], buffers: &mut LookupBuffers, ids: &mut Vec<WordId>) {
        self.by_sum.for_each_candidate(sums, &mut buffers.rows, |_, id| ids.push(id));
    }
}
