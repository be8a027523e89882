//! Which of a record's tab-separated fields make its word.

use std::str::FromStr;

use bstr::ByteSlice;

use super::trim;
use crate::{
    error::{Error, Result, bail},
    letters::has_letter,
    range::Range,
};

/// The value of `-f`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FieldList(Vec<Pick>);

/// Fields count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Pick {
    Range(Range),
    Last,
}

impl FromStr for FieldList {
    type Err = Error;

    fn from_str(text: &str) -> Result<FieldList> {
        let pick = |item: &str| match item.parse::<Range>() {
            _ if item == "-1" => Ok(Pick::Last),
            Ok(range) if range.min > 0 => Ok(Pick::Range(range)),
            _ => bail!("fields count from 1, as in 2, 1,3, 2-4 or 2-; -1 is the very last"),
        };
        text.split(',').map(pick).collect::<Result<_>>().map(FieldList)
    }
}

/// The rules by which a program finds words in its records.
#[derive(Clone, Debug, Default)]
pub struct Fields {
    pub named: Option<FieldList>,
    /// Whether the word of `WORD;50` is `WORD`.
    pub drops_scores: bool,
    /// Whether the first field is a key, and so never the word.
    pub has_key: bool,
    /// What goes between named fields when they are joined into one word.
    pub separator: &'static [u8],
}

impl Fields {
    /// Replaces `fields` with those of `-f`, or else with each that holds a letter, or else with the
    /// last.
    #[inline]
    pub(super) fn split<'a>(&self, record: &'a [u8], fields: &mut Vec<&'a [u8]>) -> Result {
        let all = || record.split(|&byte| byte == b'\t');
        fields.clear();
        let Some(FieldList(picks)) = &self.named else {
            let words = all().skip(usize::from(self.has_key)).filter(|field| has_letter(field));
            fields.extend(words.map(|field| self.clean(field)));
            if fields.is_empty() {
                fields.push(self.clean(all().next_back().unwrap_or(record)));
            }
            return Ok(());
        };
        let count = all().count();
        for pick in picks {
            let (first, last) = match *pick {
                Pick::Last => (count, count),
                Pick::Range(range) => (range.min, range.max.unwrap_or(count.max(range.min))),
            };
            if last > count {
                bail!("no field {last}; the record has only {count}, separated by tabs");
            }
            fields.extend(all().take(last).skip(first - 1).map(|field| self.clean(field)));
        }
        Ok(())
    }

    /// Appends the word that a record's `fields` make: the named ones joined, or else the last.
    #[inline]
    pub(super) fn append_word(&self, fields: &[&[u8]], word: &mut Vec<u8>) {
        let first = if self.named.is_some() { 0 } else { fields.len() - 1 };
        word.extend_from_slice(fields[first]);
        for field in &fields[first + 1..] {
            word.extend_from_slice(self.separator);
            word.extend_from_slice(field);
        }
    }

    #[inline]
    fn clean<'a>(&self, field: &'a [u8]) -> &'a [u8] {
        if self.drops_scores { without_score(trim(field)) } else { trim(field) }
    }
}

/// `WORD` for `WORD;50`, the format of crossword lists.
#[inline]
pub fn without_score(field: &[u8]) -> &[u8] {
    if !field.last().is_some_and(u8::is_ascii_digit) {
        return field;
    }
    let is_number = |text: &[u8]| {
        let digits = text.strip_prefix(b"-").unwrap_or(text);
        digits.iter().all(|&byte| byte.is_ascii_digit() || byte == b'.')
    };
    match field.rsplit_once_str(";") {
        Some((word, score)) if !word.is_empty() && is_number(trim(score)) => trim(word),
        _ => field,
    }
}
