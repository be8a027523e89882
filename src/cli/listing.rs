//! Selecting among a dictionary's entries without indexing them all.

use super::answer;
use crate::{
    error::Result,
    lexicon::{DictionarySpec, Entries},
    query::{Finding, Query, Sink},
    table::Lines,
};

/// Runs a selector that needs no weights with the dictionary as its source. Only the entries that
/// pass are indexed, to drop repeats and excluded words.
pub fn select_from(
    spec: &DictionarySpec,
    selector: impl Query<Batch = Entries>,
    next: &mut dyn Sink,
) -> Result {
    answer(spec.feed(), selector, &mut Listed { spec, passed: Lines::default(), next })
}

struct Listed<'a> {
    spec: &'a DictionarySpec,
    passed: Lines,
    next: &'a mut dyn Sink,
}

impl Sink for Listed<'_> {
    fn put(&mut self, finding: Finding) -> Result {
        self.passed.check_room(finding.record.len())?;
        self.passed.push(finding.record);
        Ok(())
    }

    fn finish(&mut self) -> Result {
        let passed = self.spec.index(Entries::of(std::mem::take(&mut self.passed)))?;
        self.next.put_each(None, &passed.listed().words)?;
        self.next.finish()
    }
}
