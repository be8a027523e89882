//! Rows of cells, as spreadsheets save them.
//!
//! Files that were never CSV hold quotes too, as in `"Weird Al" Yankovic`, and the `csv` crate would
//! drop those or read on for their partners. So it gets only rows whose quotes wrap whole cells.

use std::{collections::VecDeque, ops::Range};

use bstr::ByteSlice;

use super::trim;
use crate::table::Lines;

/// A quote that is not closed within so many lines is part of the text.
pub const LONGEST_ROW: usize = 100;

pub type Separator = &'static str;

#[derive(Clone, Default)]
pub struct Row {
    /// From 0. There are several if a quoted cell holds a line break.
    pub lines: Range<usize>,
    /// As it is written, with a space for each such break.
    pub text: Vec<u8>,
    /// Trimmed and unquoted.
    pub cells: Lines,
}

impl Row {
    /// Empty if the row is too short.
    pub fn cell(&self, at: usize) -> &[u8] {
        if at < self.cells.len() { self.cells.get(at) } else { b"" }
    }

    /// The cells that hold something.
    pub fn filled(&self) -> impl Iterator<Item = &[u8]> + Clone {
        self.cells.iter().filter(|cell| !cell.is_empty())
    }

    /// Whether more than one does.
    pub fn has_columns(&self) -> bool {
        self.filled().nth(1).is_some()
    }
}

pub struct RowReader {
    separator: Separator,
    /// Made for the first row that has quotes.
    parser: Option<csv::Reader<VecDeque<u8>>>,
    record: csv::ByteRecord,
    row: Row,
}

#[derive(PartialEq)]
enum Quotes {
    /// There are some, and each pair wraps a cell.
    Closed,
    /// The same, but the last cell has not ended.
    Open,
    /// There are none, or some are part of the text.
    Text,
}

impl RowReader {
    pub fn new(separator: Separator) -> RowReader {
        RowReader { separator, parser: None, record: csv::ByteRecord::new(), row: Row::default() }
    }

    /// The row that starts at line `at`.
    pub fn read(&mut self, lines: &Lines, at: usize) -> &mut Row {
        let is_open = self.quotes(lines.get(at)) == Quotes::Open;
        let last = is_open.then(|| self.closing_line(lines, at)).flatten().unwrap_or(at);
        self.row.lines = at..last + 1;
        match last == at {
            true => self.cut(lines.get(at)),
            false => self.cut(&bstr::join(" ", (at..=last).map(|at| lines.get(at)))),
        }
    }

    /// The row that is all of `text`.
    pub fn cut(&mut self, text: &[u8]) -> &mut Row {
        text.clone_into(&mut self.row.text);
        self.row.cells.clear();
        if self.quotes(text) == Quotes::Closed {
            self.parse(text);
            return &mut self.row;
        }
        let push = |cell| self.row.cells.push(trim(cell));
        match self.separator.as_bytes() {
            // To search for a string takes longer than most rows do.
            &[separator] => text.split(|&byte| byte == separator).for_each(push),
            separator => text.split_str(separator).for_each(push),
        }
        &mut self.row
    }

    fn closing_line(&self, lines: &Lines, first: usize) -> Option<usize> {
        for at in first + 1..lines.len().min(first + LONGEST_ROW) {
            // Lists of tokens have lone quotes between tabs, and no spreadsheet's cell has a tab.
            if lines.get(at - 1).rsplit_str("\"").next()?.contains(&b'\t') {
                return None;
            }
            match self.quotes(&[b"\"", lines.get(at)].concat()) {
                Quotes::Open => {}
                Quotes::Closed => return Some(at),
                Quotes::Text => return None,
            }
        }
        None
    }

    fn quotes(&self, text: &[u8]) -> Quotes {
        let (&[separator], Some(_)) = (self.separator.as_bytes(), text.find_byte(b'"')) else {
            return Quotes::Text;
        };
        let count = text.iter().filter(|&&byte| byte == b'"').count();
        let is_border = |byte: Option<&u8>| byte.is_none_or(|&byte| byte == separator);
        let mut outside = text.split(|&byte| byte == b'"').enumerate().step_by(2);
        let wraps_cells = outside.all(|(at, piece)| {
            let piece = without_spaces(piece);
            (at == 0 || is_border(piece.first())) && (at == count || is_border(piece.last()))
        });
        match wraps_cells {
            true if count.is_multiple_of(2) => Quotes::Closed,
            true => Quotes::Open,
            false => Quotes::Text,
        }
    }

    /// Adds the cells of `text`, whose quotes are closed.
    fn parse(&mut self, text: &[u8]) {
        let parser = self.parser.get_or_insert_with(|| {
            let mut builder = csv::ReaderBuilder::new();
            builder.delimiter(self.separator.as_bytes()[0]).has_headers(false).flexible(true);
            builder.from_reader(VecDeque::new())
        });
        // The parser takes a quote that follows a space for text.
        for (at, piece) in text.split(|&byte| byte == b'"').enumerate() {
            let input = parser.get_mut();
            input.extend((at > 0).then_some(b'"'));
            input.extend(if at.is_multiple_of(2) { without_spaces(piece) } else { piece });
        }
        parser.get_mut().push_back(b'\n');
        parser.read_byte_record(&mut self.record).expect("it reads from memory");
        self.record.iter().for_each(|cell| self.row.cells.push(trim(cell)));
    }
}

/// The text of a cell that is all in quotes.
pub fn unquoted(cell: &[u8]) -> Option<Vec<u8>> {
    let text = trim(cell).strip_prefix(b"\"")?.strip_suffix(b"\"")?;
    text.split_str("\"\"").all(|part| !part.contains(&b'"')).then(|| text.replace("\"\"", "\""))
}

fn without_spaces(text: &[u8]) -> &[u8] {
    text.trim_with(|c| c == ' ')
}
