//! Parsers for flags' values.

use std::{ffi::OsStr, path::PathBuf, str::FromStr};

use clap::builder::{PathBufValueParser, PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Arg, Command};

use crate::{
    error::{Error, Result},
    lexicon::builtin,
    range::Range,
};

/// One of a table of names. `neighbours|neighbors` takes both spellings, and shows the first.
///
/// The subjects' enums are named here rather than by deriving, so that they need not know clap.
pub fn one_of<T>(table: &'static [(&'static str, T)]) -> impl TypedValueParser<Value = T>
where
    T: Copy + Send + Sync + 'static,
{
    let choices = table.iter().map(|(names, _)| {
        let mut names = names.split('|');
        PossibleValue::new(names.next().unwrap_or_default()).aliases(names)
    });
    PossibleValuesParser::new(choices).map(|given: String| {
        let is_given = |(names, _): &&(&str, T)| names.split('|').any(|name| name == given);
        table.iter().find(is_given).expect("clap has checked it").1
    })
}

/// Any path, for which completions offer the built-in lists.
#[derive(Clone)]
pub struct ListValue;

impl TypedValueParser for ListValue {
    type Value = PathBuf;

    fn parse_ref(
        &self,
        command: &Command,
        arg: Option<&Arg>,
        value: &OsStr,
    ) -> std::result::Result<PathBuf, clap::Error> {
        PathBufValueParser::new().parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue>>> {
        Some(Box::new(builtin::NAMED.iter().map(|list| PossibleValue::new(list.name))))
    }
}

pub fn positive(text: &str) -> Result<usize> {
    let number = usize::from_str(text).ok().filter(|&number| number > 0);
    number.ok_or_else(|| Error::new("expected a whole number from 1 up"))
}

pub fn whole<T: FromStr>(text: &str) -> Result<T> {
    text.parse().map_err(|_| Error::new("expected a whole number from 0 up"))
}

pub(super) fn level(text: &str) -> Result<u8> {
    let level = u8::from_str(text).ok().filter(|level| (10..=100).contains(level));
    level.ok_or_else(|| Error::new("expected a level from 10 to 100; 35 is everyday English"))
}

/// How many words a phrase may have.
pub fn word_counts(text: &str) -> Result<Range> {
    let range: Range = text.parse()?;
    if range.min == 0 { Err(Error::new("a phrase has at least one word")) } else { Ok(range) }
}

/// The value of `--word`.
pub fn word_number(text: &str) -> Result<i32> {
    let number = i32::from_str(text).ok().filter(|&number| number != 0);
    number.ok_or_else(|| Error::new("words count from 1, or from the end as -1"))
}

/// Names the flag and the value in an error that arose after clap had done its part.
pub fn parsed<T>(flag: &str, value: &str, outcome: Result<T>) -> Result<T> {
    outcome.map_err(|error| error.at(format_args!("{flag} {}", crate::error::quoted(value))))
}
