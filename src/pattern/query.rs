//! `wordmatch`'s queries: a pattern of one term selects, and one of several transforms.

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
    error::{Error, Result, quoted},
    lexicon::Lexicon,
    query::{Finding, Query, Sink},
    stream::{Batch, Fields},
    table::Lines,
    tuning,
};

pub struct Selection {
    pub pattern: Pattern,
    /// Under `-f`, each named field must match.
    pub fields: Fields,
    pub invert: bool,
}

#[derive(Default)]
pub struct SelectionScratch {
    bindings: Bindings,
    keys: Lines,
    key: Vec<u8>,
}

impl Selection {
    /// Adds to `kept` each of `words` that passes.
    pub fn sift(&self, words: &Lines, scratch: &mut SelectionScratch, kept: &mut Lines) -> Result {
        for word in Word::all(words, self.pattern.folding, &mut scratch.keys) {
            let matches = self.matches(word, &mut scratch.bindings);
            if matches.map_err(|error| error.at(quoted(word.text)))? != self.invert {
                kept.push(word.text);
            }
        }
        kept.check_room(0)
    }

    #[inline]
    fn matches(&self, word: Word, bindings: &mut Bindings) -> Result<bool> {
        bindings.reset(&self.pattern);
        bindings.steps = 0;
        self.pattern.matches(&self.pattern.terms[0], word, bindings).map_err(explain)
    }
}

impl Query for Selection {
    type Batch = Batch;
    type Scratch = SelectionScratch;

    fn answer(&self, batch: &Batch, scratch: &mut SelectionScratch, sink: &mut dyn Sink) -> Result {
        let (SelectionScratch { bindings, keys, key }, folding) = (scratch, self.pattern.folding);
        let mut words = Word::all(batch.words(), folding, keys);
        batch.for_each(|record| {
            let mut passes = true;
            match words.next().filter(|_| self.fields.named.is_none()) {
                Some(word) => passes = self.matches(word, bindings)?,
                None => {
                    for text in self.fields.words(record.line)? {
                        passes &=
                            self.matches(Word::new(text, folding.fold_in(text, key)), bindings)?;
                    }
                }
            }
            if passes == self.invert { Ok(()) } else { sink.put(Finding::record(record.line)) }
        })
    }
}

pub struct TermSearch {
    pattern: Pattern,
    steps: Vec<Step>,
    /// The first so many steps take their terms in the pattern's order, ahead of one that may have
    /// many entries.
    in_order: usize,
    limit: usize,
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
        let steps = plan(&pattern, lexicons).map_err(explain)?;
        let natural = steps.iter().zip(1..).take_while(|(step, term)| step.term == *term).count();
        let last_wide = steps.iter().rposition(|step| !step.is_narrow()).unwrap_or(0);
        Ok(TermSearch { pattern, steps, in_order: natural.min(last_wide), limit })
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
        let TermSearch { ref pattern, ref steps, in_order, limit } = *self;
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
            bindings.reset(pattern);
            state.earlier_steps += mem::take(&mut bindings.steps);
            let mut search = Search { pattern, steps, record, wanted: limit, state, sink };
            match search.run(word, in_order, bindings) {
                Ok(()) | Err(Stop::Enough) => Ok(()),
                Err(stop) => Err(explain(stop)),
            }
        })
    }
}

fn explain(stop: Stop) -> Error {
    match stop {
        Stop::Failed(error) => error,
        _ => Error::new(
            "the search takes over 200 million steps without a result, the limit; give variables \
             lengths, let the terms share variables, or use a smaller list",
        ),
    }
}
