//! The queries that judge each record by itself: against a clue, by its last two words, or to define it.

use super::{Closeness, Question};
use crate::{
    error::Result,
    lexicon::Allowed,
    meaning::{Definitions, Meanings, Profiles, WordNet},
    query::{Finding, Query, Sink},
    stream::{Batch, Record},
};

fn put(record: Record, closeness: Closeness, has_label: bool, sink: &mut dyn Sink) -> Result {
    let label = has_label.then(|| closeness.label());
    let label = label.as_deref().map(str::as_bytes);
    sink.put(Finding { label, rank: closeness.rank(), ..Finding::record(record.line) })
}

pub struct Closest {
    pub meanings: Meanings,
    pub question: Question,
    pub allowed: Allowed,
    pub has_labels: bool,
}

impl Query for Closest {
    type Batch = Batch;
    type Scratch = Vec<u8>;

    fn answer(&self, batch: &Batch, key: &mut Vec<u8>, sink: &mut dyn Sink) -> Result {
        let Closest { meanings, question: question @ Question { clue, .. }, .. } = self;
        let (profiles, mut rows) = (Profiles::new(batch.words().iter(), meanings), 0..);
        batch.for_each(|record| {
            let score = rows.next().and_then(|row| clue.score(&profiles, row, None));
            // A word of the clue is no answer, and so comes last.
            let corrected = score.and_then(|score| clue.corrected(score, record.word, meanings));
            let is_allowed = self.allowed.has(record.word, key);
            if !is_allowed
                || !question.admits(record.word, question.folding.fold_in(record.word, key))
            {
                return Ok(());
            }
            put(record, Closeness::of_score(corrected), self.has_labels, sink)
        })
    }
}

pub struct Between {
    pub meanings: Meanings,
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
            put(record, Closeness(self.meanings.between(pair)), self.has_labels, sink)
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
