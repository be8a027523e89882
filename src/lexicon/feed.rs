//! A dictionary's entries as its lists give them: with repeats, and with the excluded words.

use std::{collections::VecDeque, ops::Range};

use super::{Entries, ListName, Offensive};
use crate::{
    error::{Error, Result},
    lists::{self, List},
    stream::{Feed, Rows},
};

/// Entries that are in memory.
pub struct EntryBatches {
    entries: Entries,
    rows: Rows,
}

impl EntryBatches {
    pub fn new(entries: Entries) -> EntryBatches {
        EntryBatches { rows: Rows(0..entries.len()), entries }
    }

    pub fn without(entries: Entries, offensive: Option<&Offensive>) -> EntryBatches {
        EntryBatches::new(match offensive {
            Some(offensive) => offensive.strip(entries),
            None => entries,
        })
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

pub struct EntryFeed {
    names: VecDeque<ListName>,
    level: Option<u8>,
    reading: lists::Options,
    /// The file that is being read, and whether it has had an entry.
    open: Option<(List, bool)>,
    builtin: Option<EntryBatches>,
    pub(super) takes_empty_lists: bool,
    /// These are left out of the built-in lists.
    pub(super) offensive: Option<Offensive>,
}

impl EntryFeed {
    pub(super) fn new(names: &[ListName], level: Option<u8>, reading: lists::Options) -> EntryFeed {
        let names = names.iter().cloned().collect();
        EntryFeed {
            names,
            level,
            reading,
            open: None,
            builtin: None,
            takes_empty_lists: false,
            offensive: None,
        }
    }

    pub(super) fn for_each(mut self, mut visit: impl FnMut(&Entries) -> Result) -> Result {
        let mut batch = Entries::default();
        while self.fill(&mut batch)? {
            visit(&batch)?;
        }
        Ok(())
    }
}

impl Feed for EntryFeed {
    type Batch = Entries;

    fn fill(&mut self, batch: &mut Entries) -> Result<bool> {
        loop {
            if let Some(list) = &mut self.builtin {
                if list.fill(batch)? {
                    return Ok(true);
                }
                self.builtin = None;
            }
            if let Some((list, has_entries)) = &mut self.open {
                if batch.read_from(list)? {
                    *has_entries |= !batch.is_empty();
                    return Ok(true);
                }
                if !*has_entries && !self.takes_empty_lists {
                    let cause = "the dictionary is empty: it has no words";
                    return Err(Error::new(cause).at(list.name()));
                }
                self.open = None;
            }
            match self.names.pop_front() {
                None => return Ok(false),
                Some(ListName::File(file)) => {
                    self.open = Some((List::open(&file, self.reading.clone())?, false));
                }
                Some(ListName::Builtin(list)) => {
                    let entries = list.entries(self.level);
                    self.builtin = Some(EntryBatches::without(entries, self.offensive.as_ref()));
                }
            }
        }
    }
}
