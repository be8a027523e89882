//! Positions in a word, as the edits' flags write them.

use std::{iter::StepBy, ops::Range, str::FromStr};

use crate::error::{Error, Result, bail, quoted};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Position {
    /// From 1 at the start, or from -1 at the end.
    At(i32),
    Any,
    Odd,
    Even,
    /// Two places, if their number is even.
    Middle,
}

impl Position {
    /// The places that it stands for among `count`, from 0. Empty if there are too few.
    pub fn places(self, count: usize) -> StepBy<Range<usize>> {
        match self {
            Position::Any => (0..count).step_by(1),
            Position::At(number) => place(number, count).map_or(0..0, |at| at..at + 1).step_by(1),
            Position::Odd => (0..count).step_by(2),
            Position::Even => (1..count).step_by(2),
            Position::Middle => (count.saturating_sub(1) / 2..count.min(count / 2 + 1)).step_by(1),
        }
    }
}

fn place(number: i32, count: usize) -> Option<usize> {
    let distance = number.unsigned_abs() as usize;
    (distance <= count).then(|| if number > 0 { distance - 1 } else { count - distance })
}

impl FromStr for Position {
    type Err = Error;

    fn from_str(text: &str) -> Result<Position> {
        match text.parse() {
            Ok(0) => bail!("'0' is no position; they count from 1, or from the end as -1"),
            Ok(number) => Ok(Position::At(number)),
            Err(_) if text == "any" => Ok(Position::Any),
            Err(_) if text == "odd" => Ok(Position::Odd),
            Err(_) if text == "even" => Ok(Position::Even),
            Err(_) if text == "middle" => Ok(Position::Middle),
            Err(_) => bail!(
                "{} is no position; give 1, 2, ..., -1, any, odd, even or middle",
                quoted(text)
            ),
        }
    }
}

/// Letters that are taken together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Span {
    Between(i32, i32),
    /// So many letters, anywhere.
    Any(usize),
    /// All of the places of `odd`, `even` or `middle`.
    All(Position),
}

impl Span {
    /// The length of the run in a word of `count` letters, and the places where it may start.
    /// `All` has one way, or none.
    pub fn places(self, count: usize) -> (usize, Range<usize>) {
        match self {
            Span::Any(length) => (length, 0..(count + 1).saturating_sub(length)),
            Span::All(position) => (0, 0..position.places(count).len().min(1)),
            Span::Between(first, last) => match (place(first, count), place(last, count)) {
                (Some(first), Some(last)) if first <= last => (last + 1 - first, first..first + 1),
                _ => (0, 0..0),
            },
        }
    }

    /// Whether the two share a letter in every word.
    pub fn always_overlaps(self, other: Span) -> bool {
        let (Span::Between(a, b), Span::Between(c, d)) = (self, other) else { return false };
        [b, c, d].iter().all(|end| end.signum() == a.signum()) && a <= d && c <= b
    }
}

impl FromStr for Span {
    type Err = Error;

    fn from_str(text: &str) -> Result<Span> {
        if let Some(length) = text.strip_prefix("any:") {
            return match length.parse::<u32>() {
                Ok(length @ 1..) => Ok(Span::Any(length as usize)),
                _ => bail!("{} is no run; any:3 is any three letters in a row", quoted(text)),
            };
        }
        let (first, last) = text.split_once("..").unwrap_or((text, text));
        match (first.parse()?, last.parse()?) {
            (Position::At(first), Position::At(last))
                if first > last && (first > 0) == (last > 0) =>
            {
                bail!("the range {} ends before it starts", quoted(text))
            }
            (Position::At(first), Position::At(last)) => Ok(Span::Between(first, last)),
            _ if text == "any" => Ok(Span::Any(1)),
            (position, _) if first == text => Ok(Span::All(position)),
            _ => bail!("the range {} needs a number at each end", quoted(text)),
        }
    }
}
