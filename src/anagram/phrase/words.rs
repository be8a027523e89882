//! From the sets of classes that a search finds to phrases of words.

use std::{array, mem, ops::Range};

use super::plan::Plan;
use crate::{error::Error, letters::count};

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
pub type Visit<'v> = &'v mut dyn FnMut(Option<&[&[u8]]>) -> Flow;

/// So many candidates take a millisecond or so.
const WORK_BETWEEN_SIGNS: usize = 1 << 18;
/// A search is cut short after so many signs of life without a phrase.
pub const MOST_SIGNS: usize = 16_000;

/// Turns sets of classes into phrases.
pub struct Phrases<'p, 'v> {
    plan: &'p Plan<'p>,
    /// The plan's words in the dictionary's order, each with its length.
    spellings: Vec<(&'p [u8], usize)>,
    /// For each of the plan's words, its number among those.
    numbers: Vec<u32>,
    visit: Visit<'v>,
    work: usize,
    /// How many more signs may pass before a phrase must come.
    signs_left: usize,
}

impl<'p, 'v> Phrases<'p, 'v> {
    pub fn new(plan: &'p Plan<'p>, first_signs: usize, visit: Visit<'v>) -> Phrases<'p, 'v> {
        let (mut spellings, mut numbers) = (Vec::new(), vec![0; plan.words.len()]);
        let mut in_order = Vec::from_iter(plan.words.iter().copied().zip(0..numbers.len()));
        in_order.sort_unstable();
        for (id, place) in in_order {
            numbers[place] = spellings.len() as u32;
            spellings.push((plan.lexicon.word(id), count(plan.lexicon.key(id))));
        }
        Phrases { plan, spellings, numbers, visit, work: 0, signs_left: first_signs }
    }

    /// Visits each way to take one word from each of `classes`, which are in order.
    pub fn found(&mut self, classes: &[usize]) -> Flow {
        self.signs_left = MOST_SIGNS;
        // Most phrases are short, and loops of a known length are unrolled.
        match *classes {
            [a, b] => self.found_few([a, b]),
            [a, b, c] => self.found_few([a, b, c]),
            [a, b, c, d] => self.found_few([a, b, c, d]),
            [a, b, c, d, e] => self.found_few([a, b, c, d, e]),
            _ => {
                let count = classes.len();
                let (picks, words) = (&mut vec![0..0; count], &mut vec![&b""[..]; count]);
                self.pick(classes, picks, &mut vec![0; count], words)
            }
        }
    }

    fn found_few<const N: usize>(&mut self, classes: [usize; N]) -> Flow {
        let picks: &mut [_; N] = &mut array::from_fn(|_| 0..0);
        self.pick(&classes, picks, &mut [0; N], &mut [&b""[..]; N])
    }

    /// The last three are buffers, with room for each class. A pick is the places of the word that
    /// is taken, and of those still to be.
    #[inline(always)]
    fn pick(
        &mut self,
        classes: &[usize],
        picks: &mut [Range<usize>],
        numbers: &mut [usize],
        words: &mut [&'p [u8]],
    ) -> Flow {
        picks.iter_mut().zip(classes).for_each(|(pick, &class)| *pick = self.plan.places(class));
        loop {
            for (number, pick) in numbers.iter_mut().zip(&*picks) {
                *number = self.numbers[pick.start] as usize;
            }
            sort_words(numbers);
            if !self.plan.shape.lengths.is_empty() {
                self.sort_by_lengths(numbers);
            }
            for (word, &number) in words.iter_mut().zip(&*numbers) {
                *word = self.spellings[number].0;
            }
            (self.visit)(Some(words))?;
            self.worked(16)?;

            let has_more = |places: &Range<usize>| places.start + 1 < places.end;
            let Some(turning) = picks.iter().rposition(has_more) else { return Ok(()) };
            picks[turning].start += 1;
            for later in turning + 1..classes.len() {
                // A class that is taken twice gives "dog god", but not "god dog" as well.
                let is_repeat = classes[later] == classes[later - 1];
                picks[later] = match is_repeat {
                    true => picks[later - 1].clone(),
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

    fn sort_by_lengths(&self, numbers: &mut [usize]) {
        for (at, &length) in self.plan.shape.lengths.iter().enumerate() {
            let next = numbers[at..].iter().position(|&number| self.spellings[number].1 == length);
            numbers[at..=at + next.expect("the search kept to the lengths")].rotate_right(1);
        }
    }
}

/// A phrase's few words are in no order that a branch could predict.
#[inline(always)]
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
