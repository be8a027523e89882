//! `wordfilter`'s query: the records that pass.

use super::{Criteria, Labeller, Order};
use crate::{
    error::Result,
    lexicon::LookupBuffers,
    meaning::Relation,
    query::{Finding, Query, Sink},
    stream::{Batch, Record},
    table::Lines,
};

pub struct Selector {
    pub criteria: Criteria,
    pub relation: Option<Relation>,
    /// One passing field is enough.
    pub any: bool,
    pub invert: bool,
    pub order: Option<Order>,
    pub labeller: Option<Labeller>,
}

impl Query for Selector {
    type Batch = Batch;
    type Scratch = (Vec<u8>, Lines, LookupBuffers);

    fn answer(
        &self,
        batch: &Batch,
        (buffer, folded, lookups): &mut Self::Scratch,
        sink: &mut dyn Sink,
    ) -> Result {
        if let Some(lexicon) = self.criteria.first_lexicon() {
            lexicon.warm(lexicon.folding().folded(batch.words(), folded), lookups);
        }
        batch.for_each(|record| {
            if self.passes(record, buffer)? == self.invert {
                return Ok(());
            }
            let rank = self
                .order
                .as_ref()
                .map(|order| order.rank(record.fields(), &self.criteria, buffer));
            let label =
                self.labeller.as_ref().map(|labeller| labeller.write(record.tested(), buffer));
            sink.put(Finding {
                label,
                rank: rank.unwrap_or_default(),
                ..Finding::record(record.line)
            })
        })
    }

    fn advise(&self) {
        self.criteria.advise();
    }
}

impl Selector {
    #[inline]
    fn passes(&self, record: Record, buffer: &mut Vec<u8>) -> Result<bool> {
        let (mut words, test) = (record.tested(), |word| self.criteria.passes(word, buffer));
        let passes = if self.any { words.any(test) } else { words.all(test) };
        let Some(relation) = self.relation else { return Ok(passes) };
        let [first, second] = record.pair("--relation")?;
        Ok(passes && self.criteria.wordnet.relates(relation, first, second))
    }
}
