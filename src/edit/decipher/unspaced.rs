//! Solving a cryptogram without word breaks. Runs of letters find most of the key, and the words
//! that the text then splits into settle the rest.

use bstr::ByteSlice;
use hashbrown::HashMap;

use super::{
    cryptogram::{Cryptogram, Letter},
    key::Key,
    letter_runs::{LetterRuns, STEPS},
    shapes::PlainWords,
};
use crate::{
    budget::Budget,
    edit::{
        best_split::{ANY_NUMBER, BestSplits},
        prose::Prose,
    },
    english::Cost,
    error::{Result, refuse},
    random::Random,
};

/// A search by runs tries so many swaps, on at most so many letters of the text.
const SWAPS: u32 = 8000;
const MOST_READ: usize = 600;
/// There are as many searches as read so many letters at each swap, but a short text gets no more.
const LETTERS_IN_ALL: usize = 20_000;
const MOST_SEARCHES: usize = 150;
/// At first a swap may raise the cost by up to a tenfold for so many letters.
const LETTERS_PER_TENFOLD: u32 = 12;
/// So many of the keys that they find are split, and then so many swaps in each round.
const FINALISTS: usize = 6;
const TRIALS: usize = 24;
/// No more letters are split in all, unless more results are asked for.
const MOST_SPLIT: usize = 30_000;

/// The plain letter of each cipher letter, and then those that none stands for.
type Plain = Vec<Letter>;

pub struct Unspaced {
    runs: LetterRuns,
    splits: BestSplits,
}

/// The work on one cryptogram.
struct Solving<'a> {
    solver: &'a Unspaced,
    words: &'a PlainWords,
    cryptogram: &'a Cryptogram,
    layout: Vec<u8>,
    /// The places in a [`Plain`] whose letters may change places. The first of a pair is in the text.
    swaps: Vec<(usize, usize)>,
    /// For each key that has been tried, its cost and its text.
    readings: HashMap<Plain, (Cost, Vec<u8>)>,
}

impl Unspaced {
    pub fn new(words: &PlainWords) -> Unspaced {
        Unspaced {
            runs: LetterRuns::of(words),
            splits: BestSplits::new(true, words.lexicon.clone()),
        }
    }

    /// The plain texts that it has tried, with their costs, in no order.
    pub fn solve(
        &self,
        cryptogram: &Cryptogram,
        known: &Key,
        count: usize,
        words: &PlainWords,
    ) -> Result<Vec<(Cost, Vec<u8>)>> {
        let mut free = self.runs.letters.iter().copied().filter(|own| known.used >> own & 1 == 0);
        let start: Option<Plain> =
            known.plain.iter().map(|own| own.or_else(|| free.next())).collect();
        let Some(mut start) = start else {
            refuse!(
                "it has {} different signs, too many for a simple substitution",
                cryptogram.alphabet.len()
            );
        };
        start.extend(free);
        let is_free = |&at: &usize| known.get(at as Letter).is_none();
        let pairs = |a: usize| (a + 1..start.len()).filter(is_free).map(move |b| (a, b));
        let swaps = (0..known.plain.len()).filter(is_free).flat_map(pairs).collect();
        // Letters that are spaced out may have slashes between their words.
        let layout = bstr::concat(cryptogram.layout.fields()).replace("/", " ").replace("|", " ");
        let mut solving =
            Solving { solver: self, words, cryptogram, layout, swaps, readings: HashMap::new() };
        solving.settle(solving.search_by_runs(&start), count)?;
        Ok(solving.readings.into_values().collect())
    }
}

impl Solving<'_> {
    /// The different keys that the searches end with, best first.
    fn search_by_runs(&self, start: &Plain) -> Vec<Plain> {
        let (all, runs) = (&self.cryptogram.letters, &self.solver.runs);
        let (text, mut random) = (&all[..all.len().min(MOST_READ)], Random::new(Some(1)));
        let searches = (LETTERS_IN_ALL / text.len()).min(MOST_SEARCHES);
        let keys = (0..searches).map(|_| self.anneal(text, start.clone(), &mut random));
        let mut keys = Vec::from_iter(keys.map(|key| (runs.cost(all, &key), key)));
        keys.sort_unstable();
        keys.dedup_by_key(|(cost, _)| *cost);
        keys.into_iter().map(|(_, key)| key).collect()
    }

    /// Takes swaps at random, and at first also those that do some harm.
    fn anneal(&self, text: &[Letter], mut key: Plain, random: &mut Random) -> Plain {
        let hottest = u64::from(STEPS * text.len() as u32 / LETTERS_PER_TENFOLD);
        let mut cost = u32::MAX / 2;
        for left in (0..SWAPS).rev().take_while(|_| !self.swaps.is_empty()) {
            let (a, b) = self.swaps[random.below(self.swaps.len() as u64) as usize];
            let harm = random.below(1 + hottest * u64::from(left) / u64::from(SWAPS)) as u32;
            key.swap(a, b);
            match self.solver.runs.cost(text, &key) {
                new if new <= cost + harm => cost = new,
                _ => key.swap(a, b),
            }
        }
        key
    }

    /// Goes on from the one of `keys` that reads best, by the swaps that the runs mind least.
    fn settle(&mut self, keys: Vec<Plain>, count: usize) -> Result {
        let most = (MOST_SPLIT / self.cryptogram.letters.len()).max(count.min(MOST_SEARCHES));
        let mut best = (Cost::MAX, Plain::new());
        for key in keys.into_iter().take(FINALISTS.max(count).min(most.div_ceil(2))) {
            best = best.min((self.read(&key)?, key));
        }
        loop {
            let swapped = |key: &Plain, &(a, b): &(usize, usize)| {
                let mut key = key.clone();
                key.swap(a, b);
                key
            };
            let (mut swaps, before) = (self.swaps.clone(), best.0);
            let (text, runs) = (&self.cryptogram.letters, &self.solver.runs);
            swaps.sort_by_cached_key(|swap| runs.cost(text, &swapped(&best.1, swap)));
            for swap in swaps.iter().take(TRIALS.max(count)) {
                if self.readings.len() < most {
                    let key = swapped(&best.1, swap);
                    best = best.min((self.read(&key)?, key));
                }
            }
            if best.0 == before {
                return Ok(());
            }
        }
    }

    /// Splits the text that `plain` gives, and says what that costs.
    fn read(&mut self, plain: &Plain) -> Result<Cost> {
        let plain = &plain[..self.cryptogram.alphabet.len()];
        if !self.readings.contains_key(plain) {
            let key = Key { plain: plain.iter().copied().map(Some).collect(), used: 0 };
            let text = key.plain_text(self.cryptogram, &self.layout, self.words);
            let prose = Prose::typed(&text, self.words.lexicon.folding());
            let budget = &mut Budget::new("give a shorter text");
            self.solver.splits.for_each(&prose, ANY_NUMBER, 1, budget, &mut |cost, text| {
                self.readings.insert(plain.to_vec(), (cost, text.concat()));
                Ok(())
            })?;
        }
        Ok(self.readings.get(plain).map_or(Cost::MAX, |&(cost, _)| cost))
    }
}
