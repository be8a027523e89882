//! Guessing how an unknown word sounds, from the known words that it is made of.
//!
//! Each step (an ending, a prefix, a compound) has a cost that stands for how often it misleads,
//! and the cheapest derivation wins.

mod affixes;
mod candidates;
pub mod elision;
pub mod final_e;
pub mod initials;
mod stem;

use self::{
    affixes::{Ending, Prefix, Respelling},
    candidates::{Affixes, DEPTH, Limits},
    stem::{Room, Stem},
};
use super::{Phone, PronouncingDictionary, arpabet};
use crate::{
    letters::{Folding, is_lower_case},
    table::Trie,
};

const LONGEST_WORD: usize = 48;
const SHORTEST_STEM: usize = 3;
const MOST_STEPS: usize = 3;
/// Dearer derivations are wrong too often to be worth their coverage.
const HIGHEST_COST: u32 = 8;
const LARGE_DICTIONARY: usize = 5000;
const COMPOUND_COST: u32 = 5;
const MOST_PRONUNCIATIONS: usize = 4;
/// Room for most stems and their affixes.
const USUAL_PHONES: usize = 24;

/// The ways to say one word.
pub type Sounds = Vec<Vec<Phone>>;

pub struct Guesser {
    /// The dictionary's words of a to z. A derivation tries dozens of stems, and one walk here
    /// answers for all that start alike.
    stems: Trie,
    endings: Affixes<Ending>,
    prefixes: Affixes<Prefix>,
}

struct Guess {
    cost: u32,
    sounds: Sounds,
}

impl Guesser {
    pub fn new(stems: Trie) -> Guesser {
        let (endings, prefixes) = (affixes::endings(), affixes::prefixes());
        Guesser { stems, endings: Affixes::new(endings), prefixes: Affixes::new(prefixes) }
    }

    /// The likely pronunciations of a word that `dictionary` lacks.
    pub fn guess(
        &self,
        word: &[u8],
        folding: Folding,
        dictionary: &PronouncingDictionary,
    ) -> Option<Sounds> {
        let folded;
        let word = if is_lower_case(word) && folding.is_plain_on_ascii() {
            word
        } else {
            folded = Some(folding.fold(word)).filter(|folded| is_lower_case(folded))?;
            &folded
        };
        if word.len() > LONGEST_WORD {
            return None;
        }
        let (search, mut room) = (Derivation { rules: self, dictionary }, Room::new(&self.stems));
        Some(search.derive(room.walk(&self.stems, word), MOST_STEPS, HIGHEST_COST)?.sounds)
    }
}

struct Derivation<'a> {
    rules: &'a Guesser,
    dictionary: &'a PronouncingDictionary,
}

/// The cheapest guess so far, and the most that another may cost.
struct Best {
    guess: Option<Guess>,
    budget: u32,
}

impl Best {
    /// `attach` turns the stem's sounds into the word's, and says whether it could.
    fn offer(&mut self, cost: u32, mut stem: Guess, attach: impl Fn(&mut Vec<Phone>) -> bool) {
        stem.sounds.retain_mut(attach);
        if !stem.sounds.is_empty() {
            self.budget = (cost + stem.cost).saturating_sub(1);
            self.guess = Some(Guess { cost: cost + stem.cost, ..stem });
        }
    }
}

