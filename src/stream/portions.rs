//! Input for a query whose every record is long work, so that threads can share even one batch.

use std::{ops::Range, sync::Arc};

use super::{Batch, Feed, Input, Record};
use crate::error::Result;

const RECORDS: usize = 8;

pub struct Portions {
    input: Input,
    rest: Portion,
}

/// A few records of a batch.
#[derive(Default)]
pub struct Portion {
    batch: Arc<Batch>,
    rows: Range<usize>,
}

impl Portions {
    pub fn of(input: Input) -> Portions {
        Portions { input, rest: Portion::default() }
    }
}

impl Feed for Portions {
    type Batch = Portion;

    fn fill(&mut self, portion: &mut Portion) -> Result<bool> {
        if self.rest.rows.is_empty() {
            let mut batch = Batch::default();
            if !self.input.fill(&mut batch)? {
                return Ok(false);
            }
            self.rest = Portion { rows: 0..batch.records().len(), batch: Arc::new(batch) };
        }
        let Portion { batch, rows } = &mut self.rest;
        *portion =
            Portion { batch: batch.clone(), rows: rows.start..rows.end.min(rows.start + RECORDS) };
        rows.start = portion.rows.end;
        Ok(true)
    }
}

impl Portion {
    /// As [`Batch::for_each`].
    pub fn for_each(&self, mut visit: impl FnMut(Record) -> Result) -> Result {
        let mut rows = 0..;
        self.batch.for_each(|record| match rows.next() {
            Some(row) if self.rows.contains(&row) => visit(record),
            _ => Ok(()),
        })
    }
}
