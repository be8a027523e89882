//! The sinks that pass findings on by rank. Ties keep their order.

use super::{Finding, Findings, OwnedFinding, Rank, Sink};
use crate::{
    budget::Budget,
    error::{Error, Result},
    table::Top,
};

/// Holds all findings.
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
        let mut order = Vec::from_iter(0..self.held.len() as u32);
        order.sort_by_cached_key(|&row| self.held.rank(row as usize));
        self.next.put_all(&self.held, Some(&order))?;
        self.next.finish()
    }
}

/// Holds only the best few.
pub struct Best<'a> {
    top: Top<(Rank, u64, OwnedFinding)>,
    seen: u64,
    next: &'a mut dyn Sink,
}

impl<'a> Best<'a> {
    pub fn new(count: usize, next: &'a mut dyn Sink) -> Best<'a> {
        Best { top: Top::new(count), seen: 0, next }
    }

    /// Passes on those that it has, and starts afresh.
    pub fn release(&mut self) -> Result {
        self.top.take().iter().try_for_each(|(.., finding)| finding.put(self.next))
    }
}

impl Sink for Best<'_> {
    fn put(&mut self, finding: Finding) -> Result {
        self.seen += 1;
        if self.top.bar().is_none_or(|(bar, ..)| finding.rank < *bar) {
            self.top.offer((finding.rank, self.seen, finding.into()));
        }
        Ok(())
    }

    fn finish(&mut self) -> Result {
        self.release()?;
        self.next.finish()
    }
}

/// For a search of a whole dictionary that prints nothing until it ends. All of it is then one
/// question, with one budget.
pub struct Rationed<'a> {
    pub budget: Budget,
    pub next: &'a mut dyn Sink,
}

impl Sink for Rationed<'_> {
    fn put(&mut self, finding: Finding) -> Result {
        const STEPS_PER_FINDING: u64 = 800;
        match self.budget.spend(1, STEPS_PER_FINDING) {
            Ok(()) => self.next.put(finding),
            Err(error) => self.finish().and(Err(Error::general(error))),
        }
    }

    fn finish(&mut self) -> Result {
        self.next.finish()
    }
}
