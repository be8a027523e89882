//! A filter's input: the records of all its operands, one file after another.

use std::{collections::VecDeque, path::Path};

use super::{
    Batch, Block, Encoding, Feed, Fields, Reader, Source, messages, numbered_lines::NumberedLines,
};
use crate::error::{Error, Result};

#[derive(Default)]
pub struct Input {
    /// Those that are still to be opened.
    pub sources: VecDeque<Source>,
    pub encoding: Option<Encoding>,
    pub fields: Fields,
    /// Each line is a record and its own word, even a blank one.
    pub is_prose: bool,
    /// Nothing is written until all is read, so a file may be the output too.
    pub is_read_first: bool,
    /// The flags that make this program answer for a word, to suggest when a word was given
    /// where a file belongs.
    pub word_flags: &'static str,
    reader: Option<Reader>,
    has_read: bool,
    /// A batch that was looked at and left.
    ahead: Option<Batch>,
    numbered_lines: NumberedLines,
    /// It waits for the records before it to be answered, however the reads were split.
    fault: Option<Error>,
}

impl Feed for Input {
    type Batch = Batch;

    fn fill(&mut self, batch: &mut Batch) -> Result<bool> {
        if let Some(ahead) = self.ahead.take() {
            *batch = ahead;
            return Ok(true);
        }
        if let Some(fault) = self.fault.take() {
            return Err(fault);
        }
        let Some(file) = self.read(&mut batch.block) else {
            if !self.has_read {
                messages::input_was_empty();
            }
            return Ok(false);
        };
        self.has_read = self.has_read || !batch.block.lines.text().trim_ascii().is_empty();
        let file = batch.file.insert(file);
        if self.is_prose {
            batch.block.is_bare = true;
        } else {
            self.numbered_lines.watch(&batch.block, file);
            self.fault = batch.pick_words(&self.fields).err();
        }
        Ok(true)
    }
}

impl Input {
    pub fn new(mut sources: Vec<Source>, encoding: Option<Encoding>, fields: Fields) -> Input {
        sources.sort_by_cached_key(|source| !source.is_missing());
        Input { sources: sources.into(), encoding, fields, word_flags: "-e", ..Input::default() }
    }

    pub fn reads_stdin(&self) -> bool {
        self.sources.contains(&Source::Stdin)
    }

    /// The next batch, if there is one and it passes `test`. Otherwise it is still to come.
    pub fn next_if(&mut self, test: impl FnOnce(&Batch) -> bool) -> Result<Option<Batch>> {
        let mut batch = Batch::default();
        self.ahead = self.fill(&mut batch)?.then_some(batch);
        Ok(self.ahead.take_if(|batch| test(batch)))
    }

    /// Waits until it knows.
    pub fn is_at_end(&mut self) -> Result<bool> {
        self.next_if(|_| false)?;
        Ok(self.ahead.is_none())
    }

    /// Returns the name of the file that filled `block`. A file that cannot be read is reported,
    /// and the next one is tried.
    fn read(&mut self, block: &mut Block) -> Option<String> {
        loop {
            if let Some(reader) = &mut self.reader {
                match reader.read(block) {
                    Ok(true) => return Some(reader.name().to_owned()),
                    Ok(false) => {}
                    Err(error) => messages::error(error),
                }
                self.reader = None;
            }
            let source = self.sources.pop_front()?;
            let checked = if self.is_read_first { Ok(()) } else { source.check_is_not_output() };
            match checked.and_then(|()| Reader::open(&source, self.encoding)) {
                Ok(reader) => self.reader.insert(reader).skips_long_lines = true,
                Err(error) => self.report_unopened(&source, &error),
            }
        }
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
