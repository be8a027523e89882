//! Guessing how an unknown word sounds, from the known words that it is made of.
//!
//! Each step (an ending, a prefix, a compound) has a cost that stands for how often it misleads,
//! and the cheapest derivation wins.

mod affixes;
pub mod elision;
pub mod final_e;
mod outer_letters;

use self::{
    affixes::{Ending, Prefix, Respelling},
    outer_letters::{ByOuter, Outer},
};
use super::{Phone, PronouncingDictionary, arpabet};
use crate::table::Trie;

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
    /// The dictionary's words of a to z. A derivation tries dozens of stems, and one walk here
    /// answers for all that start alike.
    stems: Trie,
    /// The endings in one group ask for the same stems, and none costs less than the first.
    groups: Vec<Vec<Ending>>,
    groups_by_end: ByOuter,
    prefixes: Vec<Prefix>,
    prefixes_by_start: ByOuter,
}

/// Some letters, and how the dictionary's words follow them.
#[derive(Clone, Copy)]
struct Stem<'a> {
    letters: &'a [u8],
    /// Some word starts with so many of them, and none with more.
    reach: usize,
    /// A bit for each number of them that is a word. No rule makes a stem too long for these.
    wholes: u64,
}

impl Stem<'_> {
    fn starts_with_word(&self, length: usize) -> bool {
        self.wholes >> length & 1 == 1
    }
}

struct Guess {
    cost: u32,
    sounds: Sounds,
}

impl Guesser {
    pub fn new(stems: Trie) -> Guesser {
        let (endings, prefixes) = (affixes::endings(), affixes::prefixes());
        let groups = endings.chunk_by(|a, b| a.has_stems_of(b) && a.cost <= b.cost);
        let groups = Vec::from_iter(groups.map(<[Ending]>::to_vec));
        let groups_by_end =
            ByOuter::new(groups.iter().map(|group| Outer::of_end(group[0].letters.as_bytes())));
        let prefixes_by_start =
            ByOuter::new(prefixes.iter().map(|prefix| Outer::of_start(prefix.letters.as_bytes())));
        Guesser { stems, groups, groups_by_end, prefixes, prefixes_by_start }
    }

    /// The likely pronunciations of a folded word that `dictionary` lacks.
    pub fn guess(&self, word: &[u8], dictionary: &PronouncingDictionary) -> Option<Sounds> {
        if word.len() > LONGEST_WORD || !word.iter().all(u8::is_ascii_lowercase) {
            return None;
        }
        let search = Search { rules: self, dictionary };
        Some(search.derive(self.walk(word), MOST_STEPS, HIGHEST_COST)?.sounds)
    }

