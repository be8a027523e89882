//! A clue, with what is said of its answer's letters.

use bstr::ByteSlice;

use super::enumeration::Enumeration;
use crate::{
    letters::{Folding, has_letter},
    stream::{Record, trim},
};

pub struct Question {
    pub text: Vec<u8>,
    enumerations: Vec<Enumeration>,
    pub folding: Folding,
}

impl Question {
    pub fn new(mut text: &[u8], folding: Folding) -> Question {
        let enumerations = Enumeration::split_off(&mut text, folding);
        Question { text: text.to_vec(), enumerations, folding }
    }

    /// The fields after a clue may give its length and its letters, with brackets or without.
    pub fn of_record(record: Record, folding: Folding) -> Question {
        let mut later = Vec::new();
        for field in fields(record.line).into_iter().rev().filter(|_| !record.has_named_fields()) {
            let (mut own, bare) = (Question::new(field, folding), field.trim_with(|c| c == '"'));
            if let Some(enumeration) =
                Enumeration::parse(bare, folding).filter(|_| !may_be_clue(bare))
            {
                later.push(enumeration);
            } else if has_letter(&own.text) {
                own.enumerations.append(&mut later);
                return own;
            } else {
                later.append(&mut own.enumerations);
            }
        }
        Question::new(record.word, folding)
    }

    /// The number of letters in an answer, if that is given.
    pub fn length(&self) -> Option<usize> {
        self.enumerations.iter().find_map(Enumeration::length)
    }

    /// Whether the answer is said to have several words.
    pub fn has_breaks(&self) -> bool {
        self.enumerations.iter().any(Enumeration::has_breaks)
    }

    pub fn known_letters(&self) -> usize {
        self.enumerations.iter().map(Enumeration::known_letters).max().unwrap_or(0)
    }

    #[inline]
    pub fn admits(&self, entry: &[u8], key: &[u8]) -> bool {
        self.enumerations.iter().all(|each| each.admits(entry, key, self.folding))
    }
}

/// A spreadsheet may put a comma or a semicolon before a length. Prose has a space after those.
fn fields(line: &[u8]) -> Vec<&[u8]> {
    let is_between = |own: &[u8]| matches!(own, [before, b',' | b';', b'0'..=b'9' | b'"'] if !before.is_ascii_digit());
    let is_length = |at: &usize| line[at + 2..].iter().all(|byte| b"0123456789,-\"".contains(byte));
    match line.windows(3).position(is_between).filter(is_length) {
        Some(at) if !line.contains(&b'\t') && line[at..].iter().any(u8::is_ascii_digit) => {
            vec![&line[..=at], &line[at + 2..]]
        }
        _ => line.split_str("\t").map(trim).collect(),
    }
}

/// "Really?" and "___ Vegas" look like patterns, but have a word in them.
fn may_be_clue(field: &[u8]) -> bool {
    let is_word = |word: &[u8]| {
        let word = word.trim_end_with(|c| "?.,".contains(c));
        word.len() > 1 && word.chars().all(char::is_alphabetic)
    };
    !field[0].is_ascii_digit() && field.fields().any(is_word)
}
