//! Sounding a word out from its spelling, by a model that is learned from a pronouncing dictionary.
//!
//! Each of the dictionary's letters is paired with the phones that it spells: none, one or two.
//! N-grams of those pairs then say how likely each reading of a new word is. Words are read from
//! their ends, which in English decide the stress.

mod align;
mod ngrams;

use bstr::ByteSlice;
use hashbrown::HashMap;
use unicode_normalization::UnicodeNormalization;

use self::ngrams::{Cost, Ngrams, Token};
use super::{Inventory, Phone, PronouncingDictionary, arpabet};
use crate::{
    letters::Folding,
    table::{Array, Lines, Numbers, stored},
};

const LONGEST_WORD: usize = 100;
/// A larger dictionary is sampled, so that learning takes seconds.
const MOST_EXAMPLES: usize = 300_000;
const MOST_LETTERS: usize = 128;
/// How many readings of a word's end are followed, and how much dearer than the best they may be.
const BEAM: usize = 12;
const BEAM_WIDTH: Cost = 4 * ngrams::TENFOLD;
/// For a reading that has no primary stress, or for each after the first.
const STRESS_FAULT: Cost = 2 * ngrams::TENFOLD;

/// Zero is no phone.
type Spelled = [Phone; 2];

pub struct Speller {
    /// Characters, in order.
    letters: Numbers,
    /// A token is a letter with its phones. These are where each letter's start.
    first_tokens: Numbers,
    phones: Array<Spelled>,
    ngrams: Ngrams,
}
stored!(Speller { letters, first_tokens, phones, ngrams });

/// A way to say the end of a word.
#[derive(Clone, Copy)]
struct Reading {
    cost: Cost,
    context: u32,
    has_vowel: bool,
    has_primary: bool,
    token: Token,
    /// The reading of one letter fewer.
    shorter: usize,
}

impl Speller {
    pub fn learn(dictionary: &PronouncingDictionary, inventory: &Inventory) -> Speller {
        let headwords = (0..dictionary.words().len())
            .step_by(dictionary.words().len().div_ceil(MOST_EXAMPLES).max(1));
        let mut words: Vec<(usize, Vec<char>)> =
            headwords.map(|word| (word, characters(dictionary.words().get(word)))).collect();
        words.retain(|(_, word)| {
            word.len() <= LONGEST_WORD && word.iter().all(|&c| c.is_alphabetic() || c == '\'')
        });
        let letters = commonest(words.iter().flat_map(|(_, word)| word).copied(), MOST_LETTERS);
        // Whether a vowel is light follows from the rest, and so is not learnt.
        let plain = |&own: &Phone| if inventory.is_arpabet() { arpabet::plain(own) } else { own };
        let (mut spellings, mut sounds) = (Vec::new(), Lines::default());
        for (headword, word) in &words {
            let numbered: Option<Vec<u8>> =
                word.iter().map(|c| Some(letters.binary_search(c).ok()? as u8)).collect();
            for (word, phones) in numbered.iter().cycle().zip(dictionary.sounds(*headword)) {
                spellings.push(word.clone());
                sounds.push_with(|text| text.extend(phones.iter().map(plain)));
            }
        }
        let examples = Vec::from_iter(spellings.into_iter().zip(sounds.iter()));
        let aligned = align::align(&examples, letters.len(), inventory);

        let pairs = commonest(aligned.iter().flatten().copied(), ngrams::MOST_TOKENS);
        let token = |pair| Some(ngrams::FIRST_TOKEN + pairs.binary_search(pair).ok()? as Token);
        let sequences: Vec<Vec<Token>> =
            aligned.iter().filter_map(|word| word.iter().rev().map(token).collect()).collect();
        let first_token = |letter: usize| {
            u32::from(ngrams::FIRST_TOKEN)
                + pairs.partition_point(|pair| usize::from(pair.0) < letter) as u32
        };
        Speller {
            first_tokens: (0..=letters.len()).map(first_token).collect(),
            letters: letters.into_iter().map(u32::from).collect(),
            phones: (0..ngrams::FIRST_TOKEN)
                .map(|_| [0; 2])
                .chain(pairs.iter().map(|pair| pair.1))
                .collect(),
            ngrams: Ngrams::count(&sequences),
        }
    }

