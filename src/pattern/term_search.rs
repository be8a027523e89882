//! `wordmatch`'s query for a pattern of several terms, which transforms.

use std::sync::Arc;

use super::{
    bindings::Bindings,
    matcher::Word,
    plan::{Access, Step, plan},
    search::{RecordSearch, State},
    sieve::Sieve,
    syntax::Pattern,
};
use crate::{
    budget::Budget,
    english::Likelihood,
    error::Result,
    lexicon::Lexicon,
    query::{Best, Query, Sink},
    stream::{Batch, Record},
    table::Lines,
    tuning,
};

pub struct TermSearch {
    pattern: Pattern,
    steps: Vec<Step>,
    /// The first so many steps take their terms in the pattern's order, ahead of one that may have
    /// many entries.
    in_order: usize,
    limit: usize,
    /// Each term's measure, if results are to have ranks.
    measures: Vec<Likelihood>,
    /// How many of its likeliest results each record keeps.
    pub best: Option<usize>,
}

impl TermSearch {
    /// `lexicons` are those of the terms after the first.
    pub fn new(
        mut pattern: Pattern,
        lexicons: &[Arc<Lexicon>],
        limit: usize,
    ) -> Result<TermSearch> {
        // No variable is longer than an entry that holds it, however long the record is.
        for (term, lexicon) in pattern.terms[1..].iter_mut().zip(lexicons) {
            term.lengths.max = term.lengths.max.min(lexicon.longest_key());
        }
        pattern.tighten();
        let steps = plan(&pattern, lexicons)?;
        let natural = steps.iter().zip(1..).take_while(|(step, term)| step.term == *term).count();
        let last_wide = steps.iter().rposition(|step| !step.is_narrow()).unwrap_or(0);
        let (in_order, measures) = (natural.min(last_wide), Vec::new());
        Ok(TermSearch { pattern, steps, in_order, limit, measures, best: None })
    }

    /// Gives each result its rank. `lexicons` are those of all the terms.
    pub fn ranked(self, lexicons: &[Arc<Lexicon>]) -> TermSearch {
        TermSearch { measures: lexicons.iter().cloned().map(Likelihood::new).collect(), ..self }
    }

    /// Answers a record that is part of a larger search, whose `budget` pays for it.
    pub(super) fn answer_one(
        &self,
        record: Record,
        SearchScratch { bindings, state, .. }: &mut SearchScratch,
        budget: &mut Budget,
        sink: &mut dyn Sink,
    ) -> Result {
        let (key, before) = (self.pattern.folding.fold(record.word), bindings.budget.spent());
        self.search(record, Word::new(record.word, &key), bindings, state, sink)?;
        budget.spend(1, bindings.budget.spent() - before)
    }

    #[inline]
    fn search(
        &self,
        record: Record,
        word: Word,
        bindings: &mut Bindings,
        state: &mut State,
        sink: &mut dyn Sink,
    ) -> Result {
        let TermSearch { ref pattern, ref steps, in_order, limit, ref measures, .. } = *self;
        bindings.reset(pattern);
        let mut search =
            RecordSearch { pattern, steps, measures, record, wanted: limit, state, sink };
        search.run(word, in_order, bindings)
    }
}

#[derive(Default)]
pub struct SearchScratch {
    bindings: Bindings,
    keys: Lines,
    sieve: Sieve,
    state: State,
}

impl Query for TermSearch {
    type Batch = Batch;
    type Scratch = SearchScratch;

    fn answer(&self, batch: &Batch, scratch: &mut SearchScratch, sink: &mut dyn Sink) -> Result {
        let SearchScratch { bindings, keys, sieve, state } = scratch;
        let TermSearch { pattern, steps, .. } = self;
        let words = Word::all(batch.words(), pattern.folding, keys);
        // The longer a run of letters is, the less often it is a word.
        let lookups = steps.iter().take_while(|step| matches!(step.access, Access::Lookup));
        if let Some(step) = lookups.max_by_key(|step| pattern.terms[step.term].lengths.min)
            && tuning::shortcut()
        {
            sieve.sift(pattern, step, words.clone().map(|word| word.key));
        }
        let mut words = words
            .enumerate()
            .map(|(at, word)| (sieve.passed.get(at) != Some(&false)).then_some(word));
        batch.for_each(|record| {
            let Some(word) = words.next().flatten() else { return Ok(()) };
            let Some(count) = self.best else {
                return self.search(record, word, bindings, state, sink);
            };
            let mut best = Best::new(count, sink);
            self.search(record, word, bindings, state, &mut best).and(best.release())
        })
    }
}
