//! A record as words of cipher letters.

use bstr::ByteSlice;

use super::signs::{are_groups, transcribe};
use crate::{
    error::{Result, refuse},
    letters::{Folding, has_letter, letters},
    table::Lines,
};

/// A letter's number, in the cipher's alphabet or the dictionary's.
pub type Letter = u8;
/// A set of letters is the bits of a `u128`.
pub const MOST_LETTERS: usize = 128;
pub const APOSTROPHE: Letter = MOST_LETTERS as Letter;
const LONGEST: usize = 10_000;
/// No text has longer words on average.
const LONGEST_USUAL_WORD: usize = 11;

#[derive(Default)]
pub struct Cryptogram {
    /// The cipher letters, folded; or its numbers or signs.
    pub alphabet: Lines,
    /// The record; but in place of each number or sign it has a letter.
    pub layout: Vec<u8>,
    /// One for each of the layout's.
    pub letters: Vec<Letter>,
    /// The different words.
    pub words: Vec<Vec<Letter>>,
    /// The text, as places in `words`. `None` stands before and after each sentence.
    pub text: Vec<Option<usize>>,
}

impl Cryptogram {
    /// An apostrophe between letters is part of a word, or else ends one.
    pub fn read(text: &[u8], folding: Folding, joins_at_apostrophes: bool) -> Result<Cryptogram> {
        if letters(text).nth(LONGEST).is_some() {
            refuse!("too long to decipher: the limit is {LONGEST} characters");
        }
        let mut own = Cryptogram { text: vec![None], ..Cryptogram::default() };
        let (layout, signs) = transcribe(text).unwrap_or_else(|| (text.to_vec(), Lines::default()));
        let (mut word, mut signs) = (Vec::new(), signs.iter());
        for character in letters(&layout).chain([&b"."[..]]) {
            let is_apostrophe = character == b"'" || character == "’".as_bytes();
            if has_letter(character) {
                for letter in letters(&folding.fold(character)).filter(|own| has_letter(own)) {
                    let number = own.number(signs.next().unwrap_or(letter))?;
                    word.push(number);
                    own.letters.push(number);
                }
            } else if is_apostrophe && joins_at_apostrophes && !word.is_empty() {
                word.push(APOSTROPHE);
            } else {
                own.add(std::mem::take(&mut word));
                if character.find_byteset(".!?").is_some() && own.text.last() != Some(&None) {
                    own.text.push(None);
                }
            }
        }
        Ok(Cryptogram { layout, ..own })
    }

    /// Whether its spaces may be no word breaks: they are too few, or too regular.
    pub fn may_lack_breaks(&self) -> bool {
        let lengths =
            Vec::from_iter(self.text.iter().flatten().map(|&word| self.words[word].len()));
        self.letters.len() > LONGEST_USUAL_WORD * lengths.len() || are_groups(&lengths)
    }

    pub fn find(&self, letter: &[u8]) -> Option<Letter> {
        self.alphabet.iter().position(|own| own == letter).map(|at| at as Letter)
    }

    fn number(&mut self, letter: &[u8]) -> Result<Letter> {
        if let Some(number) = self.find(letter) {
            return Ok(number);
        }
        if self.alphabet.len() == MOST_LETTERS {
            refuse!("too many different letters to decipher: the limit is {MOST_LETTERS}");
        }
        self.alphabet.push(letter);
        Ok(self.alphabet.len() as Letter - 1)
    }

    fn add(&mut self, mut word: Vec<Letter>) {
        while word.pop_if(|last| *last == APOSTROPHE).is_some() {}
        if word.is_empty() {
            return;
        }
        let place = self.words.iter().position(|own| *own == word).unwrap_or_else(|| {
            self.words.push(word);
            self.words.len() - 1
        });
        self.text.push(Some(place));
    }
}
