//! A list that is one line of words between commas.

use bstr::ByteSlice;

use super::{
    Format, Listed, Options,
    line::{Case, content, most, tidy, word_count},
    number::number,
};
use crate::{
    error::Result,
    letters::has_letter,
    stream::{LONGEST_LINE, csv, trim},
    table::Lines,
};

pub struct OneLine;

impl OneLine {
    /// The line, if `head` has only one, and that is no phrase and no row of a table.
    pub fn start(head: &[&[u8]], preamble_end: usize, options: &Options) -> Option<usize> {
        let last = head.iter().rposition(|line| content(line).is_some())?;
        let line = trim(head[last]);
        let is_alone = || {
            let above = &head[..last];
            above[preamble_end.min(last)..].iter().all(|line| content(line).is_none())
        };
        let is_asked_for_columns = options.names_columns() && !options.columns_are_optional;
        if is_asked_for_columns || !line.contains(&b',') || line.contains(&b'\t') || !is_alone() {
            return None;
        }
        let cells = cells(line);
        let words: Vec<&[u8]> = cells.iter().filter(|cell| !cell.is_empty()).collect();
        let is_row = words.len() < 6 && words.iter().any(|cell| number(cell).is_some());
        // Phrases hold commas too, but with a space after them.
        let is_phrase = || {
            let are_lower = words.iter().all(|word| Case::of(word) != Case::Capitalised);
            let are_many = words.len() >= if are_lower { 3 } else { 5 };
            line.contains_str(", ")
                && !matches!(line[0], b'"' | b'\'')
                && line.len() <= LONGEST_LINE
                && !(are_many && most(&words, |word| word_count(word) <= 2))
        };
        (words.len() >= 2 && !is_row && most(&words, |w| has_letter(w)) && !is_phrase())
            .then_some(last)
    }
}

impl Format for OneLine {
    fn read_line(&mut self, line: &[u8], _: u64, out: &mut Listed) -> Result {
        if let Some(line) = content(line) {
            cells(line).iter().for_each(|cell| out.push(&tidy(cell, false), None));
        }
        Ok(())
    }
}

/// Programmers quote with apostrophes too.
fn cells(line: &[u8]) -> Lines {
    let cells = csv::cells(line, b',');
    cells
        .iter()
        .map(|cell| if let [b'\'', word @ .., b'\''] = cell { word } else { cell })
        .collect()
}
