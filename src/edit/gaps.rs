//! Filling the gaps that `?` and `--change` leave in a word.

use super::step::GAP;
use crate::{error::Result, table::Lines};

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
        let gap = pattern.iter().position(|&byte| byte == GAP);
        word.extend_from_slice(&pattern[..gap.unwrap_or(pattern.len())]);
        let Some(gap) = gap else { return visit(word) };
        let before_gap = word.len();
        self.alphabet.iter().filter(|&letter| letter != self.except).try_for_each(|letter| {
            word.truncate(before_gap);
            word.extend_from_slice(letter);
            self.fill(word, &pattern[gap + 1..], visit)
        })
    }
}
