//! Letters with their repeats as a set of bits, so that one mask tells what a rack lacks for a word.

use super::rack::{Rack, Slot};

/// A bit for a letter's first copy, one for its second, and so on. The words of English need about
/// a hundred. Copies that find no room go uncounted, which only lets more words be tried.
pub type Copies = u128;

pub struct CopyBits {
    /// For each letter, the bits of no copies, of one, and so on up to the most that a word has.
    all: Vec<Vec<Copies>>,
    /// With reused tiles, a second copy costs nothing.
    counts_one: bool,
}

impl CopyBits {
    /// Each word has its equal letters together, here and below.
    pub fn new(rack: &Rack, words: &[Vec<Slot>]) -> CopyBits {
        let (mut all, mut next_bit) = (vec![vec![0]; rack.slot_count()], 1 as Copies);
        for copies in words.iter().flat_map(|word| word.chunk_by(Slot::eq)) {
            let own = &mut all[copies[0]];
            while own.len() <= copies.len() {
                own.push(own[own.len() - 1] | next_bit);
                next_bit <<= 1;
            }
        }
        CopyBits { all, counts_one: rack.rules.reuse }
    }

    pub fn of_word(&self, word: &[Slot]) -> Copies {
        let count = |run: &[Slot]| if self.counts_one { 1 } else { run.len() };
        word.chunk_by(Slot::eq).fold(0, |all, run| all | self.of(run[0], count(run)))
    }

    /// What `rack` can still play without a blank.
    #[inline]
    pub fn of_rack(&self, rack: &Rack) -> Copies {
        let count =
            |slot| if self.counts_one { rack.offers(slot).into() } else { rack.unplayed(slot) };
        (0..rack.slot_count()).fold(0, |all, slot| all | self.of(slot, count(slot)))
    }

    #[inline]
    fn of(&self, slot: Slot, count: usize) -> Copies {
        self.all[slot][count.min(self.all[slot].len() - 1)]
    }
}
