//! Entries in batches, for `wordlist`: from memory, or from files as they are read.

use std::{collections::VecDeque, ops::Range};

use super::require_scores;
use crate::{
    error::Result,
    lexicon::Entries,
    lists::{self, List},
    stream::{Feed, Rows, Source, messages},
};

pub struct EntryBatches {
    entries: Entries,
    rows: Rows,
}

impl EntryBatches {
    pub fn new(entries: Entries) -> EntryBatches {
        EntryBatches { rows: Rows(0..entries.len()), entries }
    }
}

impl Feed for EntryBatches {
    type Batch = Entries;

    fn fill(&mut self, batch: &mut Entries) -> Result<bool> {
        let mut rows = Range::default();
        let has_more = self.rows.fill(&mut rows)?;
        batch.clear();
        batch.extend_from(&self.entries, rows);
        Ok(has_more)
    }
}

pub struct ListFiles {
    files: VecDeque<Source>,
    /// Only standard input is ever read eagerly.
    options: lists::Options,
    needs_scores: bool,
    open: Option<List>,
}

impl ListFiles {
    pub fn new(files: Vec<Source>, options: lists::Options, needs_scores: bool) -> ListFiles {
        ListFiles { files: files.into(), options, needs_scores, open: None }
    }
}

impl Feed for ListFiles {
    type Batch = Entries;

    /// A file that cannot be read is reported, and the next one is tried.
    fn fill(&mut self, batch: &mut Entries) -> Result<bool> {
        batch.clear();
        loop {
            if let Some(list) = &mut self.open {
                match list.next_entries() {
                    Ok(Some(entries)) => {
                        batch.append(entries)?;
                        if self.needs_scores {
                            require_scores(batch).map_err(|error| error.at(list.name()))?;
                        }
                        return Ok(true);
                    }
                    Ok(None) => {}
                    Err(error) => messages::error(error),
                }
                self.open = None;
            }
            let Some(file) = self.files.pop_front() else { return Ok(false) };
            let eager = self.options.eager && file == Source::Stdin;
            self.open = List::open(&file, lists::Options { eager, ..self.options })
                .map_err(messages::error)
                .ok();
        }
    }
}
