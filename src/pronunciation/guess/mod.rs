//! Guessing how an unknown word sounds, from the known words that it is made of.
//!
//! Each step (an ending, a prefix, a compound) has a cost that stands for how often it misleads,
//! and the cheapest derivation wins.

mod affixes;
pub mod elision;
pub mod final_e;

use std::array;

use self::affixes::{Ending, Prefix, Respelling};
use super::{Headword, Phone, PronouncingDictionary, arpabet};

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
    /// By a word's last letter: the endings that it may have. Those in one group ask for the same
    /// stems, and none costs less than the first.
    endings: [Vec<Vec<Ending>>; 26],
    /// By its first.
    prefixes: [Vec<Prefix>; 26],
}

struct Guess {
    cost: u32,
    sounds: Sounds,
}

impl Guesser {
    pub fn new() -> Guesser {
        let (endings, prefixes) = (affixes::endings(), affixes::prefixes());
        let groups = || endings.chunk_by(|a, b| a.has_stems_of(b) && a.cost <= b.cost);
        Guesser {
            endings: array::from_fn(|letter| {
                let fits = |last: u8| last == b'a' + letter as u8;
                let own = groups().filter(|group| group[0].letters.bytes().last().is_none_or(fits));
                own.map(<[Ending]>::to_vec).collect()
            }),
            prefixes: array::from_fn(|letter| {
                let fits = |prefix: &&Prefix| prefix.letters.as_bytes()[0] == b'a' + letter as u8;
                prefixes.iter().filter(fits).cloned().collect()
            }),
        }
    }

    /// The likely pronunciations of a folded word that `dictionary` lacks.
    pub fn guess(&self, word: &[u8], dictionary: &PronouncingDictionary) -> Option<Sounds> {
        if word.len() > LONGEST_WORD || !word.iter().all(u8::is_ascii_lowercase) {
            return None;
        }
        Some(Search { rules: self, dictionary }.derive(word, MOST_STEPS, HIGHEST_COST)?.sounds)
    }
}

struct Search<'a> {
    rules: &'a Guesser,
    dictionary: &'a PronouncingDictionary,
}

/// The cheapest guess so far, and the most that another may cost.
struct Best {
    guess: Option<Guess>,
    budget: u32,
}

impl Best {
    fn offer(&mut self, cost: u32, stem: &Guess, say: impl Fn(&[Phone]) -> Option<Vec<Phone>>) {
        let sounds: Sounds = stem.sounds.iter().filter_map(|phones| say(phones)).collect();
        if !sounds.is_empty() {
            self.budget = (cost + stem.cost).saturating_sub(1);
            self.guess = Some(Guess { cost: cost + stem.cost, sounds });
        }
    }
}

impl Search<'_> {
    #[inline]
    fn known(&self, word: &[u8]) -> Option<Guess> {
        self.read_entry(word, self.dictionary.find_lower_case(word)?)
    }

    fn read_entry(&self, word: &[u8], entry: Headword) -> Option<Guess> {
        let sounds = self.dictionary.sounds(entry).take(MOST_PRONUNCIATIONS);
        // An entry with more vowels than letters for them is spelled out, like "abc".
        let vowel_letters = word.iter().filter(|letter| b"aeiouy".contains(letter)).count();
        let is_spoken = |phones: &&[Phone]| {
            let vowels = phones.iter().filter(|&&phone| arpabet::is_vowel(phone)).count();
            vowels <= vowel_letters + usize::from(word.ends_with(b"m") && vowel_letters > 0)
        };
        let sounds: Vec<_> = sounds.filter(is_spoken).map(<[Phone]>::to_vec).collect();
        // In a large dictionary a short piece is often found by accident, as a name.
        let has_form = |ending: &&[u8]| {
            let form =
                [word.strip_suffix(b"e").filter(|_| ending.len() > 1).unwrap_or(word), ending]
                    .concat();
            self.dictionary.find_lower_case(&form).is_some()
        };
        let cost = match word.len() {
            _ if self.dictionary.words().count() < LARGE_DICTIONARY => 0,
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
    #[inline]
    fn stem(&self, word: &[u8], steps: usize, budget: u32) -> Option<Guess> {
        if word.len() < SHORTEST_STEM {
            return None;
        }
        self.known(word).or_else(|| self.derive(word, steps, budget)).filter(|g| g.cost <= budget)
    }

    fn derive(&self, word: &[u8], steps: usize, budget: u32) -> Option<Guess> {
        let (steps, mut best) = (steps.checked_sub(1)?, Best { guess: None, budget });
        let [first, last] = [word.first()?, word.last()?].map(|letter| usize::from(letter - b'a'));
        // A rule may make a word longer, though by less than this.
        let mut letters = [0; 2 * LONGEST_WORD];
        for group in &self.rules.endings[last] {
            if group[0].cost <= best.budget
                && let Some(base) = group[0].base(word)
            {
                letters[..base.len()].copy_from_slice(base);
                self.take_off(group, base, &mut letters, steps, &mut best);
            }
        }
        for prefix in &self.rules.prefixes[first] {
            if let Some(left) = best.budget.checked_sub(prefix.cost)
                && let Some(rest) = word.strip_prefix(prefix.letters.as_bytes())
                && let Some(stem) = self.stem(rest, steps, left)
            {
                best.offer(prefix.cost, &stem, |phones| Some(prefix.attach(phones)));
            }
        }
        let splits = SHORTEST_STEM..=word.len().saturating_sub(SHORTEST_STEM);
        for (head, tail) in splits.rev().map(|at| word.split_at(at)) {
            let Some(left) = best.budget.checked_sub(COMPOUND_COST) else { break };
            if let Some(head) = self.known(head)
                && let Some(left) = left.checked_sub(head.cost)
                && let Some(tail) = self.stem(tail, steps.min(1), left)
            {
                best.offer(COMPOUND_COST + head.cost, &tail, |tail| {
                    Some([&head.sounds[0][..], &affixes::demoted(tail)].concat())
                });
            }
        }
        best.guess
    }

    /// Tries a group of endings. `letters` start with the `base` that they leave.
    #[inline]
    fn take_off(
        &self,
        group: &[Ending],
        base: &[u8],
        letters: &mut [u8],
        steps: usize,
        best: &mut Best,
    ) {
        for ending in group {
            let mut has_stem = false;
            for &Respelling { dropped, added, cost } in ending.respellings(base) {
                let Some(left) = best.budget.checked_sub(ending.cost + cost) else { continue };
                letters[base.len()..].iter_mut().zip(added.bytes()).for_each(|(to, own)| *to = own);
                let stem = &letters[..base.len() - dropped + added.len()];
                // What follows from a longer word is trusted only if that word is known.
                let is_longer =
                    stem.len() >= base.len() + ending.letters.len() && !ending.is_respelling();
                if let Some(stem) = self.stem(stem, if is_longer { 0 } else { steps }, left) {
                    best.offer(ending.cost + cost, &stem, |phones| ending.attach(phones));
                    has_stem = true;
                }
            }
            if !has_stem {
                break;
            }
        }
    }
}
