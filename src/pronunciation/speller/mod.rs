//! Sounding a word out from its spelling, by a model that is learned from a pronouncing dictionary.
//!
//! Each of the dictionary's letters is paired with the phones that it spells: none, one or two.
//! N-grams of those pairs then say how likely each reading of a new word is. Words are read from
//! their ends, which in English decide the stress.

mod align;
mod beam;
mod lookahead;
mod ngrams;

use bstr::ByteSlice;
use hashbrown::HashMap;
use unicode_normalization::UnicodeNormalization;

use self::{
    beam::Model,
    lookahead::Lookahead,
    ngrams::{Group, Ngrams, Token},
};
use super::{Inventory, Phone, PronouncingDictionary, arpabet};
use crate::{
    letters::Folding,
    table::{Array, Lines, Numbers, stored},
};

const LONGEST_WORD: usize = 100;
/// A larger dictionary is sampled, so that learning takes seconds.
const MOST_EXAMPLES: usize = 300_000;
const MOST_LETTERS: usize = 128;

/// Zero is no phone.
type Spelled = [Phone; 2];

pub struct Speller {
    /// Characters, in order.
    letters: Numbers,
    /// A token is a letter with its phones. Its group is the letter's place in `letters`.
    model: Model,
    /// By token.
    phones: Array<Spelled>,
}
stored!(Speller { letters, model, phones });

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
        let edges = [(ngrams::EDGES, [0; 2]); ngrams::FIRST_TOKEN as usize];
        let (letter_of, phones): (Vec<Group>, Vec<Spelled>) =
            edges.into_iter().chain(pairs).unzip();
        let model = Model {
            ngrams: Ngrams::count(&sequences, &letter_of),
            lookahead: Lookahead::count(&sequences, &letter_of, letters.len()),
            vowels: phones.iter().map(|own| beam::vowels_of(own, inventory)).collect(),
        };
        Speller {
            letters: letters.into_iter().map(u32::from).collect(),
            model,
            phones: phones.into(),
        }
    }

    /// `None` if it is too long, or most of its letters were never seen.
    pub fn say(&self, word: &[u8]) -> Option<Vec<Phone>> {
        let tokens = self.model.read(&self.letters_of(word)?);
        let spelled = tokens.flat_map(|token| self.phones[usize::from(token)]);
        Some(Vec::from_iter(spelled.filter(|&phone| phone != 0))).filter(|all| !all.is_empty())
    }

    /// A letter that was never seen stands for those that it folds to.
    fn letters_of(&self, word: &[u8]) -> Option<Vec<Group>> {
        let mut word = characters(word);
        word.retain(|&c| c.is_alphanumeric() || c == '\'');
        let known = |c: char| {
            let place = self.letters.cells().binary_search_by_key(&u32::from(c), |cell| cell.get());
            Some(place.ok()? as Group)
        };
        let mut letters = Vec::with_capacity(word.len());
        for &c in word.iter().take(LONGEST_WORD) {
            match known(c) {
                Some(letter) => letters.push(letter),
                None => {
                    let folded =
                        Folding::STANDARD.with("en".parse().ok()).fold(c.to_string().as_bytes());
                    letters.extend(folded.chars().filter_map(known));
                }
            }
        }
        (word.len() <= LONGEST_WORD && 2 * letters.len() > word.len()).then_some(letters)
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