    /// `None` if it is too long, or most of its letters were never seen.
    pub fn say(&self, word: &[u8], inventory: &Inventory) -> Option<Vec<Phone>> {
        let mut word = characters(word);
        word.retain(|&c| c.is_alphanumeric() || c == '\'');
        let known = |c: char| {
            self.letters.cells().binary_search_by_key(&u32::from(c), |cell| cell.get()).ok()
        };
        let nearest = |&c: &char| match known(c) {
            Some(letter) => vec![letter],
            None => Folding::STANDARD
                .with("en".parse().ok())
                .fold(c.to_string().as_bytes())
                .chars()
                .filter_map(known)
                .collect(),
        };
        let letters: Vec<usize> = word.iter().take(LONGEST_WORD).flat_map(nearest).collect();
        if word.len() > LONGEST_WORD || 2 * letters.len() <= word.len() {
            return None;
        }
        let start = Reading {
            cost: 0,
            context: self.ngrams.start(),
            has_vowel: false,
            has_primary: false,
            token: 0,
            shorter: 0,
        };
        let (mut readings, mut latest) = (vec![start], 0..1);
        for &letter in letters.iter().rev() {
            let longer = self.extend(&readings, latest.clone(), letter, inventory);
            if !longer.is_empty() {
                latest = readings.len()..readings.len() + longer.len();
                readings.extend(longer);
            }
        }
        let in_full = |&at: &usize| {
            let Reading { cost, context, has_vowel, has_primary, .. } = readings[at];
            (
                !has_vowel,
                cost + self.ngrams.cost_of_end(context) + STRESS_FAULT * Cost::from(!has_primary),
            )
        };
        let (mut at, mut phones) = (latest.min_by_key(in_full)?, Vec::new());
        while at > 0 {
            phones.extend(
                self.phones[usize::from(readings[at].token)].iter().filter(|&&phone| phone != 0),
            );
            at = readings[at].shorter;
        }
        (!phones.is_empty()).then_some(phones)
    }

    /// The best ways to put `letter` before the `latest` of `readings`.
    fn extend(
        &self,
        readings: &[Reading],
        latest: std::ops::Range<usize>,
        letter: usize,
        inventory: &Inventory,
    ) -> Vec<Reading> {
        let tokens = self.first_tokens.stretch(letter);
        let (mut longer, mut ceiling) = (Vec::<Reading>::new(), Cost::MAX);
        for shorter in latest {
            let before = readings[shorter];
            let room = ceiling.saturating_sub(before.cost);
            self.ngrams.for_each_next(
                before.context,
                tokens.clone(),
                room,
                |token, cost, context| {
                    let phones = self.phones[usize::from(token)];
                    let is_primary = phones.iter().any(|&phone| inventory.stress(phone) == Some(1));
                    let cost = before.cost
                        + cost
                        + STRESS_FAULT * Cost::from(is_primary && before.has_primary);
                    if cost <= ceiling {
                        ceiling = ceiling.min(cost + BEAM_WIDTH);
                        let has_vowel = before.has_vowel
                            || phones.iter().any(|&phone| inventory.is_vowel(phone));
                        longer.push(Reading {
                            cost,
                            context,
                            has_vowel,
                            has_primary: before.has_primary || is_primary,
                            token,
                            shorter,
                        });
                    }
                },
            );
        }
        longer.retain(|reading| reading.cost <= ceiling);
        longer.sort_by_key(|reading| reading.cost);
        // Of those that will go on alike, only the best can win.
        let mut kept: Vec<Reading> = Vec::new();
        let future = |reading: &Reading| (reading.context, reading.has_vowel, reading.has_primary);
        for reading in longer {
            if kept.len() < BEAM && kept.iter().all(|other| future(other) != future(&reading)) {
                kept.push(reading);
            }
        }
        kept
    }
}

fn characters(word: &[u8]) -> Vec<char> {
    word.chars()
        .nfc()
        .flat_map(char::to_lowercase)
        .map(|c| if c == '’' { '\'' } else { c })
        .collect()
}

/// Up to `most` of the different `items`, in order.
fn commonest<T: Copy + Ord + std::hash::Hash>(
    items: impl Iterator<Item = T>,
    most: usize,
) -> Vec<T> {
    let mut counts: HashMap<T, i64> = HashMap::new();
    items.for_each(|item| *counts.entry(item).or_default() += 1);
    let mut kept: Vec<T> = counts.keys().copied().collect();
    kept.sort_unstable_by_key(|item| (-counts[item], *item));
    kept.truncate(most);
    kept.sort_unstable();
    kept
}
