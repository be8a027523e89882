//! Solving a cryptogram that shows its word breaks.

use super::{
    beam::{Beam, Guess},
    cryptogram::{APOSTROPHE, Cryptogram, Letter},
    key::Key,
    shapes::PlainWords,
};
use crate::{
    edit::strangers::UNKNOWN,
    english::{Cost, LetterNgrams},
};

/// So many guesses are kept from word to word, unless more results are asked for.
const WIDTH: usize = 1500;
/// So many guesses beyond those asked for are finished, which may change their order.
const SPARE: usize = 40;

pub struct Spaced<'a> {
    pub words: &'a PlainWords,
    pub letter_ngrams: &'a LetterNgrams,
}

impl Spaced<'_> {
    /// At least `count` plain texts if there are as many, with their costs, in no order.
    pub fn solve(&self, cryptogram: &Cryptogram, known: Key, count: usize) -> Vec<(Cost, Vec<u8>)> {
        let candidates = cryptogram.words.iter().map(|word| self.words.candidates(word)).collect();
        let (likelihood, width) = (&self.words.likelihood, WIDTH.max(2 * count));
        let beam = Beam { cryptogram, candidates, likelihood, width };
        let guesses = beam.search(known).into_iter().take(2 * count + SPARE);
        let reading = |mut guess: Guess| {
            self.finish(&mut guess, &beam);
            let cost = beam.final_cost(&guess, |word| UNKNOWN + self.look(word, &guess.key));
            (cost, guess.key.plain_text(cryptogram, &cryptogram.layout, self.words))
        };
        guesses.map(reading).collect()
    }

    /// Gives the letters that stand only in open words the values that look best there.
    fn finish(&self, guess: &mut Guess, beam: &Beam) {
        let open = Vec::from_iter(beam.open_words(guess));
        let alphabet = 0..self.words.alphabet.len() as Letter;
        for &cipher in open.iter().flat_map(|&word| word) {
            if cipher == APOSTROPHE || guess.key.get(cipher).is_some() {
                continue;
            }
            let free = alphabet.clone().filter(|plain| guess.key.used >> plain & 1 == 0);
            let best = free.min_by_key(|&plain| {
                let mut key = guess.key.clone();
                key.set(cipher, plain);
                let holding = open.iter().filter(|word| word.contains(&cipher));
                holding.map(|word| self.look(word, &key)).sum::<Cost>()
            });
            best.inspect(|&plain| guess.key.set(cipher, plain));
        }
    }

    /// What the letters of `word` cost, up to the first that `key` lacks.
    fn look(&self, word: &[Letter], key: &Key) -> Cost {
        let plain =
            word.iter().filter(|&&letter| letter != APOSTROPHE).map_while(|&own| key.get(own));
        let text = plain.flat_map(|letter| self.words.alphabet.get(letter.into())).copied();
        self.letter_ngrams.cost(&text.collect::<Vec<u8>>())
    }
}
