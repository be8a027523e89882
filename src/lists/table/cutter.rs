//! The ways to cut a row into cells.

use bstr::ByteSlice;

use crate::{
    lists::{line::is_bare_word, number::number},
    stream::{csv::Splitter, trim},
    table::Lines,
};

/// A float holds any whole number below it.
const EXACT_BELOW: i64 = 10i64.pow(15);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Separator {
    Byte(u8),
    /// Moby's `×`.
    Times,
    /// Spaces, but only around so many numbers before and after the text.
    Numbers {
        before: usize,
        after: usize,
    },
    /// Any white space.
    Blanks,
}

impl Separator {
    pub const TAB: Separator = Separator::Byte(b'\t');

    /// Those that are marks, the likeliest to be meant as one first.
    pub const MARKS: [Separator; 6] = {
        use Separator::*;
        [Byte(b'\t'), Byte(b';'), Byte(b'|'), Byte(b'\\'), Times, Byte(b',')]
    };

    pub fn byte(self) -> Option<u8> {
        if let Separator::Byte(byte) = self { Some(byte) } else { None }
    }

    pub fn occurs_in(self, line: &[u8]) -> bool {
        match self {
            Separator::Byte(byte) => line.find_byte(byte).is_some(),
            Separator::Times => line.contains_str("×"),
            _ => trim(line).contains(&b' '),
        }
    }

    /// The most numbers that nearly all of `rows` start with, and that most end with.
    pub fn around_numbers(rows: &[&[u8]]) -> Separator {
        const MOST: usize = 8;
        let (mut starts, mut ends) = ([0; MOST], [0; MOST]);
        for row in rows {
            let most = MOST.min(row.fields().count().saturating_sub(1));
            let fields: Vec<&[u8]> = row.fields().collect();
            let before = fields.iter().take(most).take_while(|field| is_label(field)).count();
            let after =
                fields.iter().rev().take(most).take_while(|field| number(field).is_some()).count();
            starts[..before].iter_mut().chain(&mut ends[..after]).for_each(|count| *count += 1);
        }
        // A second number may be the entry's own, as in `route 66 500`.
        let is_usual = |&(at, &count): &(usize, &usize)| {
            if at == 0 { 2 * count > rows.len() } else { count >= 3 && 10 * count >= 9 * ends[0] }
        };
        Separator::Numbers {
            before: starts
                .iter()
                .take_while(|&&count| count > 0 && 4 * count >= 3 * rows.len())
                .count(),
            after: ends.iter().enumerate().take_while(is_usual).count(),
        }
    }
}

pub struct Cutter {
    separator: Separator,
    splitter: Splitter,
    /// Whether the first cell is the word, and tabs before it only indent.
    pub skips_indent: bool,
    /// Whether rows are a word and its score, so that a mark between those is the word's.
    pub is_word_and_score: bool,
}

impl Cutter {
    pub fn new(separator: Separator) -> Cutter {
        Cutter {
            separator,
            splitter: Splitter::new(separator.byte().unwrap_or(b'\t')),
            skips_indent: false,
            is_word_and_score: false,
        }
    }

    /// Replaces `cells`.
    pub fn cut(&mut self, row: &[u8], cells: &mut Lines) {
        let row = if self.skips_indent { trim(row) } else { row };
        match self.separator {
            Separator::Byte(mark @ (b',' | b';')) if self.is_word_and_score => {
                // As in `Goodbye, Columbus,40`.
                let is_in_phrase = |&(word, score): &(&[u8], &[u8])| {
                    let mut later = word.split(|&byte| byte == mark).skip(1).peekable();
                    later.peek().is_some()
                        && later.all(|part| part.starts_with(b" ") && number(trim(part)).is_none())
                        && number(score).is_some_and(|_| !score.starts_with(b" "))
                };
                match row.rsplit_once_str(&[mark]).filter(is_in_phrase) {
                    Some(pair) => *cells = <[_; 2]>::from(pair).into_iter().collect(),
                    None => self.splitter.split(row, cells),
                }
            }
            Separator::Byte(_) => self.splitter.split(row, cells),
            Separator::Times => self.splitter.split(&row.replace("×", "\t"), cells),
            Separator::Blanks => *cells = row.fields().collect(),
            Separator::Numbers { before, after } => {
                cut_off_numbers(trim(row), before, after, cells)
            }
        }
    }

    /// The two cells of a row such as `WORD;50`, which is nearly every row of a scored list.
    #[inline]
    pub fn bare_word_and_number<'a>(&self, row: &'a [u8]) -> Option<(&'a [u8], f64)> {
        let separator = match self.separator {
            Separator::Byte(byte) => byte,
            Separator::Numbers { before: 0, after: 1 } => b' ',
            _ => return None,
        };
        let (mut rest, mut score, mut unit) = (row, 0, 1);
        while let [before @ .., digit @ b'0'..=b'9'] = rest
            && unit < EXACT_BELOW
        {
            (rest, score, unit) = (before, score + unit * i64::from(digit - b'0'), 10 * unit);
        }
        let word = rest.strip_suffix(&[separator]).filter(|word| unit > 1 && is_bare_word(word))?;
        Some((word, score as f64))
    }
}

/// A number that a row lacks is an empty cell.
fn cut_off_numbers(mut text: &[u8], before: usize, after: usize, cells: &mut Lines) {
    cells.clear();
    for _ in 0..before {
        let (label, rest) =
            text.split_once_str(" ").filter(|(first, _)| is_label(first)).unwrap_or((b"", text));
        cells.push(label);
        text = trim(rest);
    }
    let mut numbers = Vec::new();
    while numbers.len() < after
        && let Some((rest, last)) =
            text.rsplit_once_str(" ").filter(|(_, last)| number(last).is_some())
    {
        numbers.push(last);
        text = trim(rest);
    }
    cells.push(text);
    numbers.iter().rev().for_each(|number| cells.push(number));
    (numbers.len()..after).for_each(|_| cells.push(b""));
}

/// A number in front, which may be written `12.`, `12)` or, for dice, `1-2-6`.
fn is_label(field: &[u8]) -> bool {
    field.first().is_some_and(u8::is_ascii_digit)
        && field.iter().all(|byte| byte.is_ascii_digit() || b".,):-".contains(byte))
}
