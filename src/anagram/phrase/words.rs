//! From the sets of classes that a search finds to phrases of words.

use super::plan::Plan;
use crate::{error::Error, letters::count, lexicon::WordId};

/// Why a search ends early.
pub enum Stop {
    Enough,
    Failed(Error),
}

impl From<Error> for Stop {
    fn from(error: Error) -> Stop {
        Stop::Failed(error)
    }
}

pub type Flow = std::result::Result<(), Stop>;

/// Takes each phrase, and `None` now and then to show that the search is alive.
pub type Visit<'v> = &'v mut dyn FnMut(Option<&[WordId]>) -> Flow;

/// Where a search reports.
pub trait Sets {
    /// `classes` are in order.
    fn found(&mut self, classes: &[usize]) -> Flow;

    /// Counts candidates that were tried, and gives a sign of life after enough of them.
    fn worked(&mut self, candidates: usize) -> Flow;
}

/// So many candidates take a millisecond or so.
pub const WORK_BETWEEN_SIGNS: usize = 1 << 18;

/// Turns sets of classes into phrases.
pub struct Phrases<'p, 'v> {
    plan: &'p Plan<'p>,
    visit: Visit<'v>,
    work: usize,
    picks: Vec<WordId>,
    words: Vec<WordId>,
}

impl<'p, 'v> Phrases<'p, 'v> {
    pub fn new(plan: &'p Plan<'p>, visit: Visit<'v>) -> Phrases<'p, 'v> {
        Phrases { plan, visit, work: 0, picks: Vec::new(), words: Vec::new() }
    }

    fn pick(&mut self, classes: &[usize], first_word: usize) -> Flow {
        let Some((&class, later)) = classes.split_first() else { return self.arrange() };
        let plan = self.plan;
        for (at, &word) in plan.classes[class].words.iter().enumerate().skip(first_word) {
            self.picks.push(word);
            // A class that is taken twice gives "dog god", but not "god dog" as well.
            self.pick(later, if later.first() == Some(&class) { at } else { 0 })?;
            self.picks.pop();
        }
        Ok(())
    }

    fn arrange(&mut self) -> Flow {
        self.words.clone_from(&self.picks);
        self.words.sort_unstable();
        for (at, &length) in self.plan.shape.lengths.iter().enumerate() {
            let mut later = self.words[at..].iter();
            let next = later.position(|&id| count(self.plan.lexicon.key(id)) == length);
            self.words[at..=at + next.expect("the search kept to the lengths")].rotate_right(1);
        }
        (self.visit)(Some(&self.words))?;
        self.worked(16)
    }
}

impl Sets for Phrases<'_, '_> {
    /// Visits each way to take one word from each class.
    fn found(&mut self, classes: &[usize]) -> Flow {
        self.pick(classes, 0)
    }

    #[inline]
    fn worked(&mut self, candidates: usize) -> Flow {
        self.work += candidates + 1;
        if self.work < WORK_BETWEEN_SIGNS {
            return Ok(());
        }
        self.work = 0;
        (self.visit)(None)
    }
}
