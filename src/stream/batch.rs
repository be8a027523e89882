//! Records in batches. Working on many at once is what makes the filters fast.

use std::ops::Range;

use super::{Block, Fields, Record, messages, record::Split, trim};
use crate::{
    error::{Error, Result, quoted},
    table::Lines,
};

/// Where batches come from: input files, or something that is already in memory.
pub trait Feed: Send + 'static {
    type Batch: Default;

    /// Replaces `batch` with the next one, and says whether there was one. It waits only until
    /// there is a record.
    fn fill(&mut self, batch: &mut Self::Batch) -> Result<bool>;
}

/// Just this batch.
impl Feed for Option<Batch> {
    type Batch = Batch;

    fn fill(&mut self, batch: &mut Batch) -> Result<bool> {
        Ok(self.take().map(|only| *batch = only).is_some())
    }
}

/// The row numbers of a table, a batch at a time.
pub struct Rows(pub Range<usize>);

impl Feed for Rows {
    type Batch = Range<usize>;

    fn fill(&mut self, batch: &mut Range<usize>) -> Result<bool> {
        /// About as many words as one read brings.
        const ROWS: usize = 4096;
        *batch = self.0.start..self.0.end.min(self.0.start + ROWS);
        self.0.start = batch.end;
        Ok(batch.start < batch.end)
    }
}

#[derive(Default)]
pub struct Batch {
    /// The lines as they were read, which are the records and their words if they are bare.
    pub(super) block: Block,
    /// Otherwise, those, and each record's line number.
    pub(super) records: Lines,
    pub(super) words: Lines,
    line_numbers: Vec<u64>,
    /// Empty if every record is just its word.
    pub(super) split: Split,
    /// `None` for input that was held, whose records errors name by their words.
    pub(super) file: Option<String>,
}

impl Batch {
    #[inline]
    pub fn records(&self) -> &Lines {
        if self.block.is_bare { &self.block.lines } else { &self.records }
    }

    /// The word of each record.
    #[inline]
    pub fn words(&self) -> &Lines {
        if self.block.is_bare { &self.block.lines } else { &self.words }
    }

    /// Visits each record, and gives errors the record's place. One that passes a limit is reported,
    /// and the next is visited.
    #[inline]
    pub fn for_each<'a>(&'a self, mut visit: impl FnMut(Record<'a>) -> Result) -> Result {
        let mut records = self.records().iter().zip(self.words().iter()).enumerate();
        records.try_for_each(|(at, (line, word))| {
            visit(Record { line, word, fields: Some((&self.split, at)) })
                .or_else(|error| messages::go_on_after(self.placed(error, at)))
        })
    }

    #[cold]
    fn placed(&self, error: Error, at: usize) -> Error {
        match &self.file {
            Some(file) if self.block.is_bare => {
                error.at_line(file, self.block.first_line + at as u64)
            }
            Some(file) => error.at_line(file, self.line_numbers[at]),
            None => error.at(quoted(self.words().get(at))),
        }
    }

    /// For a batch of prose: its file, and the number of its first line there.
    pub fn place(&self) -> (Option<String>, u64) {
        (self.file.clone(), self.block.first_line)
    }

    /// Empties it, for records that are made rather than read.
    pub fn start(&mut self, file: Option<String>) {
        *self = Batch { file, ..Batch::default() };
    }

    pub fn push(&mut self, record: &[u8], word: &[u8], line_number: u64) {
        self.records.push(record);
        self.words.push(word);
        self.line_numbers.push(line_number);
    }

    /// Makes records of the block's lines, up to one that lacks a field.
    pub(super) fn pick_words(&mut self, fields: &Fields) -> Result {
        self.block.is_bare &= fields.named.is_none();
        self.split.clear(fields.named.is_some());
        if self.block.is_bare {
            return Ok(());
        }
        self.records.clear();
        self.words.clear();
        self.line_numbers.clear();
        let (file, mut own) = (self.file.as_deref().unwrap_or_default(), Vec::new());
        let lines = self.block.lines.iter().zip(self.block.first_line..);
        for (line, number) in lines.filter(|(line, _)| !trim(line).is_empty()) {
            fields.split(line, &mut own).map_err(|error| error.at_line(file, number))?;
            self.records.push(line);
            self.words.push_with(|word| fields.append_word(&own, word));
            self.split.push(&own);
            self.line_numbers.push(number);
        }
        Ok(())
    }
}
