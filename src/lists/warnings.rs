//! Signs that a list was not what its reader took it for. Each ends in a warning.

use bstr::ByteSlice;

use super::row::{self, Format};
use crate::{
    letters::has_letter,
    stream::{csv, messages, without_score},
};

/// Counts of entries, by what is odd about them.
#[derive(Default)]
pub struct FormatWarnings {
    pub has_header: bool,
    /// The column that the header calls "word", from 0.
    pub word_column: Option<usize>,
    is_hunspell: bool,
    entries: usize,
    with_later_words: usize,
    with_number_first: usize,
    /// Numbers that were not read as scores: after a space, and in a column.
    with_loose_number: usize,
    with_unread_column: usize,
    first_without_number: Option<u64>,
    /// Scores: those like 35, and those like 1.200.
    small_whole_scores: usize,
    pointed_scores: usize,
    first_open_quote: Option<u64>,
}

impl FormatWarnings {
    pub fn note_bare_words(&mut self, count: usize, first_line: u64) {
        self.entries += count;
        self.first_without_number.get_or_insert(first_line);
    }

    pub fn note(&mut self, format: Format, line: &[u8], word: &[u8], number: u64) {
        self.entries += 1;
        self.is_hunspell = format == Format::Hunspell;
        let first = word.fields().next().unwrap_or_default();
        self.with_number_first += usize::from(!has_letter(first) && has_letter(line));
        if line.contains(&b'"') && b"\t,;".iter().any(|&separator| csv::runs_on(line, separator)) {
            self.first_open_quote.get_or_insert(number);
        }
        let separator = format.separator();
        if let Format::Scored(_) = format {
            return self.note_score(
                &row::score_cell(line, separator).unwrap_or_default(),
                line,
                separator,
            );
        }
        self.note_later_cells(line, separator);
        if Format::Scored(separator).fits(line) || Format::Scored(b',').fits(word) {
            self.with_unread_column += 1;
        } else if Format::Scored(b' ').fits(word) {
            self.with_loose_number += 1;
        } else if without_score(line) == line {
            self.first_without_number.get_or_insert(number);
        }
    }

    fn note_score(&mut self, score: &[u8], line: &[u8], separator: u8) {
        match score {
            [b'1'..=b'9', .., b'.', _, _, _] if score.len() <= 7 => self.pointed_scores += 1,
            _ if score.len() <= 3 && !score.contains(&b'.') => self.small_whole_scores += 1,
            _ => {}
        }
        if separator == b'\t' {
            self.note_later_cells(line, separator);
        }
    }

    fn note_later_cells(&mut self, line: &[u8], separator: u8) {
        let mut later =
            csv::cells(line, separator).skip(1).filter(|cell| has_letter(cell)).peekable();
        self.with_later_words +=
            usize::from(later.peek().is_some() && later.all(|cell| row::is_single_word(&cell)));
    }

    /// Gives the weightiest warning, if there is any.
    pub fn report(&self, file: &str) {
        if let Some(warning) = self.weightiest() {
            messages::warn(format_args!("{file}: {warning}"));
        }
    }

    fn weightiest(&self) -> Option<String> {
        let is_all = |count: usize| count == self.entries && count > 0;
        let numbered = self.with_loose_number + self.with_unread_column;
        let is_mostly_numbered = 2 * self.with_unread_column >= self.entries
            || numbered >= 4 && 5 * numbered >= 4 * self.entries;
        Some(if self.is_hunspell {
            "a hunspell dictionary: its stems are read, and affixes are not expanded".into()
        } else if let Some(line) = self.first_open_quote {
            format!("line {line} leaves a quote open, but each line is read as one entry")
        } else if let Some(column @ 1..) = self.word_column {
            format!(
                "its words are in column {}, but a list's word is its first field; try `cut`",
                column + 1
            )
        } else if is_all(self.with_number_first) && self.entries > 1 {
            "each line starts with a number, but a list's word is its first field; try `cut`".into()
        } else if is_all(self.with_later_words) && !self.has_header {
            "only the first field of a list is read, and its later fields are words too; if a \
             transformer made it, run that with -o"
                .into()
        } else if let Some(line) = self.first_without_number.filter(|_| is_mostly_numbered) {
            format!(
                "line {line} has no count or score, so no line's number is read as one; mend it, or say --plain"
            )
        } else if self.pointed_scores.min(self.small_whole_scores) > 0
            && is_all(self.pointed_scores + self.small_whole_scores)
        {
            "scores such as 1.200 are read as fractions; if the point marks thousands, remove it"
                .into()
        } else {
            return None;
        })
    }
}
