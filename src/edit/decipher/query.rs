//! The query: from a record to its likeliest plain texts.

use std::sync::Arc;

use super::{
    beam::{Beam, Guess, Key},
    cryptogram::{APOSTROPHE, Cryptogram, Letter},
    shapes::PlainWords,
};
use crate::{
    edit::{layout::lay_out, strangers::UNKNOWN},
    english::{Cost, LetterNgrams},
    error::{Error, Result, bail, quoted},
    letters::{Folding, count, has_letter, letters},
    lexicon::Lexicon,
    query::{Finding, Query, Sink},
    stream::{Batch, Record},
    table::Distinct,
};

/// So many guesses are kept from word to word, unless more results are asked for.
const WIDTH: usize = 1500;
const MOST_RESULTS: usize = 10_000;
/// So many guesses beyond those asked for are finished, which may change their order.
const SPARE: usize = 40;

/// Cipher letters with their plain ones, folded.
#[derive(Default)]
pub struct KnownLetters(Vec<[Vec<u8>; 2]>);

impl KnownLetters {
    /// Reads `x=e,q=t`. A run of letters may stand on each side.
    pub fn add(&mut self, text: &str, folding: Folding) -> Result {
        for part in text.split(',') {
            let sides =
                part.split_once('=').map(|(a, b)| [a, b].map(|side| folding.fold(side.as_bytes())));
            let is_sound = |[a, b]: &[Vec<u8>; 2]| {
                !a.is_empty()
                    && count(a) == count(b)
                    && letters(a).chain(letters(b)).all(has_letter)
            };
            let Some([cipher, plain]) = sides.filter(is_sound) else {
                bail!("expected CIPHER=PLAIN with as many letters on each side, such as x=e,q=t");
            };
            for (cipher, plain) in letters(&cipher).zip(letters(&plain)) {
                if self.0.iter().any(|[a, b]| (a == cipher) != (b == plain)) {
                    bail!(
                        "{} clashes with an earlier pair: each letter has one partner",
                        quoted(part)
                    );
                }
                self.0.push([cipher.to_vec(), plain.to_vec()]);
            }
        }
        Ok(())
    }
}

pub struct Decipherer {
    words: PlainWords,
    letter_ngrams: LetterNgrams,
    known: KnownLetters,
    count: usize,
}

impl Query for Decipherer {
    type Batch = Batch;
    type Scratch = ();

    fn answer(&self, batch: &Batch, (): &mut (), sink: &mut dyn Sink) -> Result {
        batch.for_each(|record| self.put_plain_texts(record, sink))
    }
}

impl Decipherer {
    pub fn new(lexicon: Arc<Lexicon>, known: KnownLetters, count: usize) -> Decipherer {
        let letter_ngrams = LetterNgrams::of(&lexicon);
        // There is no end to the readings of a cipher, so `--best all` gives as many as may be had.
        let count = count.min(MOST_RESULTS);
        Decipherer { words: PlainWords::new(lexicon), letter_ngrams, known, count }
    }

    fn put_plain_texts(&self, record: Record, sink: &mut dyn Sink) -> Result {
        let (likelihood, folding) = (&self.words.likelihood, self.words.lexicon.folding());
        let cryptogram = &Cryptogram::read(record.word, folding, likelihood.is_english())?;
        if cryptogram.words.is_empty() {
            return Ok(());
        }
        let candidates = cryptogram.words.iter().map(|word| self.words.candidates(word));
        let width = WIDTH.max(2 * self.count);
        let beam = Beam { cryptogram, candidates: candidates.collect(), likelihood, width };
        let mut guesses = beam.search(self.known_key(cryptogram)?);
        guesses.truncate(2 * self.count + SPARE);
        guesses.iter_mut().for_each(|guess| self.finish(guess, &beam));
        guesses.sort_by_key(|guess| guess.cost);

        let (mut texts, folded) = (Distinct::default(), folding.fold(record.word));
        for guess in &guesses {
            let plain = |letter| match cryptogram.find(letter).map(|own| guess.key.get(own)) {
                Some(Some(plain)) => self.words.alphabet.get(plain.into()),
                Some(None) => b"?",
                None => letter,
            };
            let mut text = Vec::new();
            lay_out(
                record.word,
                &letters(&folded).map(plain).collect::<Vec<_>>().concat(),
                folding,
                &mut text,
            );
            if texts.lines().len() < self.count && texts.insert(&text) {
                sink.put(Finding::words(record.line, &[&text]))?;
            }
        }
        Ok(())
    }

    fn known_key(&self, cryptogram: &Cryptogram) -> Result<Key> {
        let mut key = Key { plain: vec![None; cryptogram.alphabet.len()], used: 0 };
        for [cipher, plain] in &self.known.0 {
            let Some(plain) = self.words.number(plain) else {
                let cause = format!("--known: no word of the dictionary has {}", quoted(plain));
                return Err(Error::general(cause));
            };
            key.used |= 1 << plain;
            cryptogram.find(cipher).inspect(|&cipher| key.set(cipher, plain));
        }
        Ok(key)
    }

    /// Gives the letters that stand only in open words the values that look best there, and prices
    /// those words by how they then look.
    fn finish(&self, guess: &mut Guess, beam: &Beam) {
        let open = Vec::from_iter(beam.open_words(guess));
        let alphabet = 0..self.words.alphabet.len() as Letter;
        for &cipher in open.iter().flat_map(|&(word, _)| word) {
            if cipher == APOSTROPHE || guess.key.get(cipher).is_some() {
                continue;
            }
            let free = alphabet.clone().filter(|plain| guess.key.used >> plain & 1 == 0);
            let best = free.min_by_key(|&plain| {
                let mut key = guess.key.clone();
                key.set(cipher, plain);
                let holding = open.iter().filter(|(word, _)| word.contains(&cipher));
                holding.map(|(word, _)| self.look(word, &key)).sum::<Cost>()
            });
            best.inspect(|&plain| guess.key.set(cipher, plain));
        }
        let change = open.iter().map(|&(word, cost)| UNKNOWN + self.look(word, &guess.key) - cost);
        guess.cost += change.sum::<Cost>();
    }

    /// What the letters of `word` cost, up to the first that `key` lacks.
    fn look(&self, word: &[Letter], key: &Key) -> Cost {
        let plain =
            word.iter().filter(|&&letter| letter != APOSTROPHE).map_while(|&own| key.get(own));
        let text = plain.flat_map(|letter| self.words.alphabet.get(letter.into())).copied();
        self.letter_ngrams.cost(&text.collect::<Vec<u8>>())
    }
}
