//! Running tests over all the ways to say a phrase at once. Ways that leave the tests in the same
//! states are followed as one case, so the time is linear in the length of the phrase.

use std::ops::Range;

use hashbrown::HashMap;
use regex_automata::util::primitives::StateID;

use super::automaton::Automaton;
use crate::{
    error::{Result, refuse},
    pronunciation::{Inventory, Phone, PronouncedText},
};

/// How many cases there may be, midway through a phrase.
const MOST_CASES: usize = 4096;
const MOST_READINGS: usize = 100_000;

/// One way to say a word, and for each case after the word, the case that it makes before it.
type Step<'a> = (&'a [Phone], Vec<usize>);

/// The tests read from the end, so every case leads to the end of the phrase.
pub struct Lattice<'a> {
    /// By word.
    steps: Vec<Vec<Step<'a>>>,
    /// For each case before the first word.
    passes: Vec<bool>,
}

/// A place in the lattice: the stress digits left of a word, the next word, and the case before that.
type Place = (Vec<u8>, usize, usize);

/// Whether one and the same way to say `pronounced` passes all `tests`.
pub fn one_pronunciation_passes(tests: &[&Automaton], pronounced: &PronouncedText) -> Result<bool> {
    Ok(walk(tests, pronounced, drop)?.contains(&true))
}

/// Gives `keep` each word's steps, from the last word to the first.
fn walk<'a>(
    tests: &[&Automaton],
    pronounced: &'a PronouncedText,
    mut keep: impl FnMut(Vec<Step<'a>>),
) -> Result<Vec<bool>> {
    let mut cases: Vec<Vec<StateID>> = vec![tests.iter().map(|test| test.start).collect()];
    for pronunciations in pronounced.words().rev() {
        let (later, mut numbers) = (std::mem::take(&mut cases), HashMap::new());
        let mut case_before = |phones: &[Phone], states: &Vec<StateID>| {
            let states: Vec<StateID> = tests
                .iter()
                .zip(states)
                .map(|(test, &state)| test.advance(state, phones))
                .collect();
            *numbers.entry(states).or_insert_with_key(|states| {
                cases.push(states.clone());
                cases.len() - 1
            })
        };
        keep(
            pronunciations
                .map(|phones| {
                    (phones, later.iter().map(|states| case_before(phones, states)).collect())
                })
                .collect(),
        );
        if cases.len() > MOST_CASES {
            refuse!(
                "the tests split this phrase's pronunciations into over {MOST_CASES} cases, the limit; try --first"
            );
        }
    }
    Ok(cases
        .iter()
        .map(|states| tests.iter().zip(states).all(|(test, &state)| test.passes_at(state)))
        .collect())
}

impl<'a> Lattice<'a> {
    pub fn new(tests: &[&Automaton], pronounced: &'a PronouncedText) -> Result<Lattice<'a>> {
        let mut steps = Vec::new();
        let passes = walk(tests, pronounced, |own| steps.push(own))?;
        steps.reverse();
        Ok(Lattice { steps, passes })
    }

    /// The different numbers of syllables of the ways that pass: the first way's, and then the
    /// others from the least.
    pub fn syllable_counts(&self, inventory: &Inventory) -> Vec<usize> {
        let mut by_case = vec![SyllableCounts::of(0)];
        for steps in self.steps.iter().rev() {
            let later = std::mem::take(&mut by_case);
            for (phones, cases) in steps {
                let own = inventory.vowels(phones).count();
                for (&case, counts) in cases.iter().zip(&later) {
                    by_case.resize_with(by_case.len().max(case + 1), SyllableCounts::default);
                    by_case[case].add(counts, own);
                }
            }
        }
        let mut all = SyllableCounts::default();
        by_case
            .iter()
            .zip(&self.passes)
            .filter(|(_, passes)| **passes)
            .for_each(|(own, _)| all.add(own, 0));
        let first = all.first;
        first
            .into_iter()
            .chain(all.runs.into_iter().flatten().filter(|&count| Some(count) != first))
            .collect()
    }

    /// Visits each different run of stress digits of the ways that pass. There may be too many to
    /// hold, so they are spelled a digit at a time, from all the places that the digits so far reach.
    pub fn for_each_stress(
        &self,
        inventory: &Inventory,
        mut visit: impl FnMut(&[u8]) -> Result,
    ) -> Result {
        let starts = (0..self.passes.len())
            .filter(|&case| self.passes[case])
            .map(|case| (Vec::new(), 0, case));
        let (mut digits, mut to_do) = (Vec::new(), vec![(0, None, Vec::from_iter(starts))]);
        let mut readings = 0;
        while let Some((length, digit, places)) = to_do.pop() {
            digits.truncate(length);
            digits.extend(digit);
            let (places, is_whole) = self.at_next_digits(places, inventory);
            if is_whole {
                readings += 1;
                if readings > MOST_READINGS {
                    refuse!(
                        "the phrase has over 100,000 patterns of stress, the limit; --first gives one"
                    );
                }
                visit(&digits)?;
            }
            for digit in without_repeats(places.iter().map(|place| place.0[0])).into_iter().rev() {
                let reached = places.iter().filter(|place| place.0[0] == digit);
                to_do.push((
                    digits.len(),
                    Some(digit),
                    reached.map(|(left, word, case)| (left[1..].to_vec(), *word, *case)).collect(),
                ));
            }
        }
        Ok(())
    }

    /// Moves each place on until it has a digit left. Says too whether one reached the end instead.
    fn at_next_digits(&self, mut places: Vec<Place>, inventory: &Inventory) -> (Vec<Place>, bool) {
        let (mut ready, mut is_whole) = (Vec::new(), false);
        while !places.is_empty() {
            for place @ (_, word, case) in
                without_repeats(std::mem::take(&mut places).into_iter()).iter()
            {
                let Some(steps) = self.steps.get(*word).filter(|_| place.0.is_empty()) else {
                    is_whole |= place.0.is_empty();
                    ready.extend((!place.0.is_empty()).then(|| place.clone()));
                    continue;
                };
                for (phones, cases) in steps {
                    let digits = || {
                        inventory
                            .vowels(phones)
                            .map(|vowel| inventory.stress_digit(vowel))
                            .collect()
                    };
                    places.extend(
                        (0..cases.len())
                            .filter(|&later| cases[later] == *case)
                            .map(|later| (digits(), word + 1, later)),
                    );
                }
            }
        }
        (ready, is_whole)
    }
}

/// A set of numbers of syllables. A long line has many, but nearly all in a row.
#[derive(Default)]
struct SyllableCounts {
    first: Option<usize>,
    /// In order, with gaps between them.
    runs: Vec<Range<usize>>,
}

impl SyllableCounts {
    fn of(count: usize) -> SyllableCounts {
        SyllableCounts { first: Some(count), runs: Vec::from_iter(Some(count..count + 1)) }
    }

    /// Adds each of `other`, raised by `more`.
    fn add(&mut self, other: &SyllableCounts, more: usize) {
        self.first = self.first.or(other.first.map(|count| count + more));
        self.runs.extend(other.runs.iter().map(|run| run.start + more..run.end + more));
        self.runs.sort_by_key(|run| run.start);
        self.runs.dedup_by(|next, run| {
            let touches = next.start <= run.end;
            if touches {
                run.end = run.end.max(next.end);
            }
            touches
        });
    }
}

fn without_repeats<T: Clone + Eq + std::hash::Hash>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut seen = hashbrown::HashSet::new();
    items.filter(|item| seen.insert(item.clone())).collect()
}
