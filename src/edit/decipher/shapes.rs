//! The plain words that repeat their letters as a cipher word does.

use std::sync::{Arc, Mutex};

use bstr::ByteSlice;
use hashbrown::HashMap;

use super::cryptogram::{APOSTROPHE, Letter, MOST_LETTERS};
use crate::{
    english::{Cost, Likelihood, Piece, TENFOLD},
    letters::{count, has_letter, letters, phrase_words},
    lexicon::{Lexicon, WordId},
    table::{Lines, Lists},
};

/// What 's adds to a word that is not known with it.
const POSSESSIVE: Cost = 2 * TENFOLD;
/// Only a shape with so many words is kept. Those are few, and cost the most to find again.
const COMMON_SHAPE: usize = 200;

pub struct PlainWords {
    pub lexicon: Arc<Lexicon>,
    pub likelihood: Likelihood,
    pub alphabet: Lines,
    ascii: [Option<Letter>; 128],
    by_length: Vec<Vec<u32>>,
    common_shapes: Mutex<HashMap<Vec<Letter>, Arc<Candidates>>>,
}

/// The words of one shape, likeliest first.
pub struct Candidates {
    pub pieces: Vec<Piece>,
    /// Each one's letters, as a set and in their order.
    pub sets: Vec<u128>,
    letters: Vec<Letter>,
    /// By position and letter, those that have it there.
    having: Lists<u32>,
    length: usize,
}

impl PlainWords {
    pub fn new(lexicon: Arc<Lexicon>) -> PlainWords {
        let letters = lexicon.alphabet().iter().filter(|letter| has_letter(letter));
        let alphabet: Lines = letters.take(MOST_LETTERS).collect();
        let number = |byte: usize| alphabet.iter().position(|letter| letter == [byte as u8]);
        let mut ascii = std::array::from_fn(|byte| number(byte).map(|at| at as Letter));
        ascii[usize::from(b'\'')] = Some(APOSTROPHE);
        let mut by_length = vec![Vec::new(); lexicon.longest_key() + 1];
        lexicon.ids().for_each(|id| by_length[count(lexicon.key(id))].push(id as u32));
        PlainWords {
            likelihood: Likelihood::new(lexicon.clone()),
            lexicon,
            alphabet,
            ascii,
            by_length,
            common_shapes: Mutex::default(),
        }
    }

    #[inline]
    pub fn number(&self, letter: &[u8]) -> Option<Letter> {
        match *letter {
            [byte @ ..0x80] => self.ascii[usize::from(byte)],
            _ => self.alphabet.iter().position(|own| own == letter).map(|at| at as Letter),
        }
    }

    pub fn candidates(&self, word: &[Letter]) -> Arc<Candidates> {
        let first_place = |&letter: &Letter| match letter {
            APOSTROPHE => APOSTROPHE,
            _ => word.iter().position(|&own| own == letter).map_or(0, |at| at.min(127) as Letter),
        };
        let shape = Vec::from_iter(word.iter().map(first_place));
        let common = || self.common_shapes.lock().expect("no worker panics");
        if let Some(known) = common().get(&shape) {
            return known.clone();
        }
        let found = Arc::new(self.find(word));
        if found.pieces.len() >= COMMON_SHAPE {
            common().insert(shape, found.clone());
        }
        found
    }

    fn find(&self, word: &[Letter]) -> Candidates {
        let (lexicon, likelihood) = (&*self.lexicon, &self.likelihood);
        let (mut found, mut plain, mut key) = (Vec::new(), Vec::new(), Vec::new());
        let (stem, ending) = match *word {
            [ref stem @ .., APOSTROPHE, _] => (stem.len(), &b"'s"[..]),
            _ => (word.len(), &b""[..]),
        };
        for id in self.by_length.get(stem).into_iter().flatten().map(|&id| id as WordId) {
            if self.fits(word, letters(lexicon.key(id)).chain(letters(ending)), &mut plain)
                && (lexicon.is_builtin() || phrase_words(lexicon.word(id)).nth(1).is_none())
            {
                let extra = if ending.is_empty() { 0 } else { POSSESSIVE };
                found.push((plain.clone(), likelihood.entry(id, &mut key).dearer(extra)));
            }
        }
        // A user's own list says which names there are.
        let is_wanted = |other: &&[u8]| {
            other.len() == word.len() && (lexicon.is_of_builtin_lists() || other.contains_str("'"))
        };
        for other in likelihood.other_words().filter(is_wanted) {
            if self.fits(word, letters(other), &mut plain) {
                found.extend(likelihood.other_word(other).map(|piece| (plain.clone(), piece)));
            }
        }
        found.sort_by_key(|(_, piece)| piece.cost);
        Candidates::new(&found, word.len())
    }

    /// Whether `text` has the shape of `word`. If so, `plain` has its letters.
    #[inline]
    fn fits<'t>(
        &self,
        word: &[Letter],
        text: impl Iterator<Item = &'t [u8]>,
        plain: &mut Vec<Letter>,
    ) -> bool {
        plain.clear();
        word.iter().zip(text).all(|(&cipher, letter)| {
            let Some(letter) = self.number(letter) else { return false };
            let agrees = |(&own, &other): (&Letter, &Letter)| (own == cipher) == (other == letter);
            let fits = (cipher == APOSTROPHE) == (letter == APOSTROPHE)
                && word.iter().zip(plain.iter()).all(agrees);
            plain.push(letter);
            fits
        })
    }
}

impl Candidates {
    fn new(words: &[(Vec<Letter>, Piece)], length: usize) -> Candidates {
        fn places(letters: &[Letter]) -> impl Iterator<Item = (usize, Letter)> + Clone {
            letters.iter().copied().enumerate().filter(|&(_, letter)| letter != APOSTROPHE)
        }
        let set = |letters| places(letters).fold(0, |set, (_, letter)| set | 1 << letter);
        let having = words.iter().zip(0..).flat_map(|((letters, _), number)| {
            places(letters)
                .map(move |(at, letter)| (at * MOST_LETTERS + usize::from(letter), number))
        });
        Candidates {
            pieces: words.iter().map(|&(_, piece)| piece).collect(),
            sets: words.iter().map(|(letters, _)| set(letters)).collect(),
            letters: words.iter().flat_map(|(letters, _)| letters).copied().collect(),
            having: Lists::dealt(length * MOST_LETTERS, having),
            length,
        }
    }

    #[inline]
    pub fn letters(&self, number: usize) -> &[Letter] {
        &self.letters[number * self.length..][..self.length]
    }

    #[inline]
    pub fn having(&self, letter: Letter, at: usize) -> &[u32] {
        self.having.get(at * MOST_LETTERS + usize::from(letter))
    }
}
