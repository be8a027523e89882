//! From the sets of classes that a search finds to phrases of words.

use std::{mem, ops::Range};

use super::plan::Plan;
use crate::{error::Error, letters::count, lexicon::WordId};

/// Why a search ends early.
pub enum Stop {
    Enough,
    /// It has found nothing for too long.
    CutShort,
    Failed(Error),
}

impl From<Error> for Stop {
    fn from(error: Error) -> Stop {
        Stop::Failed(error)
    }
}

pub type Flow = std::result::Result<(), Stop>;

/// Takes each phrase, and `None` now and then to show that the search is alive.
pub type Visit<'v> = &'v mut dyn FnMut(Option<&[usize]>) -> Flow;

/// So many candidates take a millisecond or so.
const WORK_BETWEEN_SIGNS: usize = 1 << 18;
/// A search is cut short after so many signs of life without a phrase.
pub const MOST_SIGNS: usize = 16_000;

/// Turns sets of classes into phrases.
pub struct Phrases<'p, 'v> {
    plan: &'p Plan<'p>,
    candidates: &'p [WordId],
    /// For each of the plan's words, its number among those.
    numbers: Vec<u32>,
    visit: Visit<'v>,
    work: usize,
    /// How many more signs may pass before a phrase must come.
    signs_left: usize,
    /// For each class of a set: the places of the word that is taken, and of those still to be.
    picks: Vec<Range<usize>>,
    words: Vec<usize>,
}

impl<'p, 'v> Phrases<'p, 'v> {
    pub fn new(
        plan: &'p Plan<'p>,
        candidates: &'p [WordId],
        first_signs: usize,
        visit: Visit<'v>,
    ) -> Phrases<'p, 'v> {
        Phrases {
            plan,
            candidates,
            numbers: plan.words.iter().map(|&id| number_of(id, candidates) as u32).collect(),
            visit,
            work: 0,
            signs_left: first_signs,
            picks: Vec::new(),
            words: Vec::new(),
        }
    }

    /// Visits each way to take one word from each of `classes`, which are in order.
    pub fn found(&mut self, classes: &[usize]) -> Flow {
        self.signs_left = MOST_SIGNS;
        self.picks.clear();
        self.picks.extend(classes.iter().map(|&class| self.plan.places(class)));
        self.words.resize(classes.len(), 0);
        loop {
            self.arrange()?;
            let has_more = |places: &Range<usize>| places.start + 1 < places.end;
            let Some(turning) = self.picks.iter().rposition(has_more) else { return Ok(()) };
            self.picks[turning].start += 1;
            for later in turning + 1..classes.len() {
                // A class that is taken twice gives "dog god", but not "god dog" as well.
                let is_repeat = classes[later] == classes[later - 1];
                self.picks[later] = match is_repeat {
                    true => self.picks[later - 1].clone(),
                    false => self.plan.places(classes[later]),
                };
            }
        }
    }

    /// Counts candidates that were tried, and gives a sign of life after enough of them.
    #[inline]
    pub fn worked(&mut self, candidates: usize) -> Flow {
        self.work += candidates + 1;
        if self.work < WORK_BETWEEN_SIGNS {
            return Ok(());
        }
        let signs = mem::take(&mut self.work) / WORK_BETWEEN_SIGNS;
        self.signs_left = self.signs_left.checked_sub(signs).ok_or(Stop::CutShort)?;
        (self.visit)(None)
    }

    fn arrange(&mut self) -> Flow {
        for (word, pick) in self.words.iter_mut().zip(&self.picks) {
            *word = self.numbers[pick.start] as usize;
        }
        sort_words(&mut self.words);
        for (at, &length) in self.plan.shape.lengths.iter().enumerate() {
            let key = |number: usize| self.plan.lexicon.key(self.candidates[number]);
            let next = self.words[at..].iter().position(|&word| count(key(word)) == length);
            self.words[at..=at + next.expect("the search kept to the lengths")].rotate_right(1);
        }
        (self.visit)(Some(&self.words))?;
        self.worked(16)
    }
}

pub fn number_of(id: WordId, candidates: &[WordId]) -> usize {
    candidates.partition_point(|&other| other < id)
}

/// A phrase's few words are in no order that a branch could predict.
#[inline]
fn sort_words(words: &mut [usize]) {
    let order = |a: usize, b: usize| (a.min(b), a.max(b));
    match words {
        [a, b, c] => {
            let (low, high) = order(*a, *b);
            let (middle, last) = order(high, *c);
            ((*a, *b), *c) = (order(low, middle), last);
        }
        [a, b, c, d] => {
            let (left, right) = (order(*a, *b), order(*c, *d));
            let (low, high) = (order(left.0, right.0), order(left.1, right.1));
            (*a, (*b, *c), *d) = (low.0, order(low.1, high.0), high.1);
        }
        _ => words.sort_unstable(),
    }
}
