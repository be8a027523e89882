//! Standard output: buffered, with every write checked.

use std::io::{self, Write};

use crate::{
    error::{Error, Result},
    table::Lines,
};

/// Half of a pipe's usual capacity, so that the next program works while we do.
const FLUSH_AT: usize = 32 << 10;

#[derive(Default)]
pub struct Output {
    buffer: Vec<u8>,
    quiet: bool,
    has_result: bool,
}

impl Output {
    /// From now on prints nothing, and only notes whether there was a result.
    pub fn silence(&mut self) {
        self.quiet = true;
    }

    pub fn is_quiet(&self) -> bool {
        self.quiet
    }

    pub fn has_result(&self) -> bool {
        self.has_result
    }

    /// Adds to the line that is being written.
    #[inline]
    pub fn put(&mut self, text: &[u8]) {
        self.buffer.extend_from_slice(text);
    }

    #[inline]
    pub fn put_joined<'a>(&mut self, parts: impl IntoIterator<Item = &'a [u8]>, separator: u8) {
        for (at, part) in parts.into_iter().enumerate() {
            if at > 0 {
                self.buffer.push(separator);
            }
            self.put(part);
        }
    }

    /// Ends a line that is a result.
    #[inline]
    pub fn end_line(&mut self) -> Result {
        self.has_result = true;
        self.end_remark()
    }

    /// Ends a line that `-q` does not count as a result.
    #[inline]
    pub fn end_remark(&mut self) -> Result {
        self.buffer.push(b'\n');
        self.flush_if_full()
    }

    #[inline]
    pub fn line(&mut self, text: &[u8]) -> Result {
        self.put(text);
        self.end_line()
    }

    pub fn lines(&mut self, lines: &Lines) -> Result {
        self.has_result |= !lines.is_empty();
        self.flush()?;
        self.write(lines.text())
    }

    /// Writes each of `labels` in front of its line of `records`.
    pub fn labelled_lines(&mut self, labels: &Lines, records: &Lines) -> Result {
        for at in 0..records.len() {
            labels.append_line_to(at, &mut self.buffer);
            self.buffer.push(b'\t');
            records.append_line_to(at, &mut self.buffer);
            self.end_line()?;
        }
        Ok(())
    }

    #[inline]
    pub fn flush_if_full(&mut self) -> Result {
        if self.buffer.len() >= FLUSH_AT { self.flush() } else { Ok(()) }
    }

    pub fn flush(&mut self) -> Result {
        let written = self.write(&self.buffer);
        self.buffer.clear();
        written
    }

    fn write(&self, text: &[u8]) -> Result {
        if self.quiet || text.is_empty() {
            return Ok(());
        }
        // Whole lines pass straight through the line buffer of `Stdout`.
        let mut stdout = io::stdout().lock();
        stdout.write_all(text).and_then(|()| stdout.flush()).map_err(|error| Error::writing(&error))
    }
}
