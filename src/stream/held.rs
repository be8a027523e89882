//! The whole input in memory, for the modes in which its own words are the dictionary.

use std::{ops::Range, sync::Arc};

use super::{Batch, Feed, Input, Rows};
use crate::{error::Result, table::Lines};

/// Words, in a `T` that may index them, and the records that they came from.
#[derive(Default)]
pub struct Held<T> {
    pub words: T,
    /// `None` while every record is just its word.
    pub records: Option<Lines>,
}

impl Held<Lines> {
    pub fn read(mut input: Input) -> Result<Held<Lines>> {
        input.is_read_first = true;
        let (mut held, mut batch) = (Held::<Lines>::default(), Batch::default());
        while input.fill(&mut batch)? {
            if held.records.is_some() || batch.records().text() != batch.words().text() {
                held.records.get_or_insert_with(|| held.words.clone()).append(batch.records())?;
            }
            held.words.append(batch.words())?;
        }
        Ok(held)
    }
}

impl<T: AsRef<Lines>> Held<Arc<T>> {
    pub fn records(&self) -> &Lines {
        self.records.as_ref().unwrap_or((*self.words).as_ref())
    }

    /// Gives the records again.
    pub fn replay(self: Arc<Self>) -> Replay<T> {
        Replay { rows: Rows(0..self.records().len()), held: self }
    }
}

pub struct Replay<T> {
    held: Arc<Held<Arc<T>>>,
    rows: Rows,
}

impl<T: AsRef<Lines> + Send + Sync + 'static> Feed for Replay<T> {
    type Batch = Batch;

    fn fill(&mut self, batch: &mut Batch) -> Result<bool> {
        let mut rows = Range::default();
        let has_more = self.rows.fill(&mut rows)?;
        let (records, words) = (self.held.records(), (*self.held.words).as_ref());
        for (to, from) in [(&mut batch.records, records), (&mut batch.words, words)] {
            to.clear();
            to.extend_from(from, rows.clone());
        }
        (batch.block.is_bare, batch.file) = (false, None);
        Ok(has_more)
    }
}
