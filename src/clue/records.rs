//! The queries that judge each record by itself: against a clue, by its last two words, or to define it.

use super::{Closeness, Question, Report};
use crate::{
    error::Result,
    lexicon::{Allowed, builtin},
    meaning::{Clue, Definitions, Meanings, Profiles, Weights, WordNet},
    query::{Finding, Query, Sink},
    stream::Batch,
    table::{Deferred, Index, Lines, Top},
    tuning,
};

/// It takes about as long to make the profiles of so many words as to index those that are saved.
const FEW_WORDS: usize = 10_000;

pub struct Closest {
    question: Question,
    clue: Clue<'static>,
    allowed: Allowed,
    report: Report,
    wanted: usize,
    saved: Deferred<Saved>,
}

/// The entries of `@all`, whose profiles the build has made.
struct Saved {
    entries: Lines,
    index: Index,
    profiles: Profiles,
}

impl Saved {
    fn load() -> Saved {
        let entries = builtin::ALL.entries(None).words;
        Saved { index: Index::of(&entries), entries, profiles: Profiles::of_all() }
    }
}

impl Closest {
    /// Only the best so many of the findings are `wanted`.
    pub fn new(
        question: Question,
        allowed: Allowed,
        report: Report,
        wanted: usize,
    ) -> Result<Closest> {
        let (length, meanings) = (question.length(), Meanings::builtin());
        let clue =
            Clue::new(&question.text, length, None, Weights::fitted(length.is_some()), meanings)?;
        Ok(Closest { question, clue, allowed, report, wanted, saved: Deferred::new(None) })
    }

    fn scores(&self, words: &Lines) -> Vec<Option<f32>> {
        let is_due = tuning::shortcut() && self.saved.is_due(words.len(), FEW_WORDS);
        let saved = is_due.then(|| self.saved.get(Saved::load));
        let known = Vec::from_iter(words.iter().map(|word| {
            let Saved { entries, index, profiles } = saved?;
            Some((profiles, index.find(entries, word).next()?))
        }));
        let others = words.iter().zip(&known).filter(|(_, known)| known.is_none());
        let (made, mut rows) = (Profiles::new(others.map(|own| own.0), Meanings::builtin()), 0..);
        let score = |known: &Option<_>| {
            let (profiles, row) = known.or_else(|| Some((&made, rows.next()?)))?;
            self.clue.score(profiles, row, None)
        };
        known.iter().map(score).collect()
    }
}

impl Query for Closest {
    type Batch = Batch;
    type Scratch = Vec<u8>;

    fn answer(&self, batch: &Batch, key: &mut Vec<u8>, sink: &mut dyn Sink) -> Result {
        let Closest { question, clue, allowed, report, .. } = self;
        let (mut scores, mut best) =
            (self.scores(batch.words()).into_iter(), Top::new(self.wanted));
        batch.for_each(|record| {
            let score = scores.next().flatten();
            if best.bar().is_some_and(|&bar| Closeness::of_score(score).rank() >= bar)
                || !allowed.has(record.word, key)
                || !question.admits(record.word, question.folding.fold_in(record.word, key))
            {
                return Ok(());
            }
            // A word of the clue is no answer, and so comes last.
            let closeness =
                Closeness::of_score(score.and_then(|own| clue.corrected(own, record.word)));
            best.offer(closeness.rank());
            report.put(record.line, record.word, false, clue, closeness, sink)
        })
    }
}

pub struct Between {
    pub allowed: Allowed,
    pub has_labels: bool,
}

impl Query for Between {
    type Batch = Batch;
    type Scratch = Vec<u8>;

    fn answer(&self, batch: &Batch, key: &mut Vec<u8>, sink: &mut dyn Sink) -> Result {
        batch.for_each(|record| {
            let pair = record.pair("--between")?;
            if !pair.iter().all(|word| self.allowed.has(word, key)) {
                return Ok(());
            }
            let closeness = Closeness(Meanings::builtin().between(pair));
            let label = self.has_labels.then(|| closeness.label());
            let label = label.as_deref().map(str::as_bytes);
            sink.put(Finding { label, rank: closeness.rank(), ..Finding::record(record.line) })
        })
    }
}

pub struct Definer {
    pub wordnet: WordNet,
    pub definitions: Definitions,
    pub allowed: Allowed,
    pub most_senses: usize,
}

impl Query for Definer {
    type Batch = Batch;
    type Scratch = Vec<u8>;

    fn answer(&self, batch: &Batch, key: &mut Vec<u8>, sink: &mut dyn Sink) -> Result {
        batch.for_each(|record| {
            if !self.allowed.has(record.word, key) {
                return Ok(());
            }
            let senses = self.definitions.of(record.word, &self.wordnet);
            senses.iter().take(self.most_senses).try_for_each(|(part, definition)| {
                sink.put(Finding::words(record.line, &[part.name().as_bytes(), definition]))
            })
        })
    }
}
