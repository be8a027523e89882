//! The words whose frequencies are known: the built-in ones, and common names and contractions.

use std::fmt;

use bstr::ByteSlice;

use super::{Cost, TENFOLD};
use crate::{
    letters::{Folding, has_apostrophe, phrase_words},
    lexicon::Lexicon,
    stream::messages,
    table::{Bytes, Index, Lines, Stored, stored},
};

/// A Zipf value is kept in steps of one in so many.
const STEPS: u32 = 25;
/// The levels that the words outside SCOWL's list count as.
pub(super) const NAME_LEVEL: u8 = 50;
const CONTRACTION_LEVEL: u8 = 10;

pub struct Vocabulary {
    words: Lexicon,
    frequencies: Frequencies,
}

pub struct Frequencies {
    /// By word number. The built-in words come first, and zero is a word that no source counted.
    zipfs: Bytes,
    /// The later words: folded, but with their apostrophes.
    others: Lines,
    index: Index,
}
stored!(Frequencies { zipfs, others, index });

#[derive(Clone, Copy)]
pub struct Word {
    /// The same for all its spellings.
    pub number: usize,
    pub level: u8,
}

/// The logarithm of uses per billion words.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Zipf(u8);

impl Vocabulary {
    pub fn builtin() -> Vocabulary {
        let frequencies = Frequencies::load(image!("frequencies"));
        Vocabulary { words: Lexicon::builtin(Folding::STANDARD), frequencies }
    }

    /// For the build script. `words` are the built-in ones.
    pub fn compile(words: Lexicon, text: &str) -> Vocabulary {
        let (mut zipfs, mut others) = (vec![0; words.size()], Lines::default());
        for (word, zipf) in text.lines().filter_map(|line| line.split_once('\t')) {
            let zipf = zipf.parse().expect("a Zipf value");
            match words.find(word.as_bytes()).last() {
                Some(id) => zipfs[id] = zipf,
                None => {
                    others.push(word.as_bytes());
                    zipfs.push(zipf);
                }
            }
        }
        let frequencies = Frequencies { zipfs: zipfs.into(), index: Index::of(&others), others };
        Vocabulary { words, frequencies }
    }

    pub fn frequencies(&self) -> &Frequencies {
        &self.frequencies
    }

    pub(super) fn size(&self) -> usize {
        self.frequencies.zipfs.len()
    }

    /// One word, in any case and with any punctuation around it. `key` is a buffer.
    pub(super) fn find(&self, word: &[u8], key: &mut Vec<u8>) -> Option<Word> {
        // "We'll" is not "well".
        if has_apostrophe(word) {
            let core = word.trim_with(|c| !c.is_alphanumeric()).replace("’", "'");
            if let Some(number) = self.find_other(Folding::CASE_ONLY.fold_in(&core, key)) {
                return Some(Word { number, level: CONTRACTION_LEVEL });
            }
        }
        let key = Folding::STANDARD.fold_in(word, key);
        let Some(number) = self.words.find(key).last() else {
            return Some(Word { number: self.find_other(key)?, level: NAME_LEVEL });
        };
        let own = self.words.find(key).find(|&id| self.words.word(id) == word);
        Some(Word { number, level: self.words.weights().level(own.unwrap_or(number))? })
    }

    pub fn others(&self) -> impl Iterator<Item = &[u8]> {
        self.frequencies.others.iter()
    }

    pub(super) fn other(&self, key: &[u8]) -> Option<Word> {
        let level = if key.contains(&b'\'') { CONTRACTION_LEVEL } else { NAME_LEVEL };
        Some(Word { number: self.find_other(key)?, level })
    }

    fn find_other(&self, key: &[u8]) -> Option<usize> {
        let Frequencies { others, index, .. } = &self.frequencies;
        index.find(others, key).next().map(|row| self.words.size() + row)
    }

    pub(super) fn zipf(&self, word: Word) -> Zipf {
        Zipf(self.frequencies.zipfs[word.number])
    }

    /// About how many of `words` are known, from 0 to 1.
    pub fn known_share(&self, words: &Lines) -> f64 {
        const SAMPLE: usize = 200;
        let (sample, mut key) =
            (words.iter().step_by(words.len().div_ceil(SAMPLE).max(1)), Vec::new());
        let unknown = sample.clone().filter(|word| self.zipf_of_phrase(word, &mut key).is_none());
        1.0 - unknown.count() as f64 / sample.len().max(1) as f64
    }

    /// That of the rarest word. `None` if one is unknown.
    pub fn zipf_of_phrase(&self, phrase: &[u8], key: &mut Vec<u8>) -> Option<Zipf> {
        phrase_words(phrase).map(|word| Some(self.zipf(self.find(word, key)?))).min()?
    }
}

/// For a list that is being ranked as English.
pub fn warn_if_foreign(known_share: f64) {
    if known_share < 0.5 {
        messages::warn(
            "the list has no counts, so it is ranked as English, but most of its words are not \
             known as English; a list with counts ranks in any language",
        );
    }
}

impl Zipf {
    /// To one decimal, as it is shown.
    pub fn rounded(self) -> f64 {
        f64::from((u32::from(self.0) * 10 + STEPS / 2) / STEPS) / 10.0
    }

    pub(super) fn cost(self) -> Cost {
        9 * TENFOLD - Cost::from(self.0) * (TENFOLD / Cost::from(STEPS))
    }
}

impl fmt::Display for Zipf {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:.1}", self.rounded())
    }
}
