//! `wordlist`'s query: the entries that pass.

use super::{Ranker, WordTests, rank::rank_of_entry};
use crate::{
    error::Result,
    lexicon::Entries,
    query::{Finding, Query, Sink},
    tuning,
};

pub struct Lister {
    pub tests: WordTests,
    /// The least that an entry's own score may be.
    pub min_score: Option<f64>,
    pub ranker: Option<Ranker>,
    /// Whether an entry's own level or score is its rank, where it has one.
    pub trusts_entries: bool,
}

impl Query for Lister {
    type Batch = Entries;
    type Scratch = Vec<u8>;

    fn answer(&self, entries: &Entries, buffer: &mut Vec<u8>, sink: &mut dyn Sink) -> Result {
        let has_tests = !self.tests.are_none();
        if !has_tests && self.min_score.is_none() && self.ranker.is_none() && tuning::shortcut() {
            return sink.put_each(None, &entries.words);
        }
        for (id, word) in entries.words.iter().enumerate() {
            let scores_enough = self
                .min_score
                .is_none_or(|least| entries.score(id).is_some_and(|own| own >= least));
            if scores_enough && (!has_tests || self.tests.passes(word, buffer)) {
                let own = || rank_of_entry(entries, id).filter(|_| self.trusts_entries);
                let rank = self
                    .ranker
                    .as_ref()
                    .map(|ranker| own().unwrap_or_else(|| ranker.rank(&[word])));
                sink.put(Finding { rank: rank.unwrap_or_default(), ..Finding::record(word) })?;
            }
        }
        Ok(())
    }
}
