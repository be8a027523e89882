//! The queries of `--list` and `--solve`, and how an answer is shown.

use std::ops::Range;

use super::{Answers, Closeness, Question};
use crate::{
    error::{Error, Result},
    letters::Folding,
    meaning::{Clue, Definitions, Weights},
    query::{Finding, Query, Sink},
    stream::Portion,
};

/// What goes with each answer.
pub struct Report {
    pub has_labels: bool,
    pub definitions: Option<Definitions>,
}

impl Report {
    /// Puts `record`, with the `answer` after it unless that is the record's own word.
    pub(super) fn put(
        &self,
        record: &[u8],
        answer: &[u8],
        is_appended: bool,
        clue: &Clue,
        closeness: Closeness,
        sink: &mut dyn Sink,
    ) -> Result {
        let label = self.has_labels.then(|| closeness.label());
        let mut words = Vec::from_iter(is_appended.then_some(answer));
        if let Some((part, definition)) =
            self.definitions.as_ref().and_then(|all| all.for_clue(answer, clue))
        {
            words.extend([part.name().as_bytes(), definition]);
        }
        sink.put(Finding {
            label: label.as_deref().map(str::as_bytes),
            record,
            words: &words,
            rank: closeness.rank(),
        })
    }

    /// Puts the answers to `question`: after its `record` if it has one, or else by themselves.
    fn put_answers(
        &self,
        answers: &Answers,
        question: &Question,
        record: Option<&[u8]>,
        sink: &mut dyn Sink,
    ) -> Result {
        // A clue that cannot be read must not cost a puzzle the others.
        let found = answers
            .find(question, Weights::fitted(question.length().is_some()))
            .map_err(Error::limit)?;
        found.best.iter().try_for_each(|&(id, score)| {
            let (entry, closeness) = (found.spelling(id), Closeness::of_score(score));
            self.put(record.unwrap_or(entry), entry, record.is_some(), &found.clue, closeness, sink)
        })
    }
}

/// Its one batch is the whole dictionary.
pub struct Listing {
    pub answers: Answers,
    pub question: Question,
    pub report: Report,
}

impl Query for Listing {
    type Batch = Range<usize>;
    type Scratch = ();
    const USES_THREADS: bool = false;

    fn answer(&self, _: &Range<usize>, (): &mut (), sink: &mut dyn Sink) -> Result {
        self.report.put_answers(&self.answers, &self.question, None, sink)
    }
}

/// Each record is a clue, and gets its answers appended.
pub struct Solver {
    pub answers: Answers,
    pub folding: Folding,
    pub report: Report,
}

impl Query for Solver {
    type Batch = Portion;
    type Scratch = ();

    fn answer(&self, portion: &Portion, (): &mut (), sink: &mut dyn Sink) -> Result {
        portion.for_each(|record| {
            let question = Question::of_record(record, self.folding);
            self.report.put_answers(&self.answers, &question, Some(record.line), sink)
        })
    }
}
