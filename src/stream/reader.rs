//! The one reader: any source in, blocks of whole UTF-8 lines out.
//!
//! What comes out does not depend on how reads were split. In particular, the lines before a
//! fault are always handed out before the fault is.

use std::{io, mem};

use bstr::ByteSlice;

use super::{
    ByteStream, Encoding, Source,
    decode::{BYTE_ORDER_MARK, decode, explain},
    messages,
};
use crate::{
    error::{Error, Result, bail},
    table::{Lines, holds_bare_words},
    tuning,
};

/// Small enough that a block, its keys and its output stay in the cache together.
const READ_SIZE: usize = 32 << 10;
pub const LONGEST_LINE: usize = 1 << 20;
pub const LONGEST_LIST: usize = 64 << 20;
const REPLACEMENT: &str = "\u{fffd}";

#[derive(Default)]
pub struct Block {
    /// Blank lines too, so that lines can be counted.
    pub lines: Lines,
    /// The number of the first line, from 1.
    pub first_line: u64,
    /// Whether each line is sure to be one word with nothing around it.
    pub is_bare: bool,
}

impl Block {
    /// Each line, and its number.
    pub fn numbered(&self) -> impl Iterator<Item = (&[u8], u64)> {
        self.lines.iter().zip(self.first_line..)
    }
}

pub struct Reader {
    name: String,
    bytes: ByteStream,
    /// `None` for UTF-8, which is not decoded.
    encoding: Option<Encoding>,
    /// Bytes that are read and not yet handed out lie in `buffer[..filled]`.
    buffer: Vec<u8>,
    filled: usize,
    /// Whether a line with commas may be a whole list, and so much longer.
    pub takes_long_lists: bool,
    /// Whether lines that are not valid text are handed out, for [`check_text`] to find.
    pub takes_faulty_text: bool,
    /// Whether a line that is too long is reported and left blank, and the file read on.
    pub skips_long_lines: bool,
    /// How much of such a line has been dropped.
    skipped: usize,
    at_end: bool,
    /// The last line ended in CR, so a line feed now is part of that ending.
    after_return: bool,
    lines: Lines,
    /// The number of lines before those in `lines`.
    lines_read: u64,
    fault: Option<Error>,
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
        let (bytes, encoding) = decode(bytes, encoding).map_err(|e| explain(&e).at(&name))?;
        Ok(Reader {
            name,
            bytes,
            encoding,
            buffer: Vec::new(),
            filled: 0,
            takes_long_lists: false,
            takes_faulty_text: false,
            skips_long_lines: false,
            skipped: 0,
            at_end: false,
            after_return: false,
            lines: Lines::default(),
            lines_read: 0,
            fault: None,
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
    pub fn for_each_line(&mut self, mut visit: impl FnMut(&[u8], u64) -> Result) -> Result {
        let mut block = Block::default();
        while self.read(&mut block)? {
            for (line, number) in block.numbered() {
                visit(line, number).map_err(|error| error.at_line(&self.name, number))?;
            }
        }
        Ok(())
    }

    /// Holds the first `lines` to what the reader takes now, which may be less than when it read
    /// them. It leaves those before the fault.
    pub fn recheck(&self, lines: &mut Lines) -> Result {
        let fault = lines.iter().enumerate().find_map(|(at, line)| {
            Some((at, self.check_length(line).and_then(|()| self.check(line)).err()?))
        });
        let Some((at, error)) = fault else { return Ok(()) };
        lines.truncate(at);
        Err(error.at_line(&self.name, at as u64 + 1))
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
                Err(error) => return Err(self.place(explain(&error))),
                Ok(count) => count,
            };
            self.filled += count;
            self.at_end = count == 0;

            let fresh = &self.buffer[known..self.filled];
            let first_line = known + memchr::memchr2(b'\n', b'\r', fresh).unwrap_or(count);
            let mut end = memchr::memrchr2(b'\n', b'\r', fresh).map(|last| known + last + 1);
            if self.skips_long_lines && self.skipped + first_line > LONGEST_LINE {
                self.skip(first_line)?;
                end = end.map(|end| end - first_line);
            } else {
                self.check_length(&self.buffer[..first_line]).map_err(|error| self.place(error))?;
            }
            if let Some(end) = end {
                return Ok(end);
            }
        }
        Ok(self.filled)
    }

