//! Guessing how an unknown word sounds, from the known words that it is made of.
//!
//! Each step (an ending, a prefix, a compound) has a cost that stands for how often it misleads,
//! and the cheapest derivation wins.

mod affixes;
pub mod elision;
pub mod final_e;

use self::affixes::{Ending, Prefix};
use super::{Phone, PronouncingDictionary, arpabet};

const LONGEST_WORD: usize = 48;
const SHORTEST_STEM: usize = 3;
const MOST_STEPS: usize = 3;
/// Dearer derivations are wrong too often to be worth their coverage.
const HIGHEST_COST: u32 = 8;
const LARGE_DICTIONARY: usize = 5000;
const COMPOUND_COST: u32 = 5;
const MOST_PRONUNCIATIONS: usize = 4;

/// The ways to say one word.
pub type Sounds = Vec<Vec<Phone>>;

pub struct Guesser {
    endings: Vec<Ending>,
    prefixes: Vec<Prefix>,
}

struct Guess {
    cost: u32,
    sounds: Sounds,
}

impl Guesser {
    pub fn new() -> Guesser {
        Guesser { endings: affixes::endings(), prefixes: affixes::prefixes() }
    }

    /// The likely pronunciations of a folded word that `dictionary` lacks.
    pub fn guess(&self, word: &[u8], dictionary: &PronouncingDictionary) -> Option<Sounds> {
        if word.len() > LONGEST_WORD || !word.iter().all(u8::is_ascii_lowercase) {
            return None;
        }
        let mut search = Search { rules: self, dictionary, key: Vec::new() };
        Some(search.derive(word, MOST_STEPS, HIGHEST_COST)?.sounds)
    }
}

struct Search<'a> {
    rules: &'a Guesser,
    dictionary: &'a PronouncingDictionary,
    key: Vec<u8>,
}

impl Search<'_> {
    fn known(&mut self, word: &[u8]) -> Option<Guess> {
        let entry = self.dictionary.find_spelling(word, &mut self.key)?;
        let sounds = self.dictionary.sounds(entry).take(MOST_PRONUNCIATIONS);
        // An entry with more vowels than letters for them is spelled out, like "abc".
        let vowel_letters = word.iter().filter(|letter| b"aeiouy".contains(letter)).count();
        let is_spoken = |phones: &&[Phone]| {
            let vowels = phones.iter().filter(|&&phone| arpabet::is_vowel(phone)).count();
            vowels <= vowel_letters + usize::from(word.ends_with(b"m") && vowel_letters > 0)
        };
        let sounds: Vec<_> = sounds.filter(is_spoken).map(<[Phone]>::to_vec).collect();
        // In a large dictionary a short piece is often found by accident, as a name.
        let mut has_form = |ending: &&[u8]| {
            let form =
                [word.strip_suffix(b"e").filter(|_| ending.len() > 1).unwrap_or(word), ending]
                    .concat();
            self.dictionary.find_spelling(&form, &mut self.key).is_some()
        };
        let cost = match word.len() {
            _ if self.dictionary.words().len() < LARGE_DICTIONARY => 0,
            length @ ..=4 => {
                let forms =
                    [&b"s"[..], b"ed", b"y"].iter().filter(|ending| has_form(ending)).count();
                (if length == 4 { 3u32 } else { 4 }).saturating_sub(forms as u32)
            }
            _ => 0,
        };
        (!sounds.is_empty()).then_some(Guess { cost, sounds })
    }

    /// A known word, or else one derived in up to `steps` steps.
    fn stem(&mut self, word: &[u8], steps: usize, budget: u32) -> Option<Guess> {
        if word.len() < SHORTEST_STEM {
            return None;
        }
        self.known(word).or_else(|| self.derive(word, steps, budget)).filter(|g| g.cost <= budget)
    }

    fn derive(&mut self, word: &[u8], steps: usize, mut budget: u32) -> Option<Guess> {
        let steps = steps.checked_sub(1)?;
        let (rules, mut best) = (self.rules, None);
        let mut offer = |cost: u32,
                         stem: Option<Guess>,
                         budget: &mut u32,
                         say: &dyn Fn(&[Phone]) -> Option<Vec<Phone>>| {
            let Some(stem) = stem else { return };
            let sounds: Vec<_> = stem.sounds.iter().filter_map(|phones| say(phones)).collect();
            if !sounds.is_empty() {
                *budget = (cost + stem.cost).saturating_sub(1);
                best = Some(Guess { cost: cost + stem.cost, sounds });
            }
        };
        for ending in rules.endings.iter().filter(|ending| ending.may_end(word)) {
            for (stem, cost) in ending.stems(word) {
                // What follows from a longer word is trusted only if that word is known.
                let steps =
                    if stem.len() >= word.len() && !ending.is_respelling() { 0 } else { steps };
                let stem = budget.checked_sub(cost).and_then(|left| self.stem(&stem, steps, left));
                offer(cost, stem, &mut budget, &|phones| ending.attach(phones));
            }
        }
        for prefix in rules.prefixes.iter().filter(|p| p.letters.as_bytes().first() == word.first())
        {
            let Some(rest) = word.strip_prefix(prefix.letters.as_bytes()) else { continue };
            let stem =
                budget.checked_sub(prefix.cost).and_then(|left| self.stem(rest, steps, left));
            offer(prefix.cost, stem, &mut budget, &|phones| Some(prefix.attach(phones)));
        }
        for (head, tail) in (SHORTEST_STEM..word.len()).rev().map(|at| word.split_at(at)) {
            if budget < COMPOUND_COST {
                break;
            }
            let Some(head) = self.known(head) else { continue };
            let cost = COMPOUND_COST + head.cost;
            let tail =
                budget.checked_sub(cost).and_then(|left| self.stem(tail, steps.min(1), left));
            offer(cost, tail, &mut budget, &|tail| {
                Some([&head.sounds[0][..], &affixes::demoted(tail)].concat())
            });
        }
        best
    }
}
