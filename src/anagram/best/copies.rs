//! Letters with their repeats as a set of bits, so that one mask tells what a rack lacks for a word.

use crate::anagram::rack::Slot;

/// A bit for a letter's first copy, one for its second, and so on. The words of English need about
/// a hundred. Copies that find no room go uncounted, which only lets more words be tried.
pub type Copies = u128;

/// For each letter, the bits of no copies, of one, and so on up to the most that a word has.
pub struct CopyBits(Vec<Vec<Copies>>);

impl CopyBits {
    /// Each of `words` has its equal letters together.
    pub fn new<'w>(slot_count: usize, words: impl Iterator<Item = &'w [Slot]>) -> CopyBits {
        let (mut all, mut next_bit) = (vec![vec![0]; slot_count], 1 as Copies);
        for copies in words.flat_map(|word| word.chunk_by(Slot::eq)) {
            let own = &mut all[copies[0]];
            while own.len() <= copies.len() {
                own.push(own[own.len() - 1] | next_bit);
                next_bit <<= 1;
            }
        }
        CopyBits(all)
    }

    #[inline]
    pub fn of(&self, counts: impl Iterator<Item = (Slot, usize)>) -> Copies {
        counts.fold(0, |all, (slot, count)| all | self.0[slot][count.min(self.0[slot].len() - 1)])
    }
}
