//! The first four keystrokes of every word in a dictionary, as a set of bits. Shifted text is
//! gibberish, so this turns nearly all of it away before it is typed out and hashed.

use super::Retyping;
use crate::lexicon::Lexicon;

pub struct Prefixes(Vec<u64>);

impl Prefixes {
    pub fn new(lexicon: &Lexicon) -> Prefixes {
        let mut bits = vec![0; (1 << 20) / 64];
        for &prefix in lexicon.keys().filter_map(<[u8]>::first_chunk) {
            let bit = bit(prefix);
            bits[bit / 64] |= 1 << (bit % 64);
        }
        Prefixes(bits)
    }

    /// A test that gives a bit for each of `retypings` that may make a word of a word.
    #[inline]
    pub fn sieve(&self, retypings: &[Retyping]) -> impl FnMut(&[u8]) -> u64 {
        // A mark in fifth place changes the fourth character, whether it was there or is typed.
        let may_type_marks = those_that(retypings, Retyping::types_marks);
        // In a sorted list most words start like the one before.
        let (mut last, mut open) = ([0; 4], 0);
        move |word| {
            let is_settled = word.get(4).is_none_or(u8::is_ascii);
            let Some(&prefix) = word.first_chunk().filter(|_| is_settled) else { return u64::MAX };
            if prefix != last {
                let is_open = |retyping: &Retyping| {
                    let typed = prefix.map(|byte| retyping.byte(byte));
                    let bit = bit(typed);
                    !typed.is_ascii() | (self.0[bit / 64] >> (bit % 64) & 1 == 1)
                };
                last = prefix;
                open = those_that(retypings, is_open);
            }
            open | may_type_marks
        }
    }
}

#[inline]
fn those_that(retypings: &[Retyping], test: impl Fn(&Retyping) -> bool) -> u64 {
    retypings.iter().rfold(0, |bits, retyping| bits << 1 | u64::from(test(retyping)))
}

/// Five bits of each byte: enough to tell letters apart, and blind to their case.
#[inline]
fn bit(prefix: [u8; 4]) -> usize {
    prefix.iter().fold(0, |bit, &byte| bit << 5 | usize::from(byte % 32))
}
