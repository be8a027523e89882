//! A rough test for anagrams that needs no sorting: a sum of a weight for each letter.

use crate::table::Lines;

/// The longest word whose sum is taken.
pub(super) const LONGEST: usize = 16;

/// A byte's weight is the sum of one number for each of its halves, modulo 256. They were picked
/// at random, except that what folding drops weighs nothing.
pub(super) const LOW_WEIGHTS: [u8; 16] =
    [157, 12, 201, 66, 243, 98, 31, 180, 123, 222, 5, 141, 77, 190, 50, 0];
pub(super) const HIGH_WEIGHTS: [u8; 16] = [0, 0, 0, 89, 0, 0, 23, 170, 0, 0, 0, 0, 0, 0, 0, 0];

/// The sums of a few words.
pub struct Sums {
    pub(super) is_marked: Box<[bool; 256 * LONGEST]>,
    /// In bytes.
    longest: usize,
}

impl Sums {
    /// `keys` are folded.
    pub fn of(keys: &Lines) -> Sums {
        let mut is_marked = Box::new([false; 256 * LONGEST]);
        keys.iter().filter_map(sum).for_each(|sum| is_marked[sum] = true);
        Sums { is_marked, longest: keys.iter().map(<[u8]>::len).max().unwrap_or(0) }
    }

    /// Adds to `kept` each of `words` that may be an anagram of one of the few. That includes most
    /// that are long or not ASCII.
    pub fn sift(&self, words: &Lines, kept: &mut Lines) {
        #[cfg(vectors)]
        if let Some(cpu) = crate::table::cpu::detect() {
            return super::vector::sift(cpu, self, words, kept);
        }
        self.sift_plainly(words, kept);
    }

    pub(super) fn sift_plainly(&self, words: &Lines, kept: &mut Lines) {
        words.iter().filter(|word| self.admits(word)).for_each(|word| kept.push(word));
    }

    fn admits(&self, word: &[u8]) -> bool {
        let is_marked = || sum(word).is_none_or(|sum| self.is_marked[sum]);
        (word.len() > LONGEST || !word.is_ascii() || is_marked()) && !self.is_too_long(word)
    }

    /// No folding drops an ASCII letter.
    #[inline]
    pub(super) fn is_too_long(&self, word: &[u8]) -> bool {
        let mut letters = word.iter().filter(|byte| byte.is_ascii_alphabetic());
        word.len() > LONGEST && letters.nth(self.longest).is_some()
    }
}

/// Case and punctuation never count, so the sum is the same under every folding that makes
/// `i` of `I`. `None` if it is more than a short word can have.
fn sum(word: &[u8]) -> Option<usize> {
    let weight = |byte: &u8| {
        let lower = usize::from(byte | 0x20);
        usize::from(LOW_WEIGHTS[lower % 16].wrapping_add(HIGH_WEIGHTS[lower / 16]))
    };
    let sum =
        word.iter().map(|byte| weight(byte) * usize::from(byte.is_ascii_alphanumeric())).sum();
    (sum < 256 * LONGEST).then_some(sum)
}
