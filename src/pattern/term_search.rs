//! `wordmatch`'s query for a pattern of several terms, which transforms.

use std::{mem, sync::Arc};

use super::{
    bindings::Bindings,
    matcher::{Stop, Word},
    plan::{Access, Step, plan},
    search::{Search, State},
    sieve::Sieve,
    syntax::Pattern,
};
use crate::{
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
    /// With `--best`: how many results each record keeps, and each term's measure.
    best: Option<(usize, Vec<Likelihood>)>,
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
        let steps = plan(&pattern, lexicons).map_err(Stop::explain)?;
        let natural = steps.iter().zip(1..).take_while(|(step, term)| step.term == *term).count();
        let last_wide = steps.iter().rposition(|step| !step.is_narrow()).unwrap_or(0);
        Ok(TermSearch { pattern, steps, in_order: natural.min(last_wide), limit, best: None })
    }

    /// Keeps the `count` likeliest results of each record. `lexicons` are those of all the terms.
    pub fn ranked(self, count: usize, lexicons: &[Arc<Lexicon>]) -> TermSearch {
        let measures = lexicons.iter().cloned().map(Likelihood::new).collect();
        TermSearch { best: Some((count, measures)), ..self }
    }

    /// Returns the steps that it took.
    pub(super) fn answer_one(
        &self,
        record: Record,
        scratch: &mut SearchScratch,
        sink: &mut dyn Sink,
    ) -> Result<usize> {
        let (key, SearchScratch { bindings, state, .. }) =
            (self.pattern.folding.fold(record.word), scratch);
        let before = state.earlier_steps + bindings.steps;
        self.search(record, Word::new(record.word, &key), bindings, state, sink)?;
        Ok(state.earlier_steps + bindings.steps - before)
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
        let TermSearch { ref pattern, ref steps, in_order, limit, .. } = *self;
        let measures = self.best.as_ref().map_or(&[][..], |(_, measures)| measures);
        bindings.reset(pattern);
        state.earlier_steps += mem::take(&mut bindings.steps);
        let mut search = Search { pattern, steps, measures, record, wanted: limit, state, sink };
        match search.run(word, in_order, bindings) {
            Ok(()) | Err(Stop::Enough) => Ok(()),
            Err(stop) => Err(stop.explain()),
        }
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
            let Some((count, _)) = self.best else {
                return self.search(record, word, bindings, state, sink);
            };
            let mut best = Best::new(count, sink);
            self.search(record, word, bindings, state, &mut best).and(best.release())
        })
    }
}
