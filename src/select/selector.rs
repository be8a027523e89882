//! `wordfilter`'s query: the records that pass.

use super::{Criteria, Labeller, Order};
use crate::{
    error::Result,
    lexicon::LookupBuffers,
    meaning::Relation,
    query::{Finding, Query, Sink},
    stream::{Batch, Record, messages},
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
    type Scratch = ([Vec<u8>; 2], [Lines; 2], LookupBuffers);

    fn answer(
        &self,
        batch: &Batch,
        ([field, buffer], [folded, passed], lookups): &mut Self::Scratch,
        sink: &mut dyn Sink,
    ) -> Result {
        let keys = self.criteria.shape.folding.folded(batch.words(), folded);
        let mut are_members = self.criteria.look_up_all(keys, lookups).iter().copied();
        let mut keys = keys.iter();
        passed.clear();
        let outcome = batch.for_each(|record| {
            let key = keys.next().expect("each record has a word");
            if self.passes(record, (key, are_members.next()), field, buffer)? == self.invert {
                return Ok(());
            }
            if self.order.is_none() && self.labeller.is_none() {
                passed.push(record.line);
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
        });
        sink.put_each(None, passed).and(outcome)
    }

    fn advise(&self) {
        match (self.invert, self.relation) {
            (true, _) => {
                messages::if_nothing("every line passes, and -v prints only those that fail")
            }
            (false, Some(_)) => messages::if_nothing(
                "no two words that pass are so related; try --relation similar",
            ),
            (false, None) => {}
        }
        if !self.invert {
            self.criteria.advise();
        }
    }
}

impl Selector {
    /// `key` is the record's folded word, which may have been looked up.
    #[inline]
    fn passes(
        &self,
        record: Record,
        (key, is_member): (&[u8], Option<bool>),
        field: &mut Vec<u8>,
        buffer: &mut Vec<u8>,
    ) -> Result<bool> {
        let (criteria, mut words) = (&self.criteria, record.tested());
        let test =
            |word| criteria.passes(word, criteria.shape.folding.fold_in(word, field), buffer);
        let passes = match record.has_named_fields() {
            true if self.any => words.any(test),
            true => words.all(test),
            false => criteria.passes_given(is_member, record.word, key, buffer),
        };
        let Some(relation) = self.relation else { return Ok(passes) };
        let [first, second] = record.pair("--relation")?;
        Ok(passes && self.criteria.known.relates(relation, first, second))
    }
}
