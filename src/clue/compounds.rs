//! The words that make a compound or a phrase with a given one.

use hashbrown::HashMap;

use crate::{
    letters::{Folding, phrase_words},
    lexicon::Lexicon,
    meaning::{PartOfSpeech, WordNet},
    table::Lines,
};

/// A rarer word is in a longer one only by chance.
const HIGHEST_LEVEL: u8 = 50;
const SHORTEST_PART: usize = 3;
/// These are words too, but within a word they are seldom meant as such.
const AFFIXES: &[&str] = &[
    "able", "age", "ally", "ant", "ants", "ate", "con", "dis", "ion", "ions", "ism", "less", "let",
    "like", "ling", "per", "pro", "red", "led", "ted", "ting", "ping", "ring", "king", "ding",
    "sing",
];

/// What goes with some of the words.
pub struct Partner {
    pub spelling: Vec<u8>,
    /// For each of those words: its place, whether it stands first, and how far down the dictionary
    /// the two stand together, from 0 to 1.
    pub uses: Vec<(usize, bool, f64)>,
}

pub struct Compounds<'a> {
    /// The best known first.
    pub entries: &'a Lines,
    pub is_wanted: &'a dyn Fn(&[u8]) -> bool,
    pub wordnet: &'a WordNet,
}

impl Compounds<'_> {
    /// In no order.
    pub fn partners(&self, words: &[&[u8]]) -> Vec<Partner> {
        let (folding, mut buffer) = (Folding::STANDARD, Lines::default());
        let (keys, common) = (folding.folded(self.entries, &mut buffer), Lexicon::builtin(folding));
        let mut partners = HashMap::new();
        for (at, own) in words
            .iter()
            .map(|word| folding.fold(word))
            .enumerate()
            .filter(|(_, own)| !own.is_empty())
        {
            for (row, key) in keys.iter().enumerate().filter(|(_, key)| key.len() > own.len()) {
                for (rest, is_first) in
                    [(key.strip_prefix(&own[..]), true), (key.strip_suffix(&own[..]), false)]
                {
                    let entry = || self.entries.get(row);
                    let Some((rest, spelling)) = rest.and_then(|rest| {
                        Some((rest, self.part(entry(), rest, is_first, &common)?))
                    }) else {
                        continue;
                    };
                    let Partner { uses, .. } =
                        partners.entry(rest).or_insert(Partner { spelling, uses: Vec::new() });
                    if uses.last().is_none_or(|&(last, ..)| last != at) {
                        uses.push((at, is_first, row as f64 / keys.len() as f64));
                    }
                }
            }
        }
        partners.into_values().collect()
    }

    /// How the `rest` of `entry` is spelled, if it is a word of its own there.
    fn part(&self, entry: &[u8], rest: &[u8], is_last: bool, common: &Lexicon) -> Option<Vec<u8>> {
        let spelling = match Vec::from_iter(phrase_words(entry))[..] {
            [first, last] => Some(if is_last { last } else { first })
                .filter(|word| Folding::STANDARD.fold(word) == rest)?,
            [_] if rest.len() >= SHORTEST_PART && entry[0].is_ascii_lowercase() => {
                let is_common =
                    |id| common.weights().level(id).is_some_and(|own| own <= HIGHEST_LEVEL);
                let is_affix = AFFIXES.iter().any(|affix| affix.as_bytes() == rest);
                (!is_affix && common.find(rest).any(is_common)).then_some(rest)?
            }
            _ => return None,
        };
        // Apples would only repeat apple, and "the" goes with anything.
        let is_name = spelling[0].is_ascii_uppercase();
        let is_telling = (is_name || self.wordnet.is_base(spelling, &PartOfSpeech::IN_WORDNET))
            && !self.wordnet.is_part_of_speech(spelling, &[PartOfSpeech::Function]);
        (is_telling && (self.is_wanted)(entry) && (self.is_wanted)(spelling))
            .then(|| spelling.to_vec())
    }
}
