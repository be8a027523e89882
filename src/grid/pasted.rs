//! Input in which a board may be one line, or a line for each row.

use std::mem;

use bstr::ByteSlice;

use super::row;
use crate::{
    error::Result,
    letters::{count, has_letter},
    stream::{Batch, Feed, Input, LONGEST_LINE},
};

/// A shorter line is far more often a row than a board of two by two.
const SMALLEST_SIDE: usize = 3;

pub struct PastedBoards {
    input: Input,
    /// Every line is a row.
    is_block: bool,
    /// A word search is wide, so its rows may well have as many cells as a small board.
    is_straight: bool,
    lines: Batch,
    /// Whether `lines` are still to be taken.
    has_lines: bool,
    file: Option<String>,
    /// The rows of the board so far, each with the number of its line.
    open: Vec<(Vec<u8>, u64)>,
    bytes: usize,
    /// Whether a line has given that board's size.
    is_announced: bool,
}

impl PastedBoards {
    pub fn new(mut input: Input, is_block: bool, is_straight: bool) -> PastedBoards {
        input.is_prose = true;
        let (lines, has_lines, file, open, bytes, is_announced) = Default::default();
        PastedBoards {
            input,
            is_block,
            is_straight,
            lines,
            has_lines,
            file,
            open,
            bytes,
            is_announced,
        }
    }

    fn take(&mut self, line: &[u8], number: u64, boards: &mut Batch) {
        if line.trim().is_empty() || is_size(line) && (self.open.is_empty() || self.is_announced) {
            self.close(boards);
            self.is_announced = is_size(line);
            return;
        }
        let is_forced = self.is_block || self.is_announced;
        let may_be_board =
            !is_forced && self.open.is_empty() && !self.is_straight && is_square(line);
        if !is_forced && row::cells(line).is_none() || may_be_board {
            self.close(boards);
            let word =
                line.rsplit_str("\t").find(|field| has_letter(field)).filter(|_| !may_be_board);
            return boards.push(line, word.unwrap_or(line).trim_with(|c| c == ' '), number);
        }
        // Past that it is too large for a board anyway.
        if self.bytes <= LONGEST_LINE {
            self.bytes += line.len();
            self.open.push((line.to_vec(), number));
        }
        if self.are_boards() && self.open.len() > self.width() {
            self.close(boards);
        }
    }

    fn close(&mut self, boards: &mut Batch) {
        if self.open.len() == 1 || self.are_boards() && self.open.len() != self.width() {
            self.open.iter().for_each(|(line, number)| boards.push(line, line, *number));
        } else if let Some(&(_, number)) = self.open.first() {
            let board = self.in_one_line();
            boards.push(&board, &board, number);
        }
        (self.bytes, self.is_announced) = (0, false);
        self.open.clear();
    }

    /// Whether each open line could be a board.
    fn are_boards(&self) -> bool {
        !self.is_block && !self.is_announced && self.open.iter().all(|(line, _)| is_square(line))
    }

    fn width(&self) -> usize {
        self.open.first().map_or(0, |(line, _)| cells_of(line).len())
    }

    fn in_one_line(&self) -> Vec<u8> {
        let width = self.open.iter().map(|(line, _)| cells_of(line).len()).max().unwrap_or(0);
        let has_tabs = self.open.iter().any(|(line, _)| line.contains(&b'\t'));
        let rows = self.open.iter().map(|(line, _)| {
            let mut cells = cells_of(line);
            // Editors drop the tabs at the end of a line.
            cells.resize(if has_tabs { width } else { cells.len() }, b"");
            let written = cells.into_iter().map(|cell| match cell {
                [] => b"#".to_vec(),
                _ if count(cell) > 1 && cell[0] != b'[' => [b"[", cell, b"]"].concat(),
                _ => cell.to_vec(),
            });
            bstr::concat(written)
        });
        bstr::join("/", rows)
    }
}

impl Feed for PastedBoards {
    type Batch = Batch;

    fn fill(&mut self, boards: &mut Batch) -> Result<bool> {
        self.has_lines = self.has_lines || self.input.fill(&mut self.lines)?;
        let (file, first_line) = self.lines.place();
        // No board runs on from one file into the next.
        if !self.open.is_empty() && (!self.has_lines || first_line == 1) {
            boards.start(self.file.clone());
            self.close(boards);
            return Ok(true);
        }
        if !mem::take(&mut self.has_lines) {
            return Ok(false);
        }
        self.file = file;
        boards.start(self.file.clone());
        let lines = mem::take(&mut self.lines);
        lines
            .records()
            .iter()
            .zip(first_line..)
            .for_each(|(line, number)| self.take(line, number, boards));
        self.lines = lines;
        Ok(true)
    }
}

/// For a line that is taken as a row, whatever its spaces.
fn cells_of(line: &[u8]) -> Vec<&[u8]> {
    row::cells(line).unwrap_or_else(|| line.fields().flat_map(row::unspaced).collect())
}

fn is_square(line: &[u8]) -> bool {
    let is_large =
        |cells: &[&[u8]]| row::side(cells.len()).is_some_and(|side| side >= SMALLEST_SIDE);
    row::cells(line).is_some_and(|cells| is_large(&cells) || is_large(&row::with_qu(&cells)))
}

/// Such as `4`, `4 4` or `4x4`.
fn is_size(line: &[u8]) -> bool {
    let numbers = line.fields_with(|c| c.is_whitespace() || "xX×,".contains(c));
    let is_number = |text: &&[u8]| text.len() <= 3 && text.iter().all(u8::is_ascii_digit);
    matches!(&Vec::from_iter(numbers.take(3))[..], all @ ([_] | [_, _]) if all.iter().all(is_number))
}