    #[inline]
    fn walk<'a>(&self, letters: &'a [u8]) -> Stem<'a> {
        let (mut stem, mut prefix) = (Stem { letters, reach: 0, wholes: 0 }, self.stems.root());
        while let Some(longer) =
            letters.get(stem.reach).and_then(|&next| self.stems.step(prefix, next))
        {
            (stem.reach, prefix) = (stem.reach + 1, longer);
            stem.wholes |= u64::from(self.stems.is_whole(prefix)) << stem.reach;
        }
        stem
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
    /// The ways to say a word of the dictionary, unless it is only spelled out.
    fn sounds_of(&self, word: &[u8]) -> Option<Sounds> {
        let entry = self.dictionary.find_lower_case(word)?;
        let sounds = self.dictionary.sounds(entry).take(MOST_PRONUNCIATIONS);
        // An entry with more vowels than letters for them is spelled out, like "abc".
        let vowel_letters = word
            .iter()
            .filter(|own| matches!(own, b'a' | b'e' | b'i' | b'o' | b'u' | b'y'))
            .count();
        let is_spoken = |phones: &&[Phone]| {
            let vowels = phones.iter().filter(|&&phone| arpabet::is_vowel(phone)).count();
            vowels <= vowel_letters + usize::from(word.ends_with(b"m") && vowel_letters > 0)
        };
        Some(Vec::from_iter(sounds.filter(is_spoken).map(<[Phone]>::to_vec)))
            .filter(|all| !all.is_empty())
    }

    /// In a large dictionary a short piece is often found by accident, as a name. A real word has forms.
    fn cost_of(&self, word: &[u8]) -> u32 {
        if word.len() > 4 || self.dictionary.words().count() < LARGE_DICTIONARY {
            return 0;
        }
        let trie = &self.rules.stems;
        let (base, last_e) = word.split_at(word.len() - usize::from(word.ends_with(b"e")));
        let base = trie.walk(trie.root(), base);
        let whole = base.and_then(|base| trie.walk(base, last_e));
        let has_form = |(stem, ending): &(Option<_>, &[u8])| {
            stem.and_then(|stem| trie.walk(stem, ending)).is_some_and(|form| trie.is_whole(form))
        };
        let forms = [(whole, &b"s"[..]), (base, b"ed"), (whole, b"y")];
        let forms = forms.into_iter().filter(has_form).count() as u32;
        (if word.len() == 4 { 3 } else { 4 }) - forms
    }

    /// A known word, or else one derived in up to `steps` steps.
    #[inline]
    fn stem(&self, word: Stem, steps: usize, budget: u32) -> Option<Guess> {
        if word.letters.len() < SHORTEST_STEM {
            return None;
        }
        if word.starts_with_word(word.letters.len())
            && let Some(sounds) = self.sounds_of(word.letters)
        {
            return Some(Guess { cost: self.cost_of(word.letters), sounds })
                .filter(|own| own.cost <= budget);
        }
        if steps == 0 { None } else { self.derive(word, steps, budget) }
    }

    fn derive(&self, word: Stem, steps: usize, budget: u32) -> Option<Guess> {
        let (steps, mut best, rules) = (steps - 1, Best { guess: None, budget }, self.rules);
        if word.letters.len() < 2 {
            return None;
        }
        for group in rules.groups_by_end.fitting(Outer::of_end(word.letters)) {
            let group = &rules.groups[group];
            if group[0].cost <= best.budget
                && let Some(base) = group[0].base(word.letters)
                // A last step must end at a word, and takes at most one more letter off.
                && (steps > 0 || base.len() <= word.reach + 1)
            {
                self.take_off(group, Stem { letters: base, ..word }, steps, &mut best);
            }
        }
        for prefix in rules.prefixes_by_start.fitting(Outer::of_start(word.letters)) {
            let prefix = &rules.prefixes[prefix];
            if let Some(left) = best.budget.checked_sub(prefix.cost)
                && let Some(rest) = prefix.rest(word.letters)
                && let Some(stem) = self.stem(rules.walk(rest), steps, left)
            {
                best.offer(prefix.cost, &stem, |phones| Some(prefix.attach(phones)));
            }
        }
        let splits =
            SHORTEST_STEM..=word.letters.len().saturating_sub(SHORTEST_STEM).min(word.reach);
        for at in splits.rev() {
            let Some(left) = best.budget.checked_sub(COMPOUND_COST) else { break };
            let (head, tail) = word.letters.split_at(at);
            if word.starts_with_word(at)
                && let head_cost = self.cost_of(head)
                && let Some(left) = left.checked_sub(head_cost)
                && let Some(tail) = self.stem(rules.walk(tail), steps.min(1), left)
                && let Some(head) = self.sounds_of(head)
            {
                best.offer(COMPOUND_COST + head_cost, &tail, |tail| {
                    Some([&head[0][..], &affixes::demoted(tail)].concat())
                });
            }
        }
        best.guess
    }

    /// Tries a group of endings, which leave this `base`.
    #[inline]
    fn take_off(&self, group: &[Ending], base: Stem, steps: usize, best: &mut Best) {
        // A rule may make a word longer, though by less than this.
        let mut letters = [0; 2 * LONGEST_WORD];
        for ending in group {
            let mut has_stem = false;
            for &Respelling { dropped, added, cost } in ending.respellings(base.letters) {
                let Some(left) = best.budget.checked_sub(ending.cost + cost) else { continue };
                let mut stem =
                    Stem { letters: &base.letters[..base.letters.len() - dropped], ..base };
                let (kept, length) = (stem.letters.len(), stem.letters.len() + added.len());
                // What follows from a longer word is trusted only if that word is known.
                let is_longer =
                    length >= base.letters.len() + ending.letters.len() && !ending.is_respelling();
                let steps = if is_longer { 0 } else { steps };
                if steps == 0 && base.reach < kept {
                    continue;
                }
                if !added.is_empty() {
                    letters[..kept].copy_from_slice(stem.letters);
                    letters[kept..].iter_mut().zip(added.bytes()).for_each(|(to, own)| *to = own);
                    stem.letters = &letters[..length];
                    stem = if base.reach < kept { stem } else { self.rules.walk(stem.letters) };
                }
                if let Some(stem) = self.stem(stem, steps, left) {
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
