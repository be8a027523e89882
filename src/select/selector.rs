//! `wordfilter`'s query: the records that pass.

use super::{Criteria, Labeller, Order};
use crate::{
    error::Result,
    meaning::Relation,
    query::{Finding, Query, Rank, Sink},
    stream::{Batch, Fields, Record},
};

pub struct Selector {
    pub tests: Criteria,
    pub relation: Option<Relation>,
    pub fields: Fields,
    /// One passing field is enough.
    pub any: bool,
    pub invert: bool,
    pub measure: Option<Order>,
    pub label: Option<Labeller>,
}

impl Query for Selector {
    type Batch = Batch;
    type Scratch = Vec<u8>;

    fn answer(&self, batch: &Batch, buffer: &mut Vec<u8>, sink: &mut dyn Sink) -> Result {
        batch.for_each(|record| {
            if self.passes(record, buffer)? == self.invert {
                return Ok(());
            }
            let rank = match &self.measure {
                Some(measure) => measure.rank(&self.fields.words(record.line)?, buffer),
                None => Rank::default(),
            };
            let label = match (&self.label, &self.fields.named) {
                (Some(labeller), Some(_)) => {
                    Some(labeller.write(&self.fields.words(record.line)?, buffer))
                }
                (Some(labeller), None) => Some(labeller.write(&[record.word], buffer)),
                (None, _) => None,
            };
            sink.put(Finding { label, rank, ..Finding::record(record.line) })
        })
    }
}

impl Selector {
    #[inline]
    fn passes(&self, record: Record, buffer: &mut Vec<u8>) -> Result<bool> {
        let (mut all_pass, mut one_passes) = (true, false);
        let mut test = |word| {
            let passes = self.tests.passes(word, buffer);
            (all_pass, one_passes) = (all_pass && passes, one_passes || passes);
        };
        match self.fields.named {
            Some(_) => self.fields.select(record.line, test)?,
            None => test(record.word),
        }
        let passes = if self.any { one_passes } else { all_pass };
        let Some(relation) = self.relation else { return Ok(passes) };
        let [first, second] = self.fields.pair(record.line)?;
        Ok(passes && self.tests.wordnet.relates(relation, first, second))
    }
}
