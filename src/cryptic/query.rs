//! Each record is a clue, and gets its answers appended.

use super::{evidence::Weights, solver::CrypticSolver};
use crate::{
    clue::Question,
    error::Result,
    letters::Folding,
    query::{Finding, Query, Sink},
    stream::Portion,
};

pub struct Cryptic {
    pub solver: CrypticSolver,
    pub folding: Folding,
    pub shows_clue: bool,
    pub explains: bool,
    pub has_labels: bool,
}

impl Query for Cryptic {
    type Batch = Portion;
    type Scratch = ();

    fn answer(&self, portion: &Portion, (): &mut (), sink: &mut dyn Sink) -> Result {
        portion.for_each(|record| {
            let question = Question::of_record(record, self.folding);
            self.solver.solve(&question, Weights::fitted())?.best.iter().try_for_each(|solution| {
                // No answer is certain, so this rounds down.
                let percent = ((solution.chance * 100.0) as u8).min(99).to_string();
                // The reading has spaces in it, so it is a field even without the clue.
                let mut fields = Vec::from_iter(self.shows_clue.then_some(record.line));
                fields.extend(self.explains.then_some(solution.explanation.as_bytes()));
                fields.push(solution.answer);
                let label = self.has_labels.then_some(percent.as_bytes());
                sink.put(Finding { label, ..Finding::words(fields[0], &fields[1..]) })
            })
        })
    }
}
