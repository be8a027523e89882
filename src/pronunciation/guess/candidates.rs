//! Telling which affixes are worth trying on a word, by intersecting sets of them.
//!
//! Asking each affix in turn would take a branch that no CPU can foresee.

use std::{
    array,
    ops::{BitAnd, BitOr},
};

/// No affix has more letters.
pub const DEPTH: usize = 9;

/// Some affixes, by their places in a table of up to 192.
#[derive(Clone, Copy, Default)]
pub struct Candidates([u64; 3]);

impl Candidates {
    pub fn of<A>(affixes: &[A], is_one: impl Fn(&A) -> bool) -> Candidates {
        let mut set = Candidates::default();
        (0..affixes.len()).filter(|&at| is_one(&affixes[at])).for_each(|at| set.insert(at));
        set
    }

    fn insert(&mut self, place: usize) {
        self.0[place / 64] |= 1 << (place % 64);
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
        Candidates(array::from_fn(|part| self.0[part] & other.0[part]))
    }
}

impl BitOr for Candidates {
    type Output = Candidates;

    #[inline]
    fn bitor(self, other: Candidates) -> Candidates {
        Candidates(array::from_fn(|part| self.0[part] | other.0[part]))
    }
}

/// A set for each number. Those past [`DEPTH`] share one.
pub struct ByNumber([Candidates; DEPTH + 2]);

impl ByNumber {
    pub fn new<A>(affixes: &[A], is_one: impl Fn(&A, usize) -> bool) -> ByNumber {
        ByNumber(array::from_fn(|number| Candidates::of(affixes, |own| is_one(own, number))))
    }

    #[inline]
    pub fn get(&self, number: usize) -> Candidates {
        self.0[number.min(DEPTH + 1)]
    }
}

/// The affixes at one end of a word.
pub struct Affixes<A> {
    pub all: Vec<A>,
    /// For each depth from that end and each letter: those that have it there, or stop short.
    allowing: Box<[[Candidates; 32]; DEPTH]>,
    no_longer_than: ByNumber,
    no_dearer_than: ByNumber,
}

impl<A> Affixes<A> {
    pub fn new(all: Vec<A>, outside_in: fn(&A) -> Vec<u8>, cost: fn(&A) -> u32) -> Affixes<A> {
        let spelt = Vec::from_iter(all.iter().map(outside_in));
        assert!(spelt.iter().all(|letters| letters.len() <= DEPTH));
        let no_longer_than = ByNumber::new(&spelt, |letters, most| letters.len() <= most);
        let no_dearer_than = ByNumber::new(&all, |own, most| cost(own) as usize <= most);
        let mut allowing = Box::new(array::from_fn(|depth| [no_longer_than.get(depth); 32]));
        for (place, letters) in spelt.iter().enumerate() {
            for (sets, &letter) in allowing.iter_mut().zip(letters) {
                sets[usize::from(letter % 32)].insert(place);
            }
        }
        Affixes { all, allowing, no_longer_than, no_dearer_than }
    }

    /// Those within `budget` that a word has. Its letters, of a to z, are given by depth.
    #[inline]
    pub fn fitting(&self, length: usize, letter: impl Fn(usize) -> u8, budget: u32) -> Candidates {
        let possible = self.no_longer_than.get(length) & self.no_dearer_than.get(budget as usize);
        if possible.0 == [0; _] {
            return possible;
        }
        (0..DEPTH).fold(possible, |fitting, depth| {
            fitting & self.allowing[depth][usize::from(letter(depth) % 32)]
        })
    }
}
