//! The one reader: any source in, blocks of whole UTF-8 lines out.
//!
//! What comes out does not depend on how reads were split. In particular, the lines before a
//! fault are always handed out before the fault is.

use std::{io, mem};

use bstr::ByteSlice;

use super::{ByteStream, Encoding, Source, messages, source};
use crate::{
    error::{Error, Result},
    table::{Lines, holds_bare_words},
    tuning,
};

/// Small enough that a block, its keys and its output stay in the cache together.
const READ_SIZE: usize = 32 << 10;
pub const LONGEST_LINE: usize = 1 << 20;
pub const LONGEST_LIST: usize = 64 << 20;
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

#[derive(Default)]
pub struct Block {
    /// Blank lines too, so that lines can be counted.
    pub lines: Lines,
    /// The number of the first line, from 1.
    pub first_line: u64,
    /// Whether each line is sure to be one word with nothing around it.
    pub is_bare: bool,
}

pub struct Reader {
    name: String,
    bytes: ByteStream,
    /// Bytes that are read and not yet handed out lie in `buffer[..filled]`.
    buffer: Vec<u8>,
    filled: usize,
    /// Whether a line with commas may be a whole list, and so much longer.
    pub takes_long_lists: bool,
    at_end: bool,
    /// The last line ended in CR, so a line feed now is part of that ending.
    after_return: bool,
    lines: Lines,
    /// The number of lines before those in `lines`.
    lines_read: u64,
    fault: Option<Error>,
    has_warned: bool,
}

impl Reader {
    pub fn open(source: &Source, encoding: Option<Encoding>) -> Result<Reader> {
        let name = source.name();
        let bytes = source.open().map_err(|error| error.at(&name))?;
        // The shell has already decoded the arguments.
        let encoding = encoding.filter(|_| !matches!(source, Source::Arguments(_)));
        Reader::new(name, bytes, encoding)
    }

    pub fn new(name: String, bytes: ByteStream, encoding: Option<Encoding>) -> Result<Reader> {
        Ok(Reader {
            bytes: source::decode(bytes, encoding).map_err(|e| Error::reading(&e).at(&name))?,
            name,
            buffer: Vec::new(),
            filled: 0,
            takes_long_lists: false,
            at_end: false,
            after_return: false,
            lines: Lines::default(),
            lines_read: 0,
            fault: None,
            has_warned: false,
        })
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// Replaces `block` with the lines that are to be had now, and says whether there were any.
    /// It waits only until there is one.
    pub fn read(&mut self, block: &mut Block) -> Result<bool> {
        if let Some(fault) = self.fault.take() {
            return Err(fault);
        }
        let end = self.fill()?;
        if end == 0 {
            return Ok(false);
        }
        let buffer = mem::take(&mut self.buffer);
        block.is_bare = self.cut_into_lines(&buffer[..end]);
        self.buffer = buffer;
        self.buffer.copy_within(end..self.filled, 0);
        self.filled -= end;

        block.first_line = self.lines_read + 1;
        self.lines_read += self.lines.len() as u64;
        mem::swap(&mut self.lines, &mut block.lines);
        self.lines.clear();
        Ok(true)
    }

    /// Calls `visit` with every line, blank or not, and its number. Its errors get that place.
    pub fn for_each_line(mut self, mut visit: impl FnMut(&[u8], u64) -> Result) -> Result {
        let mut block = Block::default();
        while self.read(&mut block)? {
            for (line, number) in block.lines.iter().zip(block.first_line..) {
                visit(line, number).map_err(|error| error.at_line(&self.name, number))?;
            }
        }
        Ok(())
    }

    /// Reads until the buffer holds a whole line, and returns where the last whole line ends.
    fn fill(&mut self) -> Result<usize> {
        while !self.at_end {
            let known = self.filled;
            if self.buffer.len() < known + READ_SIZE {
                self.buffer.resize(known + READ_SIZE, 0);
            }
            let count = match self.bytes.read(&mut self.buffer[known..known + READ_SIZE]) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                Err(error) => return Err(self.place(Error::reading(&error))),
                Ok(count) => count,
            };
            self.filled += count;
            self.at_end = count == 0;

            let fresh = &self.buffer[known..self.filled];
            let first_line = known + memchr::memchr2(b'\n', b'\r', fresh).unwrap_or(count);
            let is_list =
                || self.takes_long_lists && self.buffer[..LONGEST_LINE].find_byte(b',').is_some();
            if first_line > LONGEST_LIST || first_line > LONGEST_LINE && !is_list() {
                let too_long = format!("the line is over {} MiB long", first_line >> 20);
                let cause = self.refusal(&self.buffer[..first_line]);
                return Err(self.place(Error::new(cause.unwrap_or(&too_long))));
            }
            if let Some(last) = memchr::memrchr2(b'\n', b'\r', fresh) {
                return Ok(known + last + 1);
            }
        }
        Ok(self.filled)
    }

