//! `wordlist`'s query: the entries that pass.

use std::{
    iter,
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
};

use super::{Criteria, Labeller, Order, order::rank_of_entry};
use crate::{
    english::warn_if_foreign,
    error::Result,
    lexicon::Entries,
    query::{Finding, Query, Rank, Sink},
    stream::messages,
    table::Lines,
    tuning,
};

pub struct Lister {
    pub criteria: Criteria,
    /// The least that an entry's own score may be.
    pub min_score: Option<f64>,
    pub order: Option<Order>,
    pub labeller: Option<Labeller>,
    /// Whether an entry's own level or score counts, where it has one.
    pub trusts_entries: bool,
    /// How many entries without either were known, and how many were not.
    pub ranked_as_english: [AtomicUsize; 2],
    pub reads_files: bool,
}

impl Query for Lister {
    type Batch = Entries;
    type Scratch = (Vec<u8>, Lines);

    fn answer(
        &self,
        entries: &Entries,
        (buffer, folded): &mut Self::Scratch,
        sink: &mut dyn Sink,
    ) -> Result {
        let has_tests = !self.criteria.are_none();
        let is_plain = self.min_score.is_none() && self.order.is_none() && self.labeller.is_none();
        if !has_tests && is_plain && tuning::shortcut() {
            return sink.put_each(None, &entries.words);
        }
        let keys = has_tests.then(|| self.criteria.shape.folding.folded(&entries.words, folded));
        for (id, word) in entries.words.iter().enumerate() {
            let scores_enough = self
                .min_score
                .is_none_or(|least| entries.weights.score(id).is_some_and(|own| own >= least));
            if scores_enough
                && keys.is_none_or(|keys| self.criteria.passes(word, keys.get(id), buffer))
            {
                let rank = self.order.as_ref().map_or(Rank::default(), |order| {
                    let own = rank_of_entry(&entries.weights, id).filter(|_| self.trusts_entries);
                    own.unwrap_or_else(|| {
                        let rank = order.rank(iter::once(word), &self.criteria, buffer);
                        self.ranked_as_english[usize::from(rank.has_unknown_word)]
                            .fetch_add(1, Relaxed);
                        rank
                    })
                });
                let label = (self.labeller.as_ref()).map(|labeller| {
                    labeller.write_for_entry(entries, id, self.trusts_entries, buffer)
                });
                sink.put(Finding { label, rank, ..Finding::record(word) })?;
            }
        }
        Ok(())
    }

    fn advise(&self) {
        if let Some(least) = self.min_score {
            messages::if_nothing(format_args!(
                "--min-score leaves out all below {least}; --label score shows the scores"
            ));
        }
        self.criteria.advise();
        if self.reads_files && self.trusts_entries {
            let [known, unknown] =
                self.ranked_as_english.each_ref().map(|count| count.load(Relaxed));
            warn_if_foreign(1.0 - unknown as f64 / (known + unknown).max(1) as f64);
        }
    }
}
