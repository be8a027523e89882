//! Telling which affixes are worth trying on a word, by intersecting sets of them.
//!
//! Asking each affix in turn would take a branch that no CPU can foresee.

use std::ops::{BitAnd, BitOr};

/// Some affixes, by their places in their table.
#[derive(Clone, Copy, Default)]
pub struct Candidates([u64; 3]);

impl Candidates {
    pub fn of<A>(affixes: &[A], is_one: impl Fn(&A) -> bool) -> Candidates {
        let mut set = Candidates::default();
        for (place, affix) in affixes.iter().enumerate() {
            set.0[place / 64] |= u64::from(is_one(affix)) << (place % 64);
        }
        set
    }
}

impl Iterator for Candidates {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        // The first part that has any, or else the last.
        let part = usize::from(self.0[0] == 0) << usize::from(self.0[1] == 0);
        let bits = self.0[part];
        self.0[part] &= bits.wrapping_sub(1);
        (bits != 0).then(|| 64 * part + bits.trailing_zeros() as usize)
    }
}

impl BitAnd for Candidates {
    type Output = Candidates;

    #[inline]
    fn bitand(self, other: Candidates) -> Candidates {
        Candidates(std::array::from_fn(|part| self.0[part] & other.0[part]))
    }
}

impl BitOr for Candidates {
    type Output = Candidates;

    #[inline]
    fn bitor(self, other: Candidates) -> Candidates {
        Candidates(std::array::from_fn(|part| self.0[part] | other.0[part]))
    }
}

/// A set for each number. Those past [`DEPTH`] share one.
pub struct ByNumber([Candidates; DEPTH + 2]);

/// No affix has more letters.
const DEPTH: usize = 9;

impl ByNumber {
    pub fn new<A>(affixes: &[A], is_one: impl Fn(&A, usize) -> bool) -> ByNumber {
        ByNumber(std::array::from_fn(|number| Candidates::of(affixes, |own| is_one(own, number))))
    }

    #[inline]
    pub fn get(&self, number: usize) -> Candidates {
        self.0[number.min(DEPTH + 1)]
    }
}

/// The affixes at one end of a word.
pub struct ByLetters {
    /// For each depth from that end and each letter: those that have it there, or stop short.
    allowing: Box<[[Candidates; 32]; DEPTH]>,
    no_longer_than: ByNumber,
}

impl ByLetters {
    /// Each affix is spelled from the outside in.
    pub fn new(affixes: &[Vec<u8>]) -> ByLetters {
        assert!(affixes.iter().all(|letters| letters.len() <= DEPTH));
        let no_longer_than = ByNumber::new(affixes, |letters, most| letters.len() <= most);
        let mut allowing = Box::new(std::array::from_fn(|depth| [no_longer_than.get(depth); 32]));
        for (place, letters) in affixes.iter().enumerate() {
            for (sets, &letter) in allowing.iter_mut().zip(letters) {
                sets[usize::from(letter % 32)].0[place / 64] |= 1 << (place % 64);
            }
        }
        ByLetters { allowing, no_longer_than }
    }

    /// For a word of one or more of a to z, whose letters are given by depth.
    #[inline]
    pub fn fitting(&self, length: usize, letter_at: impl Fn(usize) -> u8) -> Candidates {
        (0..DEPTH).fold(self.no_longer_than.get(length), |fitting, depth| {
            fitting & self.allowing[depth][usize::from(letter_at(depth.min(length - 1)) % 32)]
        })
    }
}
