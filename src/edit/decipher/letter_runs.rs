//! How likely each letter is after three others, in running text without its spaces.

use std::cmp::Reverse;

use super::{
    cryptogram::{Letter, MOST_LETTERS},
    shapes::PlainWords,
};
use crate::letters::letters;

/// The text that is counted has so many words, of the built-in ones from so many.
const SAMPLE: usize = 300_000;
const VOCABULARY: usize = 20_000;
/// The commonest letters have a class each, and any others share the last.
const CLASSES: usize = 32;
const RUN: u32 = 4;
/// What follows a shorter run weighs as much as so many sightings of a longer one.
const PRIOR: f32 = 8.0;
/// Costs are kept in steps of which a tenfold has so many.
pub const STEPS: u32 = 32;

pub struct LetterRuns {
    /// The letters that occur, commonest first.
    pub letters: Vec<Letter>,
    classes: [u8; MOST_LETTERS],
    /// By the classes of a run, as the digits of a number.
    costs: Vec<u8>,
}

impl LetterRuns {
    pub fn of(words: &PlainWords) -> LetterRuns {
        let (lexicon, likelihood) = (&*words.lexicon, &words.likelihood);
        let size = if lexicon.is_builtin() { VOCABULARY } else { lexicon.size() };
        let ids = likelihood.likeliest(size, false);
        let sample = likelihood.babble(&ids).take(SAMPLE).flat_map(|id| letters(lexicon.key(id)));
        let numbers = sample.take(10 * SAMPLE).filter_map(|letter| words.number(letter));
        let text = Vec::from_iter(numbers.filter(|&own| usize::from(own) < MOST_LETTERS));

        let mut tally = [0usize; MOST_LETTERS];
        text.iter().for_each(|&letter| tally[usize::from(letter)] += 1);
        let mut letters = Vec::from_iter((0..MOST_LETTERS).filter(|&own| tally[own] > 0));
        letters.sort_by_key(|&letter| Reverse(tally[letter]));
        let mut classes = [CLASSES as u8 - 1; MOST_LETTERS];
        letters.iter().zip(0..CLASSES as u8).for_each(|(&own, class)| classes[own] = class);

        let (mut counts, mut run) = (vec![0u32; CLASSES.pow(RUN)], 0);
        for &letter in &text {
            run = (run * CLASSES + usize::from(classes[usize::from(letter)])) % CLASSES.pow(RUN);
            counts[run] += 1;
        }
        let cost = |share: &f32| (-libm::log10f(*share) * STEPS as f32) as u8;
        let costs = shares(&counts).iter().map(cost).collect();
        LetterRuns {
            letters: letters.into_iter().map(|own| own as Letter).collect(),
            classes,
            costs,
        }
    }

    /// The cost of `text`, with each letter replaced by its own in `plain`.
    #[inline]
    pub fn cost(&self, text: &[Letter], plain: &[Letter]) -> u32 {
        let mut classes = [0; 256];
        classes
            .iter_mut()
            .zip(plain)
            .for_each(|(class, &own)| *class = self.classes[usize::from(own)]);
        let (costs, mut run) = (&self.costs[..CLASSES.pow(RUN)], 0);
        let each = text.iter().map(|&letter| {
            run = (run * CLASSES + usize::from(classes[usize::from(letter)])) % CLASSES.pow(RUN);
            u32::from(costs[run])
        });
        each.enumerate().map(|(at, cost)| if at + 1 < RUN as usize { 0 } else { cost }).sum()
    }
}

/// The share of each run among those with the same start, smoothed by that of the run's end.
fn shares(counts: &[u32]) -> Vec<f32> {
    if counts.len() == 1 {
        return vec![1.0 / CLASSES as f32];
    }
    let mut of_ends = vec![0; counts.len() / CLASSES];
    for same_first in counts.chunks(of_ends.len()) {
        of_ends.iter_mut().zip(same_first).for_each(|(sum, count)| *sum += count);
    }
    let (shorter, mut all) = (shares(&of_ends), Vec::with_capacity(counts.len()));
    let mut priors = shorter.iter().cycle();
    for row in counts.chunks(CLASSES) {
        let total = row.iter().sum::<u32>() as f32 + PRIOR;
        all.extend(
            row.iter().zip(&mut priors).map(|(&own, prior)| (own as f32 + PRIOR * prior) / total),
        );
    }
    all
}