    /// Replaces `self.lines` with those of `text`, and says whether they are bare words.
    fn cut_into_lines(&mut self, mut text: &[u8]) -> bool {
        if self.after_return {
            text = text.strip_prefix(b"\n").unwrap_or(text);
        }
        self.after_return = text.ends_with(b"\r");

        let is_bare = holds_bare_words(text);
        let is_clean = tuning::shortcut()
            && text.ends_with(b"\n")
            && self.refusal(&text[..text.len().min(16)]).is_none()
            && (is_bare || memchr::memchr2(b'\r', 0, text).is_none())
            && (is_bare || text.find(BYTE_ORDER_MARK).is_none())
            && simdutf8::basic::from_utf8(text).is_ok();
        if is_clean {
            self.lines.extend_with(|lines| lines.extend_from_slice(text));
            return is_bare;
        }
        while !text.is_empty() {
            let end = memchr::memchr2(b'\n', b'\r', text).unwrap_or(text.len());
            if let Some(cause) = self.refusal(&text[..end]) {
                self.fault = Some(self.place(Error::new(cause)));
                break;
            }
            self.push_repaired(&text[..end]);
            let ending = if text[end..].starts_with(b"\r\n") { 2 } else { 1 };
            text = text.get(end + ending..).unwrap_or_default();
        }
        tuning::shortcut() && holds_bare_words(self.lines.text())
    }

    /// Why the next line cannot be read as text, if it cannot.
    fn refusal(&self, line: &[u8]) -> Option<&'static str> {
        let is_first = self.next_line() == 1;
        is_first.then(|| source::foreign_format(line)).flatten().or_else(|| {
            line.find_byte(0).map(|_| {
                "binary data (a NUL byte); if this is UTF-16 without a byte-order mark, add \
                 --encoding utf-16le or utf-16be, and convert UTF-32 with iconv"
            })
        })
    }

    fn push_repaired(&mut self, line: &[u8]) {
        // Files that were joined with `cat` have a mark on later lines too.
        let line = line.strip_prefix(BYTE_ORDER_MARK).unwrap_or(line);
        if line.is_utf8() {
            return self.lines.push(line);
        }
        if !self.has_warned {
            self.has_warned = true;
            let (name, number) = (&self.name, self.next_line());
            messages::warn(format_args!(
                "{name}: line {number} is not UTF-8; such lines are read as Windows-1252, unless \
                 --encoding names another"
            ));
        }
        self.lines.push(encoding_rs::WINDOWS_1252.decode_without_bom_handling(line).0.as_bytes());
    }

    fn next_line(&self) -> u64 {
        self.lines_read + self.lines.len() as u64 + 1
    }

    /// Places an error at the line that is being read.
    fn place(&self, error: Error) -> Error {
        error.at_line(&self.name, self.next_line())
    }
}

/// `text` without the white space around it, no-break spaces included.
#[inline]
pub fn trim(text: &[u8]) -> &[u8] {
    match text {
        [b'!'..=b'~'] | [b'!'..=b'~', .., b'!'..=b'~'] => text,
        // `trim` would link a regex engine into every program.
        _ => text.trim_with(char::is_whitespace),
    }
}
