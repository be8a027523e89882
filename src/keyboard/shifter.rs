//! `qwshift`'s query: the words that a word becomes when it is retyped.

use std::sync::{Arc, OnceLock};

use super::{Retyping, prefixes::Prefixes};
use crate::{
    error::Result,
    lexicon::{Lexicon, WordId},
    query::{Finding, Query, Sink},
    stream::{Batch, Record},
    table::Distinct,
    tuning,
};

/// So many words repay the building of `Prefixes`.
const WORDS_TO_REPAY: usize = 1000;

pub struct Shifter {
    /// There are at most 48.
    retypings: Vec<Retyping>,
    shows_shift: bool,
    /// `None` if results need be neither words nor new.
    lexicon: Option<Arc<Lexicon>>,
    prefixes: OnceLock<Prefixes>,
}

#[derive(Default)]
pub struct Scratch {
    words_seen: usize,
    typed: Vec<u8>,
    keys: [Vec<u8>; 2],
    ids: Vec<WordId>,
    results: Distinct,
}

impl Query for Shifter {
    type Batch = Batch;
    type Scratch = Scratch;

    fn answer(&self, batch: &Batch, scratch: &mut Scratch, sink: &mut dyn Sink) -> Result {
        scratch.words_seen += batch.words().len();
        let mut sieve = self
            .lexicon
            .as_ref()
            .filter(|_| tuning::shortcut_if(scratch.words_seen >= WORDS_TO_REPAY))
            .map(|lexicon| {
                self.prefixes.get_or_init(|| Prefixes::new(lexicon, &self.retypings)).sieve()
            });
        batch.for_each(|record| match sieve.as_mut().map_or(u64::MAX, |sieve| sieve(record.word)) {
            0 => Ok(()),
            open => self.retype(record, open, scratch, sink),
        })
    }
}

impl Shifter {
    pub fn new(
        retypings: Vec<Retyping>,
        shows_shift: bool,
        lexicon: Option<Arc<Lexicon>>,
    ) -> Shifter {
        Shifter { retypings, shows_shift, lexicon, prefixes: OnceLock::new() }
    }

    /// Tries the retypings that have a bit in `open`.
    fn retype(
        &self,
        record: Record,
        mut open: u64,
        scratch: &mut Scratch,
        sink: &mut dyn Sink,
    ) -> Result {
        let Scratch { typed, keys: [key, own_key], ids, results, .. } = scratch;
        results.clear();
        while let Some(retyping) = self.retypings.get(open.trailing_zeros() as usize) {
            open &= open - 1;
            if retyping.apply(record.word, typed).is_none() {
                continue;
            }
            let label = self.shows_shift.then_some(retyping.label.as_bytes());
            let mut put = |word: &[u8]| match label.is_some() || results.insert(word) {
                true => sink.put(Finding { label, ..Finding::words(record.line, &[word]) }),
                false => Ok(()),
            };
            let Some(lexicon) = &self.lexicon else {
                put(typed)?;
                continue;
            };
            let folding = lexicon.folding();
            ids.clear();
            lexicon.spellings(folding.fold_in(typed, key), ids);
            if !ids.is_empty() && folding.fold_in(record.word, own_key) != key {
                ids.iter().try_for_each(|&id| put(lexicon.word(id)))?;
            }
        }
        Ok(())
    }
}
