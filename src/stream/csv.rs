//! The cells of one row as spreadsheets save it.
//!
//! Lists that were never CSV hold quotes too, as in `"Weird Al" Yankovic`, and a CSV parser would
//! drop those or read on for their partners. So it gets only rows whose quotes wrap whole cells.

use bstr::ByteSlice;

use super::trim;
use crate::table::Lines;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Quotes {
    /// Each pair, if there is any, wraps a cell.
    Closed,
    /// The same, but the last cell has not ended.
    Open,
    /// Some are part of the text.
    Stray,
}

pub fn quotes(row: &[u8], separator: u8) -> Quotes {
    let (last, is_border) = (row.find_iter("\"").count(), |byte| byte == Some(&separator));
    for (at, piece) in row.split_str("\"").enumerate().step_by(2) {
        let piece = without_spaces(piece);
        let is_doubled_quote = piece.is_empty() && 0 < at && at < last;
        let ends_cell = at == 0 || is_border(piece.first()) || piece.is_empty();
        let starts_cell = at == last || is_border(piece.last()) || piece.is_empty();
        if !(is_doubled_quote || ends_cell && starts_cell) {
            return Quotes::Stray;
        }
    }
    if last.is_multiple_of(2) { Quotes::Closed } else { Quotes::Open }
}

pub struct Splitter {
    separator: u8,
    /// Made for the first row that has quotes.
    parser: Option<Box<csv_core::Reader>>,
    row: Vec<u8>,
    cell: Vec<u8>,
}

impl Splitter {
    pub fn new(separator: u8) -> Splitter {
        Splitter { separator, parser: None, row: Vec::new(), cell: Vec::new() }
    }

    /// Replaces `cells` with those of `row`, trimmed and unquoted.
    pub fn split(&mut self, row: &[u8], cells: &mut Lines) {
        cells.clear();
        let separator = self.separator;
        let is_quoted =
            |text: &[u8]| text.contains(&b'"') && quotes(text, separator) == Quotes::Closed;
        if is_quoted(row) {
            return self.parse(row, cells);
        }
        for cell in row.split(|&byte| byte == separator).map(trim) {
            if is_quoted(cell) { self.parse(cell, cells) } else { cells.push(cell) }
        }
    }

    fn parse(&mut self, row: &[u8], cells: &mut Lines) {
        // The parser takes a quote that follows a space for text.
        self.row.clear();
        for (at, piece) in row.split_str("\"").enumerate() {
            self.row.extend((at > 0).then_some(b'"'));
            self.row.extend(if at.is_multiple_of(2) { without_spaces(piece) } else { piece });
        }
        self.row.push(b'\n');
        self.cell.resize(self.row.len(), 0);
        let new = || Box::new(csv_core::ReaderBuilder::new().delimiter(self.separator).build());
        let (parser, mut rest) = (self.parser.get_or_insert_with(new), &self.row[..]);
        while !rest.is_empty() {
            let (_, read, written) = parser.read_field(rest, &mut self.cell);
            cells.push(trim(&self.cell[..written]));
            rest = &rest[read..];
        }
    }
}

/// For a row on its own.
pub fn cells(row: &[u8], separator: u8) -> Lines {
    let mut cells = Lines::default();
    Splitter::new(separator).split(row, &mut cells);
    cells
}

/// Whether a line is blank, or holds only the separators and quotes of empty cells.
pub fn is_empty_row(line: &[u8]) -> bool {
    trim(line).iter().all(|byte| b",;\t \"".contains(byte))
}

fn without_spaces(text: &[u8]) -> &[u8] {
    text.trim_with(|c| c == ' ')
}
