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
        if let Some(lexicon) = lexicon {
            self.sieve.prepare(lexicon);
        }
        for retyping in &self.retypings {
            if self.sieve.rules_out(word, retyping)
                || retyping.apply(word, &mut self.typed).is_none()
            {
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
}

impl Sieve {
    #[inline]
    fn prepare(&mut self, lexicon: &Lexicon) {
        self.words_seen += 1;
        if self.words_seen == 1000 {
            self.prefixes = vec![0; (1 << 20) / 64];
            for prefix in lexicon.keys().iter().filter_map(<[u8]>::first_chunk) {
                let bit = Sieve::bit(*prefix);
                self.prefixes[bit / 64] |= 1 << (bit % 64);
            }
        }
    }

    #[inline]
    fn rules_out(&self, word: &[u8], retyping: &Retyping) -> bool {
        let Some(prefix) = word.first_chunk() else { return false };
        let typed = prefix.map(|byte| retyping.byte(byte));
        let bit = Sieve::bit(typed);
        // A mark that follows may yet change the fourth character.
        let is_settled = typed.is_ascii() && word.get(4).is_none_or(u8::is_ascii);
        is_settled && self.prefixes.get(bit / 64).is_some_and(|bits| bits >> (bit % 64) & 1 == 0)
    }

    /// Five bits of each byte: enough to tell letters apart, and blind to their case.
    #[inline]
    fn bit(prefix: [u8; 4]) -> usize {
        prefix.iter().fold(0, |bit, &byte| bit << 5 | usize::from(byte % 32))
    }
}