    /// Drops the first `length` bytes, which are part of a line that is too long.
    fn skip(&mut self, length: usize) -> Result {
        check_is_not_binary(&self.buffer[..length]).map_err(|error| self.place(error))?;
        self.buffer.copy_within(length..self.filled, 0);
        (self.filled, self.skipped, self.after_return) =
            (self.filled - length, self.skipped + length, false);
        let error = self.place(too_long(LONGEST_LINE));
        // It may never end.
        if self.skipped > LONGEST_LIST {
            return Err(error);
        }
        if self.filled > 0 || self.at_end {
            self.skipped = 0;
            messages::error(error);
        }
        Ok(())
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
            && (is_bare || memchr::memchr2(b'\r', 0, text).is_none())
            && (is_bare || text.find(BYTE_ORDER_MARK).is_none())
            && self.is_valid(text);
        if is_clean {
            self.lines.extend_with(|lines| lines.extend_from_slice(text));
            return is_bare;
        }
        while !text.is_empty() {
            let end = memchr::memchr2(b'\n', b'\r', text).unwrap_or(text.len());
            // Files that were joined with `cat` have a mark on later lines too.
            let line = text[..end].strip_prefix(BYTE_ORDER_MARK).unwrap_or(&text[..end]);
            if let Err(error) = self.check(line) {
                self.fault = Some(self.place(error));
                break;
            }
            self.lines.push(line);
            let ending = if text[end..].starts_with(b"\r\n") { 2 } else { 1 };
            text = text.get(end + ending..).unwrap_or_default();
        }
        tuning::shortcut() && holds_bare_words(self.lines.text())
    }

    fn check_length(&self, line: &[u8]) -> Result {
        let is_list = || self.takes_long_lists && line[..LONGEST_LINE].find_byte(b',').is_some();
        if line.len() > LONGEST_LIST || line.len() > LONGEST_LINE && !is_list() {
            check_is_not_binary(line)?;
            return Err(too_long(line.len()));
        }
        Ok(())
    }

    fn check(&self, line: &[u8]) -> Result {
        check_is_not_binary(line)?;
        if !self.takes_faulty_text && !self.is_valid(line) {
            let name = self.encoding.unwrap_or(encoding_rs::UTF_8).name();
            bail!("binary data, or text that is not valid {name}; --encoding names another");
        }
        Ok(())
    }

    fn is_valid(&self, text: &[u8]) -> bool {
        match self.encoding {
            Some(_) => !text.contains_str(REPLACEMENT),
            None => simdutf8::basic::from_utf8(text).is_ok(),
        }
    }

    /// Places an error at the line that is being read.
    fn place(&self, error: Error) -> Error {
        error.at_line(&self.name, self.lines_read + self.lines.len() as u64 + 1)
    }
}

fn too_long(length: usize) -> Error {
    Error::new(format_args!("the line is over {} MiB long", length >> 20))
}

fn check_is_not_binary(line: &[u8]) -> Result {
    if line.find_byte(0).is_some() {
        bail!("binary data (a NUL byte); UTF-16 without a byte-order mark needs --encoding");
    }
    Ok(())
}

/// For what a reader that takes faulty text has handed out.
pub fn check_text(text: &[u8]) -> Result<&str> {
    match str::from_utf8(text) {
        Ok(text) if !text.contains(REPLACEMENT) => Ok(text),
        _ => bail!("the text is not valid in its encoding; --encoding names another"),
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
