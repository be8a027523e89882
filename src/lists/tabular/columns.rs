//! Which column has the words, and which their scores.

use std::{fmt, str::FromStr};

use bstr::ByteSlice;

use super::header;
use crate::{
    error::{Error, Result, bail, quoted},
    letters::has_letter,
    lists::{
        Options,
        number::{is_number, is_running_index},
        text::{is_single_word, most},
    },
    stream::Row,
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

    fn locate(&self, header: Option<&Lines>, rows: &[Row]) -> Result<usize> {
        let width = rows
            .iter()
            .map(|row| &row.cells)
            .chain(header)
            .map(Lines::len)
            .max()
            .unwrap_or(usize::MAX);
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

/// They count from 0.
#[derive(Clone, Copy)]
pub struct Columns {
    pub word: usize,
    pub score: Option<usize>,
    /// Whether a flag or the header gave the word's.
    is_word_named: bool,
}

impl Columns {
    /// Those that `options` name, and for the rest a guess from the first `rows`.
    pub fn choose(header: Option<&Lines>, rows: &[Row], options: &Options) -> Result<Columns> {
        let locate =
            |column: &Option<Column>| column.as_ref().map(|c| c.locate(header, rows)).transpose();
        let (word, score) = (locate(&options.word_column)?, locate(&options.score_column)?);
        if let (Some(at), Some(column)) = (score, &options.score_column)
            && !rows.is_empty()
            && !column_of(rows, at).iter().any(|cell| is_number(cell))
        {
            bail!("--score-column: column {column} holds no numbers");
        }
        Ok(Columns::complete(header, rows, word, score))
    }

    pub fn guess(header: Option<&Lines>, rows: &[Row]) -> Columns {
        Columns::complete(header, rows, None, None)
    }

    fn complete(
        header: Option<&Lines>,
        rows: &[Row],
        word: Option<usize>,
        score: Option<usize>,
    ) -> Columns {
        let numeric = numeric_columns(rows);
        let named = word.or_else(|| {
            header::word_column(header?, |at| Some(at) != score && !numeric.contains(&at))
        });
        let has_words = |at| most(rows, |row| has_letter(row.cell(at)) && !is_number(row.cell(at)));
        let is_filled = |at| most(rows, |row| !row.cell(at).is_empty());
        let first = |test: &dyn Fn(usize) -> bool| (0..width(rows)).find(|&at| test(at));
        let word = named.or_else(|| first(&has_words)).or_else(|| first(&is_filled)).unwrap_or(0);

        let has_numbers = |at| at != word && rows.iter().any(|row| is_number(row.cell(at)));
        let name = |at| header.and_then(|names| names.iter().nth(at));
        let unnamed =
            || numeric.iter().copied().filter(|&at| !name(at).is_some_and(header::is_no_score));
        let is_index = |at| is_running_index(&column_of(rows, at)) && !is_from_uniq(rows);
        let score = score
            .or_else(|| header::score_column(header?, has_numbers))
            .or_else(|| unnamed().find(|&at| at > word))
            .or_else(|| unnamed().find(|&at| at < word && !is_index(at)));
        Columns { word, score, is_word_named: named.is_some() }
    }

    /// For rows whose later cells could as well be the words.
    pub fn doubt_about_word(self, rows: &[Row]) -> Option<&'static str> {
        let has_later_words = |row: &Row| {
            let mut later =
                row.cells.iter().skip(self.word + 1).filter(|cell| has_letter(cell)).peekable();
            later.peek().is_some() && later.all(is_single_word)
        };
        (!self.is_word_named && !rows.is_empty() && rows.iter().all(has_later_words)).then_some(
            "only the first field of words is read, and later fields are words too; --column \
             picks one, and if a transformer made the list, run that with -o",
        )
    }
}

/// Those in which most rows have a number.
pub fn numeric_columns(rows: &[Row]) -> Vec<usize> {
    let full = || rows.iter().filter(|row| row.has_columns());
    (0..width(rows)).filter(|&at| most(full(), |row| is_number(row.cell(at)))).collect()
}

/// `uniq -c` pads its counts to seven places.
pub fn is_from_uniq(rows: &[Row]) -> bool {
    most(rows, |row| {
        matches!(row.text[..], [b' ', b' ' | b'0'..=b'9', _, _, _, _, b'0'..=b'9', b' ', ..])
    })
}

pub fn column_of(rows: &[Row], at: usize) -> Vec<&[u8]> {
    rows.iter().map(|row| row.cell(at)).collect()
}

fn width(rows: &[Row]) -> usize {
    rows.iter().map(|row| row.cells.len()).max().unwrap_or(0).min(MOST_COLUMNS)
}
