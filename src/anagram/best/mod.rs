//! The likeliest phrase anagrams, without listing them all.
//!
//! Sets of words are met in rounds, those with the commonest words first. Each is put in its best
//! order and scored, and only the best few are kept.

mod candidates;
mod order;
mod prices;
mod scorer;
mod search;

use self::{candidates::Candidates, scorer::Scorer, search::Search};
use super::{
    SearchOptions,
    phrase::{Flow, Stop, plan::Plan},
    rack::Rack,
};
use crate::{
    english::{Cost, Likelihood, TENFOLD},
    error::{Result, quoted},
    query::{Finding, Progress, Sink},
    stream::{Record, messages},
};

/// With up to so many answers, all are scored.
const ALL_SCORED: usize = 10_000;
/// The best are nearly always among so many with the commonest words, and so many more for each
/// that is wanted.
const ENOUGH: usize = 3000;
const ENOUGH_FOR_EACH: usize = 100;
/// The work, in words tried, after which a round is cut short: about a second's, and more for each
/// answer that is wanted.
const MOST_WORK: usize = 200_000_000;
const WORK_FOR_EACH: usize = 20_000;
/// A search with a given number of words can be finished more often, so it may do so many times that.
const PATIENCE: usize = 16;
const MOST_WIDTH: usize = 32;
/// A step in ordering words is as much work as trying so many.
const STEP_WORK: usize = 5;
const WORK_BETWEEN_PAUSES: usize = 1 << 19;

pub struct BestPhrases<'s> {
    pub plan: &'s Plan<'s>,
    pub options: &'s SearchOptions,
    pub likelihood: &'s Likelihood,
    /// The folded words of the record, and of `--with`.
    pub own_words: &'s [Vec<u8>],
    pub required_keys: &'s [Vec<u8>],
}

impl<'s> BestPhrases<'s> {
    pub fn put(&self, record: Record, rack: Rack, sink: &mut dyn Sink) -> Flow {
        let candidates = Candidates::new(self.plan, &rack, self.likelihood);
        let mut run = Run {
            record,
            sink,
            scorer: Scorer::new(self, &candidates.all),
            wanted: self.options.limit,
            progress: Progress::default(),
            work: 0,
            next_pause: WORK_BETWEEN_PAUSES,
        };
        let search = || Search::new(self.plan, &candidates, rack.clone());
        let is_whole = run.raise_ceiling(search(), self.options.most_words == usize::MAX)?;
        let is_short = |run: &Run| !is_whole && run.progress.found < run.wanted;
        if is_short(&run) {
            run.widen(search())?;
        }
        for answer in run.scorer.top.take() {
            run.sink.put(Finding::words(record.line, &answer.words))?;
        }
        match run.progress.found {
            _ if !is_short(&run) => {}
            0 => return Err(Stop::CutShort),
            found => messages::warn(format_args!(
                "{}: the search is cut short at its limit of work, with {found} found",
                quoted(record.word)
            )),
        }
        Ok(())
    }
}

/// One record's search.
struct Run<'r, 'b, 's> {
    record: Record<'r>,
    sink: &'r mut dyn Sink,
    scorer: Scorer<'b, 's>,
    wanted: usize,
    progress: Progress,
    work: usize,
    next_pause: usize,
}

impl Run<'_, '_, '_> {
    /// Meets the sets of common words first, and says whether it has met all sets.
    fn raise_ceiling(&mut self, mut search: Search, takes_any_number: bool) -> Result<bool> {
        let (wanted, most_work) = (self.wanted, self.most_work());
        let enough = ENOUGH.saturating_add(wanted.saturating_mul(ENOUGH_FOR_EACH));
        let (mut step, mut last_work) = (TENFOLD / 2, 0);
        loop {
            let work_before = self.work;
            let must_end = |work: usize, found: usize| match takes_any_number {
                _ if found > ALL_SCORED.max(wanted) => work > most_work || step == Cost::MAX,
                true if found >= wanted => work > most_work,
                true => work / 2 > most_work,
                false => work / PATIENCE > most_work,
            };
            match self.round(&mut search, step, must_end)? {
                Some(true) => {}
                ended => return Ok(ended.is_some()),
            }
            // Each round does the work of the last again, so it should do two or three times as much.
            let own_work = self.work - work_before;
            step = match own_work / last_work.max(1) {
                // A last round without a ceiling meets the rest, or soon shows that they are many.
                _ if self.progress.found >= enough || self.work > most_work => Cost::MAX,
                ..2 => step.saturating_mul(2),
                2..4 => step,
                _ => (step - step / 3).max(TENFOLD / 16),
            };
            last_work = own_work;
        }
    }

    /// For a rack whose answers all lie too high: tries only the few cheapest words at each step,
    /// and then a few more.
    fn widen(&mut self, mut search: Search) -> Result {
        let most_work = self.work.saturating_add(self.most_work());
        self.scorer.meets_sets_again = true;
        for width in 2..MOST_WIDTH {
            search.start_again(width);
            if self.round(&mut search, Cost::MAX, |work, _| work > most_work)?.is_none() {
                break;
            }
        }
        Ok(())
    }

    /// Says whether any set may be left; or `None` if the round `must_end`, given the work so far and
    /// the number of answers.
    fn round(
        &mut self,
        search: &mut Search,
        step: Cost,
        must_end: impl Fn(usize, usize) -> bool,
    ) -> Result<Option<bool>> {
        let outcome = search.round(step, &mut |tried, set| {
            self.work += tried;
            if let Some(steps) = set.and_then(|set| self.scorer.offer(set)) {
                self.work += STEP_WORK * steps;
                self.progress.found += 1;
            }
            if self.work >= self.next_pause {
                self.next_pause = self.work + WORK_BETWEEN_PAUSES;
                self.progress.still_searching(self.record.word, self.sink)?;
            }
            if must_end(self.work, self.progress.found) { Err(Stop::Enough) } else { Ok(()) }
        });
        match outcome {
            Err(Stop::Failed(error)) => Err(error),
            other => Ok(other.ok()),
        }
    }

    fn most_work(&self) -> usize {
        MOST_WORK.saturating_add(self.wanted.saturating_mul(WORK_FOR_EACH))
    }
}
