//! What edits spend from a line's budget.

use crate::{budget::Budget, error::Result, table::Distinct};

pub const STEPS_PER_CANDIDATE: u64 = 40;

pub fn new_budget() -> Budget {
    Budget::new("name positions or letters, or pipe one wordedit into another")
}

/// A long candidate counts as several.
#[inline]
pub fn spend(budget: &mut Budget, candidates: usize, bytes: usize) -> Result {
    budget.spend(candidates, STEPS_PER_CANDIDATE * (1 + bytes as u64 / 16))
}

/// Adds `result` unless it is there, and says whether it was new.
#[inline]
pub fn hold(results: &mut Distinct, result: &[u8], budget: &Budget) -> Result<bool> {
    let is_new = results.insert(result);
    budget.hold(results.lines().len(), results.lines().text().len()).map(|()| is_new)
}
