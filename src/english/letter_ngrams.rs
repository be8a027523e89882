//! How much a word is spelled like the dictionary's, by its runs of three letters.

use std::hint::select_unpredictable;

use bstr::ByteSlice;

use super::{Cost, TENFOLD};
use crate::{letters::letters, lexicon::Lexicon};

/// So many of the dictionary's words are counted.
const SAMPLE: usize = 30_000;
const CLASSES: usize = 64;
/// The class of what is before and after a word.
const EDGE: usize = 0;
const START: usize = EDGE * CLASSES + EDGE;
/// What follows one letter weighs as much as so many sightings of two.
const PRIOR: f64 = 20.0;
/// Costs are kept in steps of this.
const STEP: Cost = TENFOLD / 32;

/// How often each class follows.
type Counts = [u32; CLASSES];

/// By two letters, the cost of each that may follow.
pub struct LetterNgrams(Vec<[u8; CLASSES]>);

impl LetterNgrams {
    pub fn of(lexicon: &Lexicon) -> LetterNgrams {
        // One alphabet uses a quarter of the pairs at most.
        let mut after_two: Vec<Option<Box<Counts>>> = vec![None; CLASSES * CLASSES];
        let mut note = |two: usize, next: usize| {
            after_two[two].get_or_insert_with(|| Box::new([0; CLASSES]))[next] += 1;
        };
        for (ascii, other) in lexicon.sample(SAMPLE).ascii_runs() {
            let mut two = START;
            for &byte in ascii {
                let (next, is_end) = (usize::from(byte % 32), byte == b'\n');
                note(two, select_unpredictable(is_end, EDGE, next));
                two = select_unpredictable(is_end, START, two % CLASSES * CLASSES + next);
            }
            other.inspect(|word| for_each_run(word, &mut note));
        }
        let mut after_one = [[0; CLASSES]; CLASSES];
        for (two, counts) in after_two.iter().enumerate() {
            let sums = after_one[two % CLASSES].iter_mut();
            sums.zip(counts.iter().flat_map(|all| **all)).for_each(|(sum, count)| *sum += count);
        }
        let shares = |counts: &Counts, prior: &[f64; CLASSES]| {
            let total = f64::from(counts.iter().sum::<u32>()) + PRIOR;
            std::array::from_fn(|next| (f64::from(counts[next]) + PRIOR * prior[next]) / total)
        };
        let costs = |shares: [f64; CLASSES]| {
            // Most classes are never seen, and so have the same share as the one before.
            let mut last = (0.0, 0);
            shares.map(|share| {
                if share != last.0 {
                    last = (share, (-libm::log10(share) * (TENFOLD / STEP) as f64) as u8);
                }
                last.1
            })
        };
        let after_one: Vec<[f64; CLASSES]> = after_one
            .iter()
            .map(|counts| shares(counts, &[1.0 / CLASSES as f64; CLASSES]))
            .collect();
        let unseen: Vec<[u8; CLASSES]> = after_one.iter().copied().map(costs).collect();
        let row = |(two, counts): (usize, &Option<Box<Counts>>)| match counts {
            None => unseen[two % CLASSES],
            Some(counts) => costs(shares(counts, &after_one[two % CLASSES])),
        };
        LetterNgrams(after_two.iter().enumerate().map(row).collect())
    }

    #[inline]
    pub fn cost(&self, word: &[u8]) -> Cost {
        let mut steps = 0;
        for_each_run(word, |two, next| steps += Cost::from(self.0[two][next]));
        steps * STEP
    }

    /// No word that starts so costs less.
    pub fn cost_of_start(&self, start: &[u8]) -> Cost {
        let (mut steps, mut last) = (0, 0);
        for_each_run(start, |two, next| {
            steps += std::mem::replace(&mut last, Cost::from(self.0[two][next]))
        });
        steps * STEP
    }

    /// The cost of each start of `word` as a whole word, letter by letter.
    pub fn costs_of_starts(&self, word: &[u8]) -> impl Iterator<Item = Cost> {
        letters(word).scan((START, 0), |(two, steps), letter| {
            for class in letter.chars().map(class_of) {
                *steps += Cost::from(self.0[*two][class]);
                *two = *two % CLASSES * CLASSES + class;
            }
            Some((*steps + Cost::from(self.0[*two][EDGE])) * STEP)
        })
    }
}

/// Five bits tell the letters of most alphabets apart, and are blind to the case of Latin and Cyrillic.
#[inline]
fn class_of(letter: char) -> usize {
    letter as usize % 32 + if letter.is_ascii() { 0 } else { 32 }
}

#[inline]
fn for_each_run(word: &[u8], mut visit: impl FnMut(usize, usize)) {
    let mut two = START;
    let mut next = |class: usize| {
        visit(two, class);
        two = two % CLASSES * CLASSES + class;
    };
    match word.is_ascii() {
        true => word.iter().for_each(|&byte| next(usize::from(byte % 32))),
        false => word.chars().map(class_of).for_each(&mut next),
    }
    next(EDGE);
}
