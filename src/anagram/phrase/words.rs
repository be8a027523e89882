//! From the sets of classes that a search finds to phrases of words.

use std::{array, ops::Range};

use crate::{anagram::plan::Plan, budget::Budget, error::Result, letters::count};

/// Takes each phrase, and `None` now and then to show that the search is alive.
pub type Visit<'v> = &'v mut dyn FnMut(Option<&[&[u8]]>) -> Result;

/// Turns sets of classes into phrases.
pub struct Wording<'p, 'v> {
    plan: &'p Plan<'p>,
    /// The plan's words in the dictionary's order, each with its length.
    spellings: Vec<(&'p [u8], usize)>,
    /// For each of the plan's words, its number among those.
    numbers: Vec<u32>,
    visit: Visit<'v>,
    budget: Budget,
}

impl<'p, 'v> Wording<'p, 'v> {
    pub fn new(plan: &'p Plan<'p>, budget: Budget, visit: Visit<'v>) -> Wording<'p, 'v> {
        let (mut spellings, mut numbers) = (Vec::new(), vec![0; plan.words.len()]);
        let mut in_order = Vec::from_iter(plan.words.iter().copied().zip(0..numbers.len()));
        in_order.sort_unstable();
        for (id, place) in in_order {
            numbers[place] = spellings.len() as u32;
            spellings.push((plan.lexicon.word(id), count(plan.lexicon.key(id))));
        }
        Wording { plan, spellings, numbers, visit, budget }
    }

    /// Visits each way to take one word from each of `classes`, which are in order.
    pub fn found(&mut self, classes: &[usize]) -> Result {
        self.budget.renew();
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

    fn found_few<const N: usize>(&mut self, classes: [usize; N]) -> Result {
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
    ) -> Result {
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
    pub fn worked(&mut self, candidates: usize) -> Result {
        self.budget.spend(candidates + 1, 1)?;
        if self.budget.is_time_to_pause() { (self.visit)(None) } else { Ok(()) }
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
