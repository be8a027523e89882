//! One line of input, with its word and its fields.

use std::ops::Range;

use bstr::ByteSlice;

use super::trim;
use crate::{
    error::{Result, bail},
    table::Lines,
};

#[derive(Clone, Copy)]
pub struct Record<'a> {
    pub line: &'a [u8],
    /// The last field that holds a letter, or the fields of `-f` joined into one.
    pub word: &'a [u8],
    /// Those of its batch, and its place there.
    pub(super) fields: Option<(&'a Split, usize)>,
}

impl<'a> Record<'a> {
    /// A record that is just its word.
    pub fn of(word: &'a [u8]) -> Record<'a> {
        Record { line: word, word, fields: None }
    }

    /// Whether `-f` chose its fields.
    #[inline]
    pub fn has_named_fields(self) -> bool {
        self.fields.is_some_and(|(split, _)| split.are_named)
    }

    /// The fields of `-f`, or else each that holds a letter, or else the word.
    #[inline]
    pub fn fields(self) -> impl DoubleEndedIterator<Item = &'a [u8]> + ExactSizeIterator + Clone {
        let own = self.fields.and_then(|(split, at)| Some((split, split.rows.get(at)?.clone())));
        let own = own.filter(|(_, rows)| !rows.is_empty());
        let (split, rows) = own.map_or((None, 0..1), |(split, rows)| (Some(split), rows));
        rows.map(move |row| split.map_or(self.word, |split| split.fields.get(row)))
    }

    /// What a selector tests: the fields of `-f`, or else the word.
    #[inline]
    pub fn tested(self) -> impl Iterator<Item = &'a [u8]> + Clone {
        if self.has_named_fields() { self } else { Record::of(self.word) }.fields()
    }

    /// The two words that `flag` compares.
    pub fn pair(self, flag: &str) -> Result<[&'a [u8]; 2]> {
        let (mut fields, are_named) = (self.fields(), self.has_named_fields());
        match (fields.next_back(), fields.next_back()) {
            (Some(second), Some(first)) if !are_named || fields.len() == 0 => Ok([first, second]),
            _ if are_named => bail!("{flag} needs -f to name exactly two fields"),
            // One of them is a number.
            _ => match self
                .line
                .rsplit_str("\t")
                .map(trim)
                .filter(|field| !field.is_empty())
                .take(2)
                .collect::<Vec<_>>()[..]
            {
                [second, first] => Ok([first, second]),
                _ => bail!("{flag} needs two words, separated by a tab"),
            },
        }
    }
}

/// The fields of a batch's records.
#[derive(Default)]
pub(super) struct Split {
    fields: Lines,
    /// Each record's. One whose only field is its word has none.
    rows: Vec<Range<usize>>,
    are_named: bool,
}

impl Split {
    pub fn clear(&mut self, are_named: bool) {
        self.fields.clear();
        self.rows.clear();
        self.are_named = are_named;
    }

    #[inline]
    pub fn push(&mut self, fields: &[&[u8]]) {
        let start = self.fields.len();
        if fields.len() > 1 {
            fields.iter().for_each(|field| self.fields.push(field));
        }
        self.rows.push(start..self.fields.len());
    }
}
