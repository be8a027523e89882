//! Standard output: buffered, with every write checked.

use std::{
    cell::Cell,
    io::{self, Write},
    time::{Duration, Instant},
};

use crate::{
    error::{Error, Result},
    table::Lines,
};

/// Half of a pipe's usual capacity, so that the next program works while we do.
const FLUSH_AT: usize = 32 << 10;

thread_local! {
    static TIME_WRITING: Cell<Duration> = const { Cell::new(Duration::ZERO) };
}

#[derive(Default)]
pub struct Output {
    buffer: Vec<u8>,
}

impl Output {
    /// How long this thread has spent in writes, which a slow reader can draw out at will.
    pub fn time_writing() -> Duration {
        TIME_WRITING.get()
    }

    #[inline]
    pub fn put(&mut self, text: &[u8]) {
        self.buffer.extend_from_slice(text);
    }

    /// Adds one of `lines`, without its line feed.
    #[inline]
    pub fn put_line_of(&mut self, lines: &Lines, at: usize) {
        lines.append_line_to(at, &mut self.buffer);
    }

    #[inline]
    pub fn put_byte(&mut self, byte: u8) {
        self.buffer.push(byte);
    }

    #[inline]
    pub fn end_line(&mut self) -> Result {
        self.put_byte(b'\n');
        self.flush_if_full()
    }

    /// Writes many whole lines.
    pub fn lines(&mut self, text: &[u8]) -> Result {
        self.flush()?;
        write(text)
    }

    #[inline]
    pub fn flush_if_full(&mut self) -> Result {
        if self.buffer.len() >= FLUSH_AT { self.flush() } else { Ok(()) }
    }

    pub fn flush(&mut self) -> Result {
        let written = write(&self.buffer);
        self.buffer.clear();
        written
    }
}

fn write(text: &[u8]) -> Result {
    if text.is_empty() {
        return Ok(());
    }
    // Whole lines pass straight through the line buffer of `Stdout`.
    let (mut stdout, started) = (io::stdout().lock(), Instant::now());
    let written = stdout.write_all(text).and_then(|()| stdout.flush());
    TIME_WRITING.set(TIME_WRITING.get() + started.elapsed());
    written.map_err(|error| Error::writing(&error))
}
