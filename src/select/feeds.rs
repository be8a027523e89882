//! The entries of `wordlist`'s operands, as they are read.

use std::collections::VecDeque;

use super::require_scores;
use crate::{
    error::Result,
    lexicon::{Entries, EntryBatches, ListName, Offensive},
    lists::{self, List},
    stream::{Feed, Source, messages},
};

pub struct ListBatches {
    names: VecDeque<ListName>,
    /// Only standard input is ever read eagerly.
    options: lists::Options,
    level: Option<u8>,
    pub needs_scores: bool,
    /// See [`Input::is_read_first`](crate::stream::Input::is_read_first).
    pub is_read_first: bool,
    /// These are left out of the built-in lists.
    pub offensive: Option<Offensive>,
    open: Option<OpenList>,
}

impl ListBatches {
    pub fn new(
        mut names: Vec<ListName>,
        options: lists::Options,
        level: Option<u8>,
    ) -> ListBatches {
        names.sort_by_cached_key(|name| !matches!(name, ListName::File(file) if file.is_missing()));
        let (needs_scores, is_read_first, offensive, open) = Default::default();
        ListBatches {
            names: names.into(),
            options,
            level,
            needs_scores,
            is_read_first,
            offensive,
            open,
        }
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
                    EntryBatches::without(
                        list.distinct_entries(self.level),
                        self.offensive.as_ref(),
                    ),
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
