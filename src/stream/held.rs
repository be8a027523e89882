//! The whole input in memory, for the modes that must see all of it.

use std::{ops::Range, sync::Arc};

use super::{Batch, Feed, Input, Rows};
use crate::{error::Result, table::Lines};

#[derive(Default)]
pub struct Held {
    pub words: Lines,
    /// `None` while every record is just its word.
    pub records: Option<Lines>,
}

impl Held {
    pub fn read(mut input: Input) -> Result<Held> {
        input.is_read_first = true;
        let (mut held, mut batch) = (Held::default(), Batch::default());
        while input.fill(&mut batch)? {
            if held.records.is_some() || batch.records().text() != batch.words().text() {
                held.records.get_or_insert_with(|| held.words.clone()).append(batch.records())?;
            }
            held.words.append(batch.words())?;
        }
        Ok(held)
    }

    /// Gives the records again. `words` may have gone to a new `owner` meanwhile.
    pub fn replay<T: AsRef<Lines>>(records: Option<Lines>, owner: Arc<T>) -> Replay<T> {
        Replay { rows: Rows(0..(*owner).as_ref().len()), records, owner }
    }
}

pub struct Replay<T> {
    records: Option<Lines>,
    owner: Arc<T>,
    rows: Rows,
}

impl<T: AsRef<Lines> + Send + Sync + 'static> Feed for Replay<T> {
    type Batch = Batch;

    fn fill(&mut self, batch: &mut Batch) -> Result<bool> {
        let mut rows = Range::default();
        let has_more = self.rows.fill(&mut rows)?;
        let words = (*self.owner).as_ref();
        let records = self.records.as_ref().unwrap_or(words);
        for (to, from) in [(&mut batch.records, records), (&mut batch.words, words)] {
            to.clear();
            to.extend_from(from, rows.clone());
        }
        (batch.block.is_bare, batch.file) = (false, None);
        Ok(has_more)
    }
}
