//! From a table's lines to its rows, which differ where a quoted cell holds a line break.

use std::{collections::VecDeque, mem};

use bstr::ByteSlice;

use crate::{
    lists::line::{content, without_comment},
    stream::csv::{self, Quotes},
};

/// A quote that is not closed within so many lines or bytes is part of the text.
const MOST_LINES: usize = 100;
const MOST_BYTES: usize = 64 << 10;

pub struct Rows {
    /// `None` where spaces separate the cells, and nothing is quoted.
    separator: Option<u8>,
    /// The lines of a row that has not ended, with their numbers.
    open: Vec<(Vec<u8>, u64)>,
}

type Visit<'a> = &'a mut dyn FnMut(&[u8], u64);

impl Rows {
    pub fn new(separator: Option<u8>) -> Rows {
        Rows { separator, open: Vec::new() }
    }

    #[inline]
    pub fn is_open(&self) -> bool {
        !self.open.is_empty()
    }

    /// Visits the rows that `line` ends, without comments, and with a space for each line break.
    pub fn push(&mut self, line: &[u8], number: u64, visit: Visit) {
        if self.is_open() || self.opens_a_cell(line) {
            return self.join(VecDeque::from([(line.to_vec(), number)]), false, visit);
        }
        visit_line(line, number, visit);
    }

    pub fn finish(&mut self, visit: Visit) {
        self.join(VecDeque::new(), true, visit);
    }

    fn join(&mut self, mut lines: VecDeque<(Vec<u8>, u64)>, is_end: bool, visit: Visit) {
        loop {
            let quotes = match lines.pop_front() {
                Some((line, number)) if !self.is_open() && !self.opens_a_cell(&line) => {
                    visit_line(&line, number, visit);
                    continue;
                }
                Some(line) => self.extend(line),
                None if is_end && self.is_open() => Quotes::Stray,
                None => return,
            };
            match quotes {
                Quotes::Open => {}
                Quotes::Closed => {
                    visit(&self.joined(), self.open[0].1);
                    self.open.clear();
                }
                // The first line was a row after all, and the others are yet to be read.
                Quotes::Stray => {
                    let mut open = mem::take(&mut self.open).into_iter();
                    open.next().inspect(|(line, number)| visit_line(line, *number, visit));
                    open.rev().for_each(|line| lines.push_front(line));
                }
            }
        }
    }

    fn extend(&mut self, line: (Vec<u8>, u64)) -> Quotes {
        let has_quote = line.0.contains(&b'"');
        self.open.push(line);
        let bytes: usize = self.open.iter().map(|(line, _)| line.len()).sum();
        match self.separator {
            _ if self.open.len() > MOST_LINES || bytes > MOST_BYTES => Quotes::Stray,
            Some(separator) if has_quote => csv::quotes(&self.joined(), separator),
            _ => Quotes::Open,
        }
    }

    fn joined(&self) -> Vec<u8> {
        bstr::join(" ", self.open.iter().map(|(line, _)| line))
    }

    /// In lists of tokens, a quote may be a whole cell.
    fn opens_a_cell(&self, line: &[u8]) -> bool {
        let Some((separator, quote)) = self.separator.zip(line.rfind_byte(b'"')) else {
            return false;
        };
        line.get(quote + 1) != Some(&separator)
            && content(line).is_some()
            && csv::quotes(line, separator) == Quotes::Open
    }
}

/// It keeps the tabs of empty cells.
fn visit_line(line: &[u8], number: u64, visit: Visit) {
    if content(line).is_some() {
        visit(without_comment(line), number);
    }
}
