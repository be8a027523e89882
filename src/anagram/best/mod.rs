//! The likeliest phrase anagrams, without listing them all.
//!
//! Sets of words are met in rounds, those with the commonest words first. Each is put in its best
//! order and scored, and only the best few are kept.

mod candidates;
mod order;
mod prices;
mod scorer;

use self::scorer::Scorer;
use super::{SearchOptions, plan::Plan, rack::Rack, sets::SetSearch};
use crate::{
    budget::Budget,
    english::{Cost, Likelihood, TENFOLD},
    error::{Error, Result, had_enough},
    query::{Finding, Progress, Sink},
    stream::Record,
};

/// With up to so many answers, all are scored.
const ALL_SCORED: usize = 10_000;
/// The best are nearly always among so many with the commonest words, and so many more for each
/// that is wanted.
const ENOUGH: usize = 3000;
const ENOUGH_FOR_EACH: usize = 100;
/// The work, in words tried, after which the answers so far will do: about a second's, and more for
/// each that is wanted.
const EFFORT: u64 = 200_000_000;
const EFFORT_FOR_EACH: u64 = 20_000;
/// A search with a given number of words can be finished more often, so it may do so many times that.
const PATIENCE: u64 = 16;
const WIDEST: usize = 32;
/// A step in ordering words is as much work as trying so many.
const STEP_WORK: u64 = 5;
const BYTES_PER_ANSWER: usize = 200;

pub struct BestPhrases<'s> {
    pub plan: &'s Plan<'s>,
    pub options: &'s SearchOptions,
    pub likelihood: &'s Likelihood,
    /// The folded words of the record, and of `--with`.
    pub own_words: &'s [Vec<u8>],
    pub required_keys: &'s [Vec<u8>],
}

impl<'s> BestPhrases<'s> {
    pub fn put(&self, record: Record, rack: Rack, budget: Budget, sink: &mut dyn Sink) -> Result {
        let candidates = candidates::candidates(self.plan, self.likelihood);
        let items = candidates::priced(&candidates, self.plan, &rack);
        let (scorer, wanted) = (Scorer::new(self, &candidates), self.options.limit);
        let mut rounds =
            Rounds { record, sink, scorer, wanted, progress: Progress::default(), budget };
        let search = || SetSearch::new(self.plan, &items, rack.clone());
        let takes_any_number = self.options.most_words == usize::MAX;
        let outcome = rounds.raise_ceiling(search(), takes_any_number).and_then(|is_whole| {
            if is_whole || rounds.progress.found >= wanted {
                Ok(())
            } else {
                rounds.widen(search())
            }
        });
        for answer in rounds.scorer.top.take() {
            rounds.sink.put(Finding::words(record.line, &answer.words))?;
        }
        outcome
    }
}

/// One record's search.
struct Rounds<'r, 'b, 's> {
    record: Record<'r>,
    sink: &'r mut dyn Sink,
    scorer: Scorer<'b, 's>,
    wanted: usize,
    progress: Progress,
    budget: Budget,
}

impl Rounds<'_, '_, '_> {
    /// Meets the sets of common words first, and says whether it has met all sets.
    fn raise_ceiling(&mut self, mut search: SetSearch, takes_any_number: bool) -> Result<bool> {
        let (wanted, effort) = (self.wanted, self.effort());
        let enough = ENOUGH.saturating_add(wanted.saturating_mul(ENOUGH_FOR_EACH));
        let (mut step, mut last_work) = (TENFOLD / 2, 0);
        loop {
            let work_before = self.budget.spent();
            let must_end = |work: u64, found: usize| match takes_any_number {
                _ if found > ALL_SCORED.max(wanted) => work > effort || step == Cost::MAX,
                true if found >= wanted => work > effort,
                true => work / 2 > effort,
                false => work / PATIENCE > effort,
            };
            match self.round(&mut search, step, must_end)? {
                Some(true) => {}
                ended => return Ok(ended.is_some()),
            }
            // Each round does the work of the last again, so it should do two or three times as much.
            let own_work = self.budget.spent() - work_before;
            step = match own_work / last_work.max(1) {
                // A last round without a ceiling meets the rest, or soon shows that they are many.
                _ if self.progress.found >= enough || self.budget.spent() > effort => Cost::MAX,
                ..2 => step.saturating_mul(2),
                2..4 => step,
                _ => (step - step / 3).max(TENFOLD / 16),
            };
            last_work = own_work;
        }
    }

    /// For a rack whose answers all lie too high: tries only the few cheapest words at each step,
    /// and then a few more.
    fn widen(&mut self, mut search: SetSearch) -> Result {
        let effort = self.budget.spent().saturating_add(self.effort());
        self.scorer.meets_sets_again = true;
        for width in 2..WIDEST {
            search.start_again(width);
            if self.round(&mut search, Cost::MAX, |work, _| work > effort)?.is_none() {
                break;
            }
        }
        if self.progress.found < self.wanted { Err(self.budget.cut_short()) } else { Ok(()) }
    }

    /// Says whether any set may be left; or `None` if the round `must_end`, given the work so far and
    /// the number of answers.
    fn round(
        &mut self,
        search: &mut SetSearch,
        step: Cost,
        must_end: impl Fn(u64, usize) -> bool,
    ) -> Result<Option<bool>> {
        let Rounds { record, sink, scorer, wanted, progress, budget } = self;
        let outcome = search.round(step, &mut |tried, set| {
            budget.spend(tried, 1)?;
            if let Some(steps) = set.and_then(|set| scorer.offer(set)) {
                progress.found += 1;
                budget.spend(steps, STEP_WORK)?;
                let held = progress.found.min(*wanted);
                budget.hold(held, held * BYTES_PER_ANSWER)?;
            }
            progress.show(budget, record.word, *sink)?;
            if must_end(budget.spent(), progress.found) { Err(Error::ENOUGH) } else { Ok(()) }
        });
        Ok((!had_enough(outcome)?).then_some(search.is_partial))
    }

    fn effort(&self) -> u64 {
        EFFORT.saturating_add(EFFORT_FOR_EACH.saturating_mul(self.wanted as u64))
    }
}
