//! A filter's input: the records of all its operands, with their words picked out.

use std::path::Path;

use bstr::ByteSlice;

use super::{Block, Encoding, Fields, Output, Reader, Source, messages, trim};
use crate::{
    error::{Error, Result},
    table::Lines,
};

pub struct Input {
    pub sources: Vec<Source>,
    pub encoding: Option<Encoding>,
    pub fields: Fields,
    /// The flags that make this program answer for a word, to suggest when a word was given
    /// where a file belongs.
    pub word_flags: &'static str,
}

#[derive(Clone, Copy)]
pub struct Record<'a> {
    pub line: &'a [u8],
    /// The word, or the fields of `-f` joined into one.
    pub word: &'a [u8],
}

/// The records that one read brought. Working on many at once is what makes the filters fast.
pub struct Batch<'a> {
    pub records: &'a Lines,
    /// The word of each record.
    pub words: &'a Lines,
    file: &'a str,
    first_line: u64,
    /// Each record's line number. Empty when they simply count up from `first_line`.
    line_numbers: &'a [u64],
}

impl<'a> Batch<'a> {
    /// Visits each record, and gives errors the record's line.
    #[inline]
    pub fn for_each(&self, mut visit: impl FnMut(Record<'a>) -> Result) -> Result {
        self.records.iter().zip(self.words.iter()).enumerate().try_for_each(|(at, (line, word))| {
            visit(Record { line, word }).map_err(|error| {
                let number = self.line_numbers.get(at).copied();
                error.at_line(self.file, number.unwrap_or(self.first_line + at as u64))
            })
        })
    }
}

/// The whole input, for the modes that must see all of it.
#[derive(Default)]
pub struct Held {
    pub words: Lines,
    /// `None` while every record is just its word.
    pub records: Option<Lines>,
}

impl Input {
    /// Visits each record, and flushes `out` before any wait for more.
    #[inline]
    pub fn for_each(
        &self,
        out: &mut Output,
        mut visit: impl FnMut(Record, &mut Output) -> Result,
    ) -> Result {
        self.for_each_batch(out, |batch, out| batch.for_each(|record| visit(record, out)))
    }

    pub fn for_each_batch(
        &self,
        out: &mut Output,
        mut visit: impl FnMut(&Batch, &mut Output) -> Result,
    ) -> Result {
        let (mut records, mut words) = (Lines::default(), Lines::default());
        let mut line_numbers = Vec::new();
        let mut numbered_lines = NumberedLines::default();
        self.for_each_block(out, |block, file, out| {
            let first_line = block.first_line;
            numbered_lines.watch(block, file);
            if block.is_bare && self.fields.named.is_none() {
                let (records, words) = (block.lines, block.lines);
                return visit(&Batch { records, words, file, first_line, line_numbers: &[] }, out);
            }
            records.clear();
            words.clear();
            line_numbers.clear();
            let mut word = Vec::new();
            let mut lines = block.lines.iter().zip(first_line..);
            let picked = lines.try_for_each(|(line, number)| {
                if !trim(line).is_empty() {
                    word.clear();
                    self.fields.join(line, &mut word).map_err(|e| e.at_line(file, number))?;
                    records.push(line);
                    words.push(&word);
                    line_numbers.push(number);
                }
                Ok(())
            });
            // The records before a faulty one are answered, however the reads were split.
            let (records, words, line_numbers) = (&records, &words, &line_numbers[..]);
            visit(&Batch { records, words, file, first_line, line_numbers }, out)?;
            picked
        })
    }

    /// Visits the lines as they are, blank ones too, with the name of their file.
    pub fn for_each_block(
        &self,
        out: &mut Output,
        mut visit: impl FnMut(&Block, &str, &mut Output) -> Result,
    ) -> Result {
        for source in &self.sources {
            let file = source.name();
            let mut reader = match Reader::open(source, self.encoding) {
                Ok(reader) => reader,
                Err(error) => {
                    self.report_unopened(source, &error);
                    continue;
                }
            };
            loop {
                match reader.next_block() {
                    Ok(Some(block)) => visit(&block, &file, out)?,
                    Ok(None) => break,
                    Err(error) => break messages::error(error),
                }
                out.flush()?;
            }
        }
        Ok(())
    }

    pub fn hold(&self, out: &mut Output) -> Result<Held> {
        let mut held = Held::default();
        self.for_each_batch(out, |batch, _| {
            if held.records.is_some() || batch.records.text() != batch.words.text() {
                held.records.get_or_insert_with(|| held.words.clone()).append(batch.records)?;
            }
            held.words.append(batch.words)
        })?;
        Ok(held)
    }

    fn report_unopened(&self, source: &Source, error: &Error) {
        let is_word = |name: &str| name.chars().all(|c| c.is_alphabetic() || " ?".contains(c));
        let name = source.name();
        if matches!(source, Source::File(_)) && is_word(&name) && !Path::new(&name).exists() {
            let (program, flags) = (messages::program(), self.word_flags);
            let quote = if name.contains([' ', '?']) { "'" } else { "" };
            messages::error(format_args!(
                "{error}; for the word itself, use `{program} {flags} {quote}{name}{quote}`"
            ));
        } else {
            messages::error(error);
        }
    }
}

/// Warns about a word list with counts that was given as records, where its digits would count
/// as letters.
#[derive(Default)]
struct NumberedLines {
    /// How many more lines must end in a number. Zero once the question is settled.
    wanted: usize,
}

impl NumberedLines {
    fn watch(&mut self, block: &Block, file: &str) {
        if block.first_line == 1 {
            self.wanted = 5;
        }
        let mut lines = block.lines.iter().map(trim).filter(|line| !line.is_empty());
        while self.wanted > 0
            && let Some(line) = lines.next()
        {
            let word = line.trim_end_with(|c| c.is_ascii_digit() || c == '.');
            let has_number = line.last().is_some_and(u8::is_ascii_digit);
            if !has_number || !matches!(word.last(), Some(b',' | b' ')) {
                self.wanted = 0;
                return;
            }
            self.wanted -= 1;
            if self.wanted == 0 {
                messages::warn(format_args!(
                    "{file}: the numbers that end its lines count as part of the words; \
                     `wordlist FILE` reads a list with counts"
                ));
            }
        }
    }
}