impl Derivation<'_> {
    /// The ways to say a word of the dictionary, unless it is only spelled out.
    #[inline]
    fn sounds_of(&self, word: &[u8]) -> Option<impl Iterator<Item = &[Phone]>> {
        let sounds = self.dictionary.sounds(self.dictionary.find_lower_case(word)?);
        // An entry with more vowels than letters for them is spelled out, like "abc".
        let vowel_letters = word.iter().filter(|&&own| affixes::is_vowel_letter(own)).count();
        let most_vowels = vowel_letters + usize::from(word.ends_with(b"m") && vowel_letters > 0);
        Some(sounds.take(MOST_PRONUNCIATIONS).filter(move |phones| {
            phones.iter().filter(|&&phone| arpabet::is_vowel(phone)).count() <= most_vowels
        }))
    }

    /// In a large dictionary a short piece is often found by accident, as a name. A real word has forms.
    fn cost_of(&self, word: Stem) -> u32 {
        let length = word.letters().len();
        if length > 4 || self.dictionary.words().len() < LARGE_DICTIONARY {
            return 0;
        }
        let has = |stem: Stem, ending| u32::from(stem.is_word_with(ending, &self.rules.stems));
        let without_e = word.cut_to(length - usize::from(word.letters().ends_with(b"e")));
        let forms = has(word, "s") + has(without_e, "ed") + has(word, "y");
        (if length == 4 { 3 } else { 4 }) - forms
    }

    /// A known word, or else one derived in up to `steps` steps.
    #[inline]
    fn stem(&self, word: Stem, steps: usize, budget: u32) -> Option<Guess> {
        if word.letters().len() < SHORTEST_STEM {
            return None;
        }
        if word.is_word() {
            let cost = self.cost_of(word);
            if cost > budget && steps == 0 {
                return None;
            }
            let mut sounds = Sounds::with_capacity(MOST_PRONUNCIATIONS);
            for phones in self.sounds_of(word.letters())? {
                let mut own = Vec::with_capacity(USUAL_PHONES);
                own.extend_from_slice(phones);
                sounds.push(own);
            }
            if !sounds.is_empty() {
                return (cost <= budget).then_some(Guess { cost, sounds });
            }
        }
        if steps == 0 { None } else { self.derive(word, steps, budget) }
    }

    fn derive(&self, word: Stem, steps: usize, budget: u32) -> Option<Guess> {
        let (steps, mut best) = (steps - 1, Best { guess: None, budget });
        let (Guesser { stems, endings, prefixes, .. }, length) = (self.rules, word.letters().len());
        if length < 2 {
            return None;
        }
        let room = &mut Room::new(stems);
        let ([start, end], strange) = (word.edges(), length - word.reach());
        let limits = Limits { length, budget, strange, stem_must_be_known: steps == 0 };
        for ending in endings.fitting(|depth| end[DEPTH - 1 - depth], limits) {
            self.try_ending(ending, word, steps, &mut best, room);
        }
        for prefix in
            prefixes.fitting(|depth| start[depth], Limits { budget: best.budget, ..limits })
        {
            if let Some(left) = best.budget.checked_sub(prefix.cost)
                && let rest = room.skip(stems, word, prefix.letters.len())
                && let Some(stem) = self.stem(rest, steps, left)
            {
                best.offer(prefix.cost, stem, |phones| {
                    prefix.attach(phones);
                    true
                });
            }
        }
        self.try_compounds(word, steps, &mut best, room);
        best.guess
    }

    /// Tries each known word that `word` starts with, longest first.
    #[inline]
    fn try_compounds(&self, word: Stem, steps: usize, best: &mut Best, room: &mut Room) {
        let longest = word.cut_to(word.letters().len().saturating_sub(SHORTEST_STEM));
        for head in longest.heads().take_while(|head| head.letters().len() >= SHORTEST_STEM) {
            let Some(left) = best.budget.checked_sub(COMPOUND_COST) else { break };
            let head_cost = self.cost_of(head);
            if let Some(left) = left.checked_sub(head_cost)
                && let tail = room.skip(&self.rules.stems, word, head.letters().len())
                && let Some(tail) = self.stem(tail, steps.min(1), left)
                && let Some(head) = self.sounds_of(head.letters()).and_then(|mut all| all.next())
            {
                best.offer(COMPOUND_COST + head_cost, tail, |tail| {
                    affixes::demote(tail);
                    tail.splice(..0, head.iter().copied());
                    true
                });
            }
        }
    }

    /// Tries an `ending` that `word` has.
    #[inline]
    fn try_ending(
        &self,
        ending: &Ending,
        word: Stem,
        steps: usize,
        best: &mut Best,
        room: &mut Room,
    ) {
        let base = &word.letters()[..word.letters().len() - ending.letters.len()];
        for respelling @ &Respelling { dropped, added, cost } in ending.respellings(base) {
            let Some(left) = best.budget.checked_sub(ending.cost + cost) else { continue };
            let mut stem = word.cut_to(base.len() - dropped);
            // What follows from a longer word is trusted only if that word is known.
            let steps = if ending.lengthens(respelling) { 0 } else { steps };
            if steps == 0 && !stem.is_word_with(added, &self.rules.stems) {
                continue;
            }
            if !added.is_empty() {
                stem = room.extend(&self.rules.stems, stem, added.as_bytes());
            }
            if let Some(stem) = self.stem(stem, steps, left) {
                best.offer(ending.cost + cost, stem, |phones| ending.attach(phones).is_some());
            }
        }
    }
}
