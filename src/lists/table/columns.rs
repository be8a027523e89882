//! Which column has the words, and which their scores.

use std::{fmt, str::FromStr};

use bstr::ByteSlice;

use super::header;
use crate::{
    error::{Error, Result, bail, quoted},
    letters::has_letter,
    lists::{
        Options,
        line::{is_single_word, most},
        number::{is_running_index, number},
    },
    table::Lines,
};

/// Later ones are never chosen without a flag.
const MOST_COLUMNS: usize = 64;

/// The value of `--column` or `--score-column`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Column {
    /// From 1.
    Number(usize),
    Name(String),
}

impl FromStr for Column {
    type Err = Error;

    fn from_str(text: &str) -> Result<Column> {
        match text.trim().parse::<i64>() {
            Ok(number @ 1..) => Ok(Column::Number(number as usize)),
            Err(_) if !text.trim().is_empty() => Ok(Column::Name(text.trim().to_owned())),
            _ => bail!("expected a column's name, or its number from 1"),
        }
    }
}

impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Column::Number(number) => write!(f, "{number}"),
            Column::Name(name) => f.write_str(&quoted(name)),
        }
    }
}

impl Column {
    pub fn is_named(&self, cell: &[u8]) -> bool {
        matches!(self, Column::Name(name) if name.to_lowercase().as_bytes() == cell.to_lowercase())
    }

    fn locate(&self, header: Option<&Lines>, rows: &[Lines]) -> Result<usize> {
        let width = rows.iter().chain(header).map(Lines::len).max().unwrap_or(usize::MAX);
        let named = header.and_then(|names| names.iter().position(|name| self.is_named(name)));
        match (self, named, header) {
            (&Column::Number(number), ..) if number <= width => Ok(number - 1),
            (Column::Number(_), ..) => bail!("no column {self}; the list has only {width}"),
            (_, Some(at), _) => Ok(at),
            (.., Some(names)) => {
                bail!("no column {self}; the header has {}", quoted(bstr::join(", ", names.iter())))
            }
            _ => bail!("no column {self}; no line at the top has that name"),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Score {
    None,
    In(usize),
    /// In each row, the first number after the word: columns may be lined up with spare tabs.
    AfterWord,
}

/// They count from 0.
#[derive(Clone, Copy)]
pub struct Columns {
    pub word: usize,
    pub score: Score,
    /// Whether a flag or the header gave the word's.
    is_word_named: bool,
}

impl Columns {
    /// Those that `options` name, and for the rest a guess from the first `rows`.
    pub fn choose(header: Option<&Lines>, rows: &[Lines], options: &Options) -> Result<Columns> {
        let locate =
            |column: &Option<Column>| column.as_ref().map(|c| c.locate(header, rows)).transpose();
        let (word, score) = (locate(&options.word_column)?, locate(&options.score_column)?);
        if let (Some(at), Some(column)) = (score, &options.score_column)
            && !rows.is_empty()
            && !column_of(rows, at).iter().any(|cell| number(cell).is_some())
        {
            bail!("--score-column: column {column} holds no numbers");
        }
        Ok(Columns::complete(header, rows, word, score))
    }

    pub fn guess(header: Option<&Lines>, rows: &[Lines]) -> Columns {
        Columns::complete(header, rows, None, None)
    }

    fn complete(
        header: Option<&Lines>,
        rows: &[Lines],
        word: Option<usize>,
        score: Option<usize>,
    ) -> Columns {
        let numeric = numeric_columns(rows);
        let has_words =
            |at| most(rows, |row| has_letter(cell(row, at)) && number(cell(row, at)).is_none());
        let named = word.or_else(|| {
            header::word_column(header?, |at| Some(at) != score && !numeric.contains(&at))
        });
        let word = named.or_else(|| (0..width(rows)).find(|&at| has_words(at))).unwrap_or(0);

        let may_score = |at: usize| {
            at != word
                && numeric.contains(&at)
                && !header.is_some_and(|names| header::is_no_score(cell(names, at)))
        };
        let after = || (word + 1..width(rows)).find(|&at| may_score(at));
        let before =
            || (0..word).find(|&at| may_score(at) && !is_running_index(&column_of(rows, at)));
        let has_number_after =
            |row: &Lines| row.iter().skip(word + 1).any(|cell| number(cell).is_some());
        let has_numbers = |at| at != word && rows.iter().any(|row| number(cell(row, at)).is_some());
        let score = match (score, header) {
            (Some(at), _) => Score::In(at),
            (_, None) if most(rows, has_number_after) => Score::AfterWord,
            (_, None) => before().map_or(Score::None, Score::In),
            (_, Some(names)) => header::score_column(names, has_numbers)
                .or_else(after)
                .or_else(before)
                .map_or(Score::None, Score::In),
        };
        Columns { word, score, is_word_named: named.is_some() }
    }

    #[inline]
    pub fn are_word_and_score(self) -> bool {
        self.word == 0 && matches!(self.score, Score::In(1) | Score::AfterWord)
    }

    pub fn is_named(self) -> bool {
        self.is_word_named
    }

    /// The cell of a row's score, if it has a number.
    #[inline]
    pub fn score_cell(self, row: &Lines) -> Option<&[u8]> {
        match self.score {
            Score::None => None,
            Score::In(at) => Some(cell(row, at)).filter(|cell| number(cell).is_some()),
            Score::AfterWord => row.iter().skip(self.word + 1).find(|cell| number(cell).is_some()),
        }
    }

    /// The warning for rows whose later cells could as well be the words.
    pub fn warning_about_word(self, rows: &[Lines]) -> Option<String> {
        let has_later_words = |row: &Lines| {
            let mut later =
                row.iter().skip(self.word + 1).filter(|cell| has_letter(cell)).peekable();
            later.peek().is_some() && later.all(is_single_word)
        };
        (!self.is_word_named && !rows.is_empty() && rows.iter().all(has_later_words)).then(|| {
            "only the first field of words is read, and later fields are words too; --column \
             picks one, and if a transformer made the list, run that with -o"
                .to_owned()
        })
    }
}

/// Those in which most rows have a number.
pub fn numeric_columns(rows: &[Lines]) -> Vec<usize> {
    (0..width(rows)).filter(|&at| most(rows, |row| number(cell(row, at)).is_some())).collect()
}

pub fn column_of(rows: &[Lines], at: usize) -> Vec<&[u8]> {
    rows.iter().map(|row| cell(row, at)).collect()
}

/// Empty if the row is too short.
#[inline]
pub fn cell(row: &Lines, at: usize) -> &[u8] {
    if at < row.len() { row.get(at) } else { b"" }
}

fn width(rows: &[Lines]) -> usize {
    rows.iter().map(Lines::len).max().unwrap_or(0).min(MOST_COLUMNS)
}
