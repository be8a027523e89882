//! Entries in batches, for `wordlist`: from memory, or from files as they are read.

use std::{collections::VecDeque, ops::Range};

use super::require_scores;
use crate::{
    error::Result,
    lexicon::{Entries, ListName},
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

/// The operands of `wordlist`.
pub struct ListBatches {
    names: VecDeque<ListName>,
    /// Only standard input is ever read eagerly.
    options: lists::Options,
    level: Option<u8>,
    pub needs_scores: bool,
    /// See [`Input::is_read_first`](crate::stream::Input::is_read_first).
    pub is_read_first: bool,
    open: Option<OpenList>,
}

impl ListBatches {
    pub fn new(names: Vec<ListName>, options: lists::Options, level: Option<u8>) -> ListBatches {
        let (needs_scores, is_read_first, open) = Default::default();
        ListBatches { names: names.into(), options, level, needs_scores, is_read_first, open }
    }
}

enum OpenList {
    Builtin(&'static str, EntryBatches),
    File(Box<List>),
}

impl Feed for ListBatches {
    type Batch = Entries;

    /// A file that cannot be read is reported, and the next one is tried.
    fn fill(&mut self, batch: &mut Entries) -> Result<bool> {
        loop {
            let (filled, name) = match &mut self.open {
                Some(OpenList::Builtin(name, batches)) => (batches.fill(batch), *name),
                Some(OpenList::File(list)) => (batch.read_from(list), list.name()),
                None => (Ok(false), ""),
            };
            if filled.map_err(messages::error) == Ok(true) {
                if self.needs_scores {
                    require_scores(&batch.weights, batch.len()).map_err(|error| error.at(name))?;
                }
                return Ok(true);
            }
            self.open = match self.names.pop_front() {
                None => break,
                Some(ListName::Builtin(list)) => Some(OpenList::Builtin(
                    list.name,
                    EntryBatches::new(list.distinct_entries(self.level)),
                )),
                Some(ListName::File(file)) => {
                    let eager = self.options.eager && file == Source::Stdin;
                    let checked =
                        if self.is_read_first { Ok(()) } else { file.check_is_not_output() };
                    let list = checked.and_then(|()| {
                        List::open(&file, lists::Options { eager, ..self.options.clone() })
                    });
                    list.map(|list| OpenList::File(Box::new(list))).map_err(messages::error).ok()
                }
            };
        }
        self.open = None;
        Ok(false)
    }
}
