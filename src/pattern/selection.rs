//! `wordmatch`'s query for a pattern of one term, which selects.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::{bindings::Bindings, matcher::Word, syntax::Pattern, word_regex::WordRegex};
use crate::{
    english::Likelihood,
    error::{Result, quoted},
    letters::{Folding, count},
    lexicon::{Allowed, Entries},
    query::{Finding, Query, Sink},
    stream::{Batch, Record, messages},
    table::Lines,
};

/// What a word must match.
pub enum Test {
    Term(Pattern),
    Regex(Box<WordRegex>, Folding),
}

pub struct Selection {
    test: Test,
    folding: Folding,
    invert: bool,
    /// If the dictionary or `--exclude` is a test.
    allowed: Option<Allowed>,
    /// With `--best`, it gives each finding its rank.
    likelihood: Option<Likelihood>,
    /// Whether any word so far was ruled out by its length, and whether any was not.
    lengths_seen: [AtomicBool; 2],
}

#[derive(Default)]
pub struct Scratch {
    bindings: Bindings,
    keys: Lines,
    key: Vec<u8>,
}

impl Selection {
    pub fn new(
        test: Test,
        invert: bool,
        allowed: Option<Allowed>,
        likelihood: Option<Likelihood>,
    ) -> Selection {
        let (Test::Term(Pattern { folding, .. }) | Test::Regex(_, folding)) = test;
        Selection { test, folding, invert, allowed, likelihood, lengths_seen: Default::default() }
    }

    #[inline]
    fn matches(&self, word: Word, bindings: &mut Bindings) -> Result<bool> {
        let is_out = matches!(&self.test, Test::Term(own) if !own.terms[0].may_match(word.key));
        if is_out && self.lengths_seen[1].load(Relaxed) {
            return Ok(false);
        }
        self.try_match(word, bindings)
    }

    fn try_match(&self, word: Word, bindings: &mut Bindings) -> Result<bool> {
        let pattern = match &self.test {
            Test::Term(pattern) => pattern,
            Test::Regex(regex, _) => return Ok(regex.is_match(word.text, word.key)),
        };
        let term = &pattern.terms[0];
        if !self.lengths_seen[1].load(Relaxed) {
            self.lengths_seen[usize::from(term.lengths.contains(count(word.key)))]
                .store(true, Relaxed);
        }
        bindings.reset(pattern);
        pattern.matches(term, word, bindings)
    }

    /// Each field must match. If none does, the pattern may be meant for them all, as one phrase.
    fn matches_fields(
        &self,
        record: Record,
        bindings: &mut Bindings,
        key: &mut Vec<u8>,
    ) -> Result<bool> {
        let mut test =
            |text| self.matches(Word::new(text, self.folding.fold_in(text, key)), bindings);
        let mut matching = 0;
        for field in record.fields() {
            matching += usize::from(test(field)?);
        }
        Ok(matching == record.fields().len() || matching == 0 && test(record.word)?)
    }
}

impl Query for Selection {
    type Batch = Batch;
    type Scratch = Scratch;

    fn answer(&self, batch: &Batch, scratch: &mut Scratch, sink: &mut dyn Sink) -> Result {
        let (Scratch { bindings, keys, key }, folding) = (scratch, self.folding);
        let mut words = Word::all(batch.words(), folding, keys);
        batch.for_each(|record| {
            let word = words.next().expect("each record has a word");
            let passes = match record.has_named_fields() {
                false => self.matches(word, bindings)?,
                true => self.matches_fields(record, bindings, key)?,
            };
            let is_allowed =
                |allowed: &Allowed| record.tested().all(|field| allowed.has(field, key));
            if (passes && self.allowed.as_ref().is_none_or(is_allowed)) == self.invert {
                return Ok(());
            }
            let rank = self.likelihood.as_ref().map(|likelihood| {
                likelihood.rank(record.tested().map(|field| likelihood.text(field, key)))
            });
            sink.put(Finding { rank: rank.unwrap_or_default(), ..Finding::record(record.line) })
        })
    }

    fn advise(&self) {
        if self.lengths_seen.each_ref().map(|seen| seen.load(Relaxed)) == [true, false] {
            messages::if_nothing("no word has the length of the pattern");
        }
    }
}

/// The same query, asked of a dictionary's entries.
pub struct EntrySelection(pub Selection);

impl Query for EntrySelection {
    type Batch = Entries;
    type Scratch = Scratch;

    fn answer(&self, entries: &Entries, scratch: &mut Scratch, sink: &mut dyn Sink) -> Result {
        let EntrySelection(selection) = self;
        for word in Word::all(&entries.words, selection.folding, &mut scratch.keys) {
            match selection.matches(word, &mut scratch.bindings) {
                Ok(matches) if matches == selection.invert => {}
                Ok(_) => sink.put(Finding::record(word.text))?,
                Err(error) => messages::go_on_after(error.at(quoted(word.text)))?,
            }
        }
        Ok(())
    }

    fn advise(&self) {
        self.0.advise();
    }
}
