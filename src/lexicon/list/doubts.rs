//! Signs that a list was not what its reader took it for. Each ends in a warning.

use bstr::ByteSlice;

use super::row::Format;
use crate::{
    letters::has_letter,
    stream::{csv, messages},
};

/// Counts of entries, by what is odd about them.
#[derive(Default)]
pub struct Doubts {
    pub has_header: bool,
    is_hunspell: bool,
    entries: usize,
    with_later_words: usize,
    with_number_first: usize,
    with_unread_number: usize,
    with_unread_tight_number: usize,
    first_without_number: Option<u64>,
    first_open_quote: Option<u64>,
}

impl Doubts {
    pub fn note_bare_words(&mut self, count: usize, first_line: u64) {
        self.entries += count;
        self.first_without_number.get_or_insert(first_line);
    }

    pub fn note(&mut self, format: Format, line: &[u8], word: &[u8], number: u64) {
        self.entries += 1;
        self.is_hunspell = format == Format::Hunspell;
        let separator = format.separator();
        if separator != b' ' {
            let mut later =
                csv::cells(line, separator).skip(1).filter(|c| has_letter(c)).peekable();
            let is_word = |cell: &[u8]| cell.chars().all(|c| c.is_alphabetic() || "'-".contains(c));
            self.with_later_words +=
                usize::from(later.peek().is_some() && later.all(|c| is_word(&c)));
        }
        let first = word.fields().next().unwrap_or_default();
        self.with_number_first += usize::from(!has_letter(first) && has_letter(line));
        if separator != b' ' && csv::runs_on(line, separator) && format != Format::Words {
            self.first_open_quote.get_or_insert(number);
        }
        if format == Format::Words {
            let is_tight = Format::Scored(b',').fits(word);
            self.with_unread_tight_number += usize::from(is_tight);
            if is_tight || Format::Scored(b' ').fits(word) {
                self.with_unread_number += 1;
            } else {
                self.first_without_number.get_or_insert(number);
            }
        }
    }

    pub fn report(&self, file: &str) {
        let warn = |doubt: &str| messages::warn(format_args!("{file}: {doubt}"));
        let is_all = |count: usize| count == self.entries && count > 0;
        if self.is_hunspell {
            return warn("a hunspell dictionary: its stems are read, and affixes are not expanded");
        }
        if is_all(self.with_number_first) && self.entries > 1 {
            warn("each line starts with a number, but a list's word is its first field; try `cut`");
        } else if is_all(self.with_later_words) && !self.has_header {
            warn(
                "only the first field of a list is read, and its later fields are words too; if a \
                 transformer made it, run that with -o",
            );
        }
        let mostly_numbered = 2 * self.with_unread_tight_number >= self.entries
            || self.with_unread_number >= 4 && 5 * self.with_unread_number >= 4 * self.entries;
        if let Some(line) = self.first_without_number.filter(|_| mostly_numbered) {
            warn(&format!(
                "line {line} has no count or score, so the numbers on the others are read as part \
                 of their words; mend that line, or say --plain"
            ));
        }
        if let Some(line) = self.first_open_quote {
            warn(&format!("line {line} leaves a quote open, but each line is read as one entry"));
        }
    }
}
