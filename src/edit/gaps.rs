//! Filling the gaps that `?` and `--change` leave in a word.

use super::step::GAP;
use crate::{error::Result, table::Lines, tuning};

pub struct Filling<'a> {
    pub alphabet: &'a Lines,
    /// The letter that no gap may become.
    pub except: &'a [u8],
}

impl Filling<'_> {
    /// Visits `word` followed by `pattern`, with the gaps filled in every way, alphabetically.
    pub fn fill(
        &self,
        word: &mut Vec<u8>,
        pattern: &[u8],
        visit: &mut dyn FnMut(&[u8]) -> Result,
    ) -> Result {
        let start = word.len();
        word.extend_from_slice(pattern);
        let Some(gap) = pattern.iter().position(|&byte| byte == GAP) else { return visit(word) };
        let (at, tail) = (start + gap, &pattern[gap + 1..]);
        // Letters of one byte can take turns in the last gap, with nothing moved.
        let mut is_in_place = !tail.contains(&GAP) && tuning::shortcut();
        for letter in self.alphabet.iter() {
            match *letter {
                [byte] if is_in_place => {
                    word[at] = byte;
                    if !matches!(*self.except, [except] if except == byte) {
                        visit(word)?;
                    }
                }
                _ if letter == self.except => {}
                _ => {
                    is_in_place = false;
                    word.truncate(at);
                    word.extend_from_slice(letter);
                    self.fill(word, tail, visit)?;
                }
            }
        }
        Ok(())
    }
}
