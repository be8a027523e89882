//! From the entries that a record's sounds have led to, to its findings.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use hashbrown::HashSet;

use super::{Filter, distance::Distance, runs::RunGraph};
use crate::{
    budget::Budget,
    english::{Likelihood, Phrases},
    error::Result,
    letters::phrase_words,
    lexicon::{Lexicon, WordId},
    pronunciation::{PronouncedText, Pronouncer},
    query::{Finding, Sink},
    range::Range,
    stream::Record,
    table::Lines,
};

/// To test a run and pass it on.
const STEPS_PER_RUN: u64 = 2000;

/// One word or two, and how far they are from the record.
pub type Found = (WordId, Option<WordId>, Distance);

pub struct Results<'a> {
    pub record: Record<'a>,
    pub lexicon: &'a Lexicon,
    pub pronouncer: &'a Pronouncer,
    /// A result must pass it.
    pub filter: &'a Filter,
    /// It learns whether one has failed to.
    pub has_failed: &'a AtomicBool,
    /// So many more may be put.
    pub wanted: usize,
    pub sink: &'a mut dyn Sink,
}

impl Results<'_> {
    /// With a `likelihood`, the closest come first and then the likeliest. Otherwise they come in the
    /// dictionary's order.
    pub fn put_words(&mut self, mut found: Vec<Found>, likelihood: Option<&Likelihood>) -> Result {
        // Most words find only themselves.
        found.retain(|&(first, second, _)| {
            second.is_some() || self.lexicon.word(first) != self.record.word
        });
        found.sort_unstable();
        found.dedup_by_key(|&mut (first, second, _)| (first, second));
        if likelihood.is_some() {
            found.sort_by_key(|&(.., distance)| distance);
        }
        let ids = |&(first, second, _): &Found| [first].into_iter().chain(second);
        let mut key = Vec::new();
        for as_close in found.chunk_by_mut(|a, b| a.2 == b.2) {
            if let Some(likelihood) = likelihood.filter(|_| self.wanted > 0) {
                as_close.sort_by_cached_key(|each| {
                    likelihood.rank(ids(each).map(|id| likelihood.entry(id, &mut key)))
                });
            }
            for each in as_close {
                if self.wanted == 0 {
                    return Ok(());
                }
                self.offer(&Vec::from_iter(ids(each)))?;
            }
        }
        Ok(())
    }

    /// Puts the likeliest runs of so many `words`. With `must_differ`, none may be an exact match.
    pub fn put_runs(
        &mut self,
        runs: &RunGraph,
        words: Range,
        must_differ: bool,
        likelihood: &Likelihood,
    ) -> Result {
        let (graph, mut seen) = (runs.graph(), HashSet::new());
        let budget = &mut Budget::new("ask for fewer words or results");
        let mut phrases = Phrases::new(&graph, likelihood, words, budget)?;
        while self.wanted > 0
            && let Some((_, run)) = phrases.next_phrase()?
        {
            phrases.budget.spend(1, STEPS_PER_RUN)?;
            let (ids, distances): (Vec<WordId>, Vec<_>) =
                run.iter().map(|&word| runs.words[word as usize]).unzip();
            if seen.insert(ids.clone()) && !(must_differ && distances.iter().all(|&own| own == 0)) {
                self.offer(&ids)?;
            }
        }
        Ok(())
    }

    /// With a `likelihood`, the likeliest come first.
    pub fn put_phrases(&mut self, phrases: &Lines, likelihood: Option<&Likelihood>) -> Result {
        let (mut phrases, mut key) = (Vec::from_iter(phrases.iter()), Vec::new());
        if let Some(likelihood) = likelihood {
            phrases.sort_by_cached_key(|own| likelihood.alone(&likelihood.text(own, &mut key)));
        }
        for phrase in phrases {
            if self.wanted > 0 {
                self.put_if_passing(&[phrase])?;
            }
        }
        Ok(())
    }

    fn offer(&mut self, ids: &[WordId]) -> Result {
        let words = Vec::from_iter(ids.iter().map(|&id| self.lexicon.word(id)));
        if self.is_the_record(&words) { Ok(()) } else { self.put_if_passing(&words) }
    }

    fn put_if_passing(&mut self, words: &[&[u8]]) -> Result {
        if !self.filter.is_empty() && !self.passes(&bstr::join(" ", words))? {
            self.has_failed.store(true, Relaxed);
            return Ok(());
        }
        self.wanted -= 1;
        self.sink.put(Finding::words(self.record.line, words))
    }

    fn passes(&self, text: &[u8]) -> Result<bool> {
        let (mut said, inventory) = (PronouncedText::default(), self.pronouncer.inventory());
        Ok(self.pronouncer.pronounce(text, &mut said)
            && self.filter.passes(text, &said, inventory)?)
    }

    /// One entry must have other letters. Several may have the same, with other breaks.
    fn is_the_record(&self, entries: &[&[u8]]) -> bool {
        let fold = |word| self.lexicon.folding().fold(word);
        match entries {
            [only] => fold(only) == fold(self.record.word),
            _ => phrase_words(self.record.word)
                .map(fold)
                .eq(entries.iter().flat_map(|entry| phrase_words(entry)).map(fold)),
        }
    }
}
