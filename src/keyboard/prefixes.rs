//! Shifted text is gibberish, so nearly all of it leaves the dictionary within four keystrokes.
//! That turns it away before it is typed out and looked up.

use super::Retyping;
use crate::{
    letters::Folding,
    lexicon::{Lexicon, START},
    table::Trie,
};

pub struct Prefixes {
    starts: Trie,
    /// For each retyping, what a byte is once it is typed and folded; not ASCII if it cannot tell.
    typed: Vec<[u8; 256]>,
    /// A bit for each retyping that may type a mark, which changes the character before it.
    type_marks: u64,
}

impl Prefixes {
    pub fn new(lexicon: &Lexicon, retypings: &[Retyping]) -> Prefixes {
        let table = |retyping: &Retyping| {
            std::array::from_fn(|byte| folded(retyping.byte(byte as u8), lexicon.folding()))
        };
        Prefixes {
            starts: lexicon.trie_of_starts(),
            typed: retypings.iter().map(table).collect(),
            type_marks: those_that(retypings, Retyping::types_marks),
        }
    }

    /// A test that gives a bit for each retyping that may make a word of a word.
    #[inline]
    pub fn sieve(&self) -> impl FnMut(&[u8]) -> u64 {
        // In a sorted list most words start like the one before.
        let (mut last, mut open) = ([0; START], 0);
        move |word| {
            let is_settled = word.get(START).is_none_or(u8::is_ascii);
            let Some(&start) = word.first_chunk().filter(|_| is_settled) else { return u64::MAX };
            if start != last {
                let is_open = |table: &[u8; 256]| {
                    let typed = start.map(|byte| table[usize::from(byte)]);
                    !typed.is_ascii() || self.starts.walk(self.starts.root(), &typed).is_some()
                };
                (last, open) = (start, those_that(&self.typed, is_open));
            }
            open | self.type_marks
        }
    }
}

fn folded(byte: u8, folding: Folding) -> u8 {
    if byte.is_ascii() { folding.fold(&[byte])[0] } else { byte }
}

#[inline]
fn those_that<T>(items: &[T], test: impl Fn(&T) -> bool) -> u64 {
    items.iter().rfold(0, |bits, item| bits << 1 | u64::from(test(item)))
}
