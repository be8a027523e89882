//! Filling the gaps that `?` and `--change` leave in a word, and the blanks of an input word.

use bstr::ByteSlice;

use super::{costs::spend, step::GAP};
use crate::{budget::Budget, error::Result, letters::Folding, table::Lines};

/// An unknown letter of an input word. The edits move it about like any other.
pub const BLANK: u8 = b'?';

/// Folds `word`, but keeps each `?` that a letter follows. Any other is only a question mark.
#[inline]
pub fn fold_with_blanks<'b>(word: &[u8], folding: Folding, folded: &'b mut Vec<u8>) -> &'b [u8] {
    if !word.contains(&BLANK) || !folding.drops_punctuation() {
        return folding.fold_in(word, folded);
    }
    folded.clear();
    let mut blanks = 0;
    for run in word.split(|&byte| byte == BLANK) {
        if run.chars().next().is_some_and(char::is_alphanumeric) {
            folded.resize(folded.len() + blanks, BLANK);
        }
        folding.append(run, folded);
        blanks = if run.is_empty() { blanks + 1 } else { 1 };
    }
    folded
}

/// Visits `word` with its blanks filled in every way.
pub fn fill_blanks(
    word: &[u8],
    alphabet: &Lines,
    budget: &mut Budget,
    visit: &mut dyn FnMut(&[u8]) -> Result,
) -> Result {
    let blanks = word.find_iter(&[BLANK]).count() as u32;
    spend(budget, alphabet.len().max(2).saturating_pow(blanks), word.len())?;
    Filling { alphabet, except: b"" }.fill(&mut Vec::new(), &word.replace([BLANK], [GAP]), visit)
}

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
