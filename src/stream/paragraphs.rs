//! Input whose records are runs of lines, with blank lines between them.

use super::{Batch, Feed, Input, LONGEST_LINE, trim};
use crate::error::{Error, Result};

pub struct Paragraphs {
    input: Input,
    /// Adds a line to a record.
    append: fn(&[u8], &mut Vec<u8>),
    lines: Batch,
    /// The record so far, and the file and the line that it starts at.
    open: Vec<u8>,
    file: Option<String>,
    first_line: u64,
    /// Whether `lines` are still to be taken.
    has_lines: bool,
}

impl Paragraphs {
    pub fn of(mut input: Input, append: fn(&[u8], &mut Vec<u8>)) -> Paragraphs {
        input.is_prose = true;
        let (lines, open) = Default::default();
        Paragraphs { input, append, lines, open, file: None, first_line: 0, has_lines: false }
    }
}

impl Feed for Paragraphs {
    type Batch = Batch;

    fn fill(&mut self, batch: &mut Batch) -> Result<bool> {
        let Paragraphs { input, append, lines, open, file, first_line, has_lines } = self;
        if open.len() > LONGEST_LINE {
            let error = Error::new("too long without an empty line: the limit is 1 MiB");
            return Err(error.at_line(file.as_deref().unwrap_or_default(), *first_line));
        }
        *has_lines = *has_lines || input.fill(lines)?;
        // No record runs on from one file into the next.
        if !open.is_empty() && (!*has_lines || lines.block.first_line == 1) {
            batch.start(file.clone());
            batch.push(&std::mem::take(open), *first_line);
            return Ok(true);
        }
        if !std::mem::take(has_lines) {
            return Ok(false);
        }
        file.clone_from(&lines.file);
        batch.start(file.clone());
        for (line, number) in lines.records().iter().map(trim).zip(lines.block.first_line..) {
            match (line.is_empty(), open.is_empty()) {
                (true, true) => {}
                (true, false) => batch.push(&std::mem::take(open), *first_line),
                (false, is_first) => {
                    *first_line = if is_first { number } else { *first_line };
                    append(line, open);
                }
            }
        }
        Ok(true)
    }
}
