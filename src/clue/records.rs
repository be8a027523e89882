//! The queries that judge each record by itself: against a clue, by its last two words, or to define it.

use super::{Closeness, Question, Report};
use crate::{
    error::Result,
    lexicon::Allowed,
    meaning::{Clue, Definitions, Meanings, Profiles, Weights, WordNet},
    query::{Finding, Query, Sink},
    stream::Batch,
};

pub struct Closest {
    question: Question,
    clue: Clue<'static>,
    allowed: Allowed,
    report: Report,
}

impl Closest {
    pub fn new(question: Question, allowed: Allowed, report: Report) -> Result<Closest> {
        let (length, meanings) = (question.length(), Meanings::builtin());
        let clue =
            Clue::new(&question.text, length, None, Weights::fitted(length.is_some()), meanings)?;
        Ok(Closest { question, clue, allowed, report })
    }
}

impl Query for Closest {
    type Batch = Batch;
    type Scratch = Vec<u8>;

    fn answer(&self, batch: &Batch, key: &mut Vec<u8>, sink: &mut dyn Sink) -> Result {
        let Closest { question, clue, allowed, report } = self;
        let (profiles, mut rows) = (Profiles::new(batch.words().iter(), Meanings::builtin()), 0..);
        batch.for_each(|record| {
            let score = rows.next().and_then(|row| clue.score(&profiles, row, None));
            if !allowed.has(record.word, key)
                || !question.admits(record.word, question.folding.fold_in(record.word, key))
            {
                return Ok(());
            }
            // A word of the clue is no answer, and so comes last.
            let corrected = score.and_then(|score| clue.corrected(score, record.word));
            report.put(record.line, record.word, false, clue, Closeness::of_score(corrected), sink)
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
