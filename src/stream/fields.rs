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
    /// Visits the named fields in order, or else the record's word.
    #[inline]
    pub fn select<'a>(&self, record: &'a [u8], mut visit: impl FnMut(&'a [u8])) -> Result {
        let Some(FieldList(picks)) = &self.named else {
            visit(self.word(record));
            return Ok(());
        };
        let count = record.iter().filter(|&&byte| byte == b'\t').count() + 1;
        for pick in picks {
            let (first, last) = match *pick {
                Pick::Last => (count, count),
                Pick::Range(range) => (range.min, range.max.unwrap_or(count.max(range.min))),
            };
            if last > count {
                bail!("no field {last}; the record has only {count}, separated by tabs");
            }
            split(record).take(last).skip(first - 1).for_each(|field| visit(self.clean(field)));
        }
        Ok(())
    }

    /// Appends the record's word, or its named fields joined into one.
    pub fn join(&self, record: &[u8], word: &mut Vec<u8>) -> Result {
        let mut separator: &[u8] = b"";
        self.select(record, |field| {
            word.extend_from_slice(separator);
            word.extend_from_slice(field);
            separator = self.separator;
        })
    }

    /// The named fields, or else every field that holds a letter.
    pub fn words<'a>(&self, record: &'a [u8]) -> Result<Vec<&'a [u8]>> {
        let mut words = Vec::new();
        if self.named.is_none() {
            words.extend(split(record).filter(|f| has_letter(f)).map(|field| self.clean(field)));
        }
        if words.is_empty() {
            self.select(record, |field| words.push(field))?;
        }
        Ok(words)
    }

    /// The two words that `--relation` compares.
    pub fn pair<'a>(&self, record: &'a [u8]) -> Result<[&'a [u8]; 2]> {
        match self.words(record)?[..] {
            [first, second] => Ok([first, second]),
            [.., first, second] if self.named.is_none() => Ok([first, second]),
            _ if self.named.is_some() => bail!("--relation needs -f to name exactly two fields"),
            _ => bail!("--relation needs two words, separated by a tab"),
        }
    }

    #[inline]
    fn word<'a>(&self, record: &'a [u8]) -> &'a [u8] {
        let Some(tab) = record.iter().rposition(|&byte| byte == b'\t') else {
            return self.clean(record);
        };
        let last = &record[tab + 1..];
        if has_letter(last) {
            return self.clean(last);
        }
        let earlier = split(&record[..tab]).skip(usize::from(self.has_key));
        self.clean(earlier.filter(|field| has_letter(field)).last().unwrap_or(last))
    }

    #[inline]
    fn clean<'a>(&self, field: &'a [u8]) -> &'a [u8] {
        if self.drops_scores { without_score(trim(field)) } else { trim(field) }
    }
}

fn split(record: &[u8]) -> impl Iterator<Item = &[u8]> {
    record.split(|&byte| byte == b'\t')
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
