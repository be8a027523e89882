//! The sink of `--rank`.

use crate::{
    error::Result,
    query::{Finding, Findings, Sink},
};

/// Holds all findings, and passes them on by rank. Ties keep their order.
pub struct Ranked<'a> {
    held: Findings,
    next: &'a mut dyn Sink,
}

impl<'a> Ranked<'a> {
    pub fn new(next: &'a mut dyn Sink) -> Ranked<'a> {
        Ranked { held: Findings::default(), next }
    }
}

impl Sink for Ranked<'_> {
    fn put(&mut self, finding: Finding) -> Result {
        self.held.put(finding)
    }

    fn finish(&mut self) -> Result {
        let mut rows: Vec<usize> = (0..self.held.len()).collect();
        rows.sort_by_key(|&row| self.held.rank(row));
        self.held.for_each_of(rows, |finding| self.next.put(finding))?;
        self.next.finish()
    }
}
