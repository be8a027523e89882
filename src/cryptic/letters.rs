//! A few letters in one number. A parse cuts, joins and looks up a hundred thousand of them.

use std::{
    fmt::{self, Write},
    iter,
    ops::Range,
};

use crate::letters::{Folding, letter_sum};

const BITS: usize = 5;

/// From a to z, which are 1 to 26. The first has the lowest bits.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Letters(u128);

impl Letters {
    pub const MOST: usize = u128::BITS as usize / BITS;

    /// `None` if there are too many, or if one is not from a to z.
    pub fn new(folded: impl IntoIterator<Item = u8>) -> Option<Letters> {
        let mut all = 0;
        for (at, letter) in folded.into_iter().enumerate() {
            if at == Letters::MOST || !letter.is_ascii_lowercase() {
                return None;
            }
            all |= u128::from(letter - b'a' + 1) << (at * BITS);
        }
        Some(Letters(all))
    }

    /// Those of a word or a phrase as it is spelled.
    pub fn of(text: &[u8]) -> Option<Letters> {
        match text.is_ascii() {
            true => Letters::new(
                text.iter().filter(|c| c.is_ascii_alphanumeric()).map(u8::to_ascii_lowercase),
            ),
            false => Letters::new(Folding::STANDARD.fold(text)),
        }
    }

    pub fn len(self) -> usize {
        ((u128::BITS - self.0.leading_zeros()) as usize).div_ceil(BITS)
    }

    pub fn iter(self) -> impl Iterator<Item = u8> {
        let rests = iter::successors(Some(self.0), |rest| Some(rest >> BITS));
        rests.take_while(|&rest| rest != 0).map(|rest| rest as u8 % (1 << BITS) - 1 + b'a')
    }

    pub fn to_vec(self) -> Vec<u8> {
        self.iter().collect()
    }

    pub fn head(self, count: usize) -> Letters {
        Letters(self.0 & ((1 << (count * BITS)) - 1))
    }

    pub fn tail(self, start: usize) -> Letters {
        Letters(self.0 >> (start * BITS))
    }

    pub fn slice(self, range: Range<usize>) -> Letters {
        self.head(range.end).tail(range.start)
    }

    pub fn without(self, range: Range<usize>) -> Letters {
        Letters(self.head(range.start).0 | self.tail(range.end).0 << (range.start * BITS))
    }

    pub fn then(self, next: Letters) -> Option<Letters> {
        (self.len() + next.len() <= Letters::MOST)
            .then(|| Letters(self.0 | next.0 << (self.len() * BITS)))
    }

    pub fn reversed(self) -> Letters {
        Letters((0..self.len()).fold(0, |all, at| all << BITS | self.tail(at).head(1).0))
    }

    /// Each place where it has `run`.
    pub fn find(self, run: Letters) -> impl Iterator<Item = Range<usize>> {
        let places = (run.len()..=self.len()).map(move |end| end - run.len()..end);
        places.filter(move |place| self.slice(place.clone()) == run)
    }

    /// What is left when the letters of `other` are taken out, in any order.
    pub fn less(self, other: Letters) -> Option<Letters> {
        (0..other.len()).try_fold(self, |rest, at| {
            Some(rest.without(rest.find(other.slice(at..at + 1)).next()?))
        })
    }

    /// A hash that its anagrams share.
    pub fn bag(self) -> u64 {
        self.iter().fold(0, |sum, letter| sum.wrapping_add(letter_sum(&[letter])))
    }
}

/// In capitals, as solvers write them.
impl fmt::Display for Letters {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.iter().try_for_each(|letter| f.write_char(letter.to_ascii_uppercase().into()))
    }
}
