//! Finding the words that a word becomes when it is retyped.

use super::Retyping;
use crate::{
    error::Result,
    lexicon::{Lexicon, WordId},
    transform::{Results, Transformer},
};

/// The transformer behind `qwshift`.
pub struct Shifter {
    retypings: Vec<Retyping>,
    shows_shift: bool,
    sieve: Sieve,
    typed: Vec<u8>,
    keys: [Vec<u8>; 2],
    ids: Vec<WordId>,
}

impl Shifter {
    pub fn new(retypings: Vec<Retyping>, shows_shift: bool) -> Shifter {
        let (sieve, typed, keys, ids) = Default::default();
        Shifter { retypings, shows_shift, sieve, typed, keys, ids }
    }
}

impl Transformer for Shifter {
    #[inline]
    fn transform(
        &mut self,
        word: &[u8],
        lexicon: Option<&Lexicon>,
        results: &mut Results,
    ) -> Result {
        let mut open =
            lexicon.map_or(u64::MAX, |lexicon| self.sieve.open(word, &self.retypings, lexicon));
        while let Some(retyping) = self.retypings.get(open.trailing_zeros() as usize) {
            open &= open - 1;
            if retyping.apply(word, &mut self.typed).is_none() {
                continue;
            }
            let label = self.shows_shift.then_some(retyping.label.as_bytes());
            let Some(lexicon) = lexicon else {
                results.add(label, [&self.typed[..]]);
                continue;
            };
            let (folding, [key, own_key]) = (lexicon.folding(), &mut self.keys);
            self.ids.clear();
            lexicon.spellings(folding.fold_in(&self.typed, key), &mut self.ids);
            if !self.ids.is_empty() && folding.fold_in(word, own_key) != key {
                self.ids.iter().for_each(|&id| results.add(label, [lexicon.word(id)]));
            }
        }
        Ok(())
    }
}

/// The first four keystrokes of every word in the dictionary, as a set of bits. Shifted text is
/// gibberish, so this turns nearly all of it away before it is typed out and hashed.
#[derive(Default)]
struct Sieve {
    /// Empty until enough words have come to repay building it.
    prefixes: Vec<u64>,
    words_seen: usize,
    /// The last prefix and its verdict. In a sorted list most words start like the one before.
    last: ([u8; 4], u64),
}

impl Sieve {
    /// A bit for each of `retypings` that may make a word of `word`. There are at most 48.
    #[inline]
    fn open(&mut self, word: &[u8], retypings: &[Retyping], lexicon: &Lexicon) -> u64 {
        const WORDS_TO_REPAY: usize = 1000;
        self.words_seen += 1;
        if self.words_seen == WORDS_TO_REPAY {
            self.build(lexicon);
        }
        // A mark that follows may yet change the fourth character.
        let is_settled = self.words_seen >= WORDS_TO_REPAY && word.get(4).is_none_or(u8::is_ascii);
        let Some(&prefix) = word.first_chunk().filter(|_| is_settled) else { return u64::MAX };
        if prefix != self.last.0 {
            let is_open = |retyping: &Retyping| {
                let typed = prefix.map(|byte| retyping.byte(byte));
                let bit = Sieve::bit(typed);
                !typed.is_ascii() | (self.prefixes[bit / 64] >> (bit % 64) & 1 == 1)
            };
            self.last =
                (prefix, retypings.iter().rfold(0, |open, r| open << 1 | u64::from(is_open(r))));
        }
        self.last.1
    }

    fn build(&mut self, lexicon: &Lexicon) {
        self.prefixes = vec![0; (1 << 20) / 64];
        let mut last = [0; 4];
        for &prefix in lexicon.keys().iter().filter_map(<[u8]>::first_chunk) {
            if std::mem::replace(&mut last, prefix) != prefix {
                let bit = Sieve::bit(prefix);
                self.prefixes[bit / 64] |= 1 << (bit % 64);
            }
        }
    }

    /// Five bits of each byte: enough to tell letters apart, and blind to their case.
    #[inline]
    fn bit(prefix: [u8; 4]) -> usize {
        prefix.iter().fold(0, |bit, &byte| bit << 5 | usize::from(byte % 32))
    }
}
