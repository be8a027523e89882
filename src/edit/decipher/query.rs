//! The query: from a record to its likeliest plain texts.

use std::sync::{Arc, OnceLock};

use super::{
    cryptogram::Cryptogram, key::KnownLetters, shapes::PlainWords, spaced::Spaced,
    unspaced::Unspaced,
};
use crate::{
    english::{Cost, LetterNgrams, TENFOLD},
    error::{Result, refuse},
    letters::{count, phrase_words},
    lexicon::Lexicon,
    query::{Finding, Query, Sink},
    stream::{Batch, Record},
    table::Distinct,
};

const MOST_RESULTS: usize = 10_000;
/// In a text of so many letters, words are never all very long or of one length by chance.
const TELLING_LENGTH: usize = 60;
/// English costs less than this for each letter, and this much for all.
const MOST_PER_LETTER: Cost = 12 * TENFOLD / 10;
const LEEWAY: Cost = 6 * TENFOLD;

pub struct Decipherer {
    words: PlainWords,
    letter_ngrams: LetterNgrams,
    unspaced: OnceLock<Unspaced>,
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
        let (letter_ngrams, unspaced) = (LetterNgrams::of(&lexicon), OnceLock::new());
        // There is no end to the readings of a cipher, so `--best all` gives as many as may be had.
        let count = count.min(MOST_RESULTS);
        Decipherer { words: PlainWords::new(lexicon), letter_ngrams, unspaced, known, count }
    }

    fn put_plain_texts(&self, record: Record, sink: &mut dyn Sink) -> Result {
        let Decipherer { words, letter_ngrams, count, .. } = self;
        let is_english = words.likelihood.is_english();
        let cryptogram = &Cryptogram::read(record.word, words.lexicon.folding(), is_english)?;
        if cryptogram.words.is_empty() {
            return Ok(());
        }
        let (known, length) = (self.known.key(cryptogram, words)?, cryptogram.letters.len());
        let (mut readings, may_lack_breaks) = (Vec::new(), cryptogram.may_lack_breaks());
        if may_lack_breaks {
            let unspaced = self.unspaced.get_or_init(|| Unspaced::new(words));
            readings = unspaced.solve(cryptogram, &known, *count, words)?;
            // Free breaks fit more texts, so those that are there get the benefit of the doubt.
            readings.iter_mut().for_each(|(cost, _)| *cost += LEEWAY);
        }
        if !may_lack_breaks || length < TELLING_LENGTH {
            readings.extend(Spaced { words, letter_ngrams }.solve(cryptogram, known, *count));
        }
        readings.sort();
        let mut texts = Distinct::default();
        for (_, text) in &readings {
            if texts.lines().len() < *count && texts.insert(text) {
                sink.put(Finding::words(record.line, &[text]))?;
            }
        }
        match readings.first() {
            Some((cost, text)) if !self.is_language(*cost, length, text) => {
                let what = if words.lexicon.is_of_builtin_lists() {
                    "English"
                } else {
                    "in the dictionary's words"
                };
                refuse!(
                    "the best reading is not {what}; the cipher may be of another kind, or need --known"
                )
            }
            _ => Ok(()),
        }
    }

    /// A user's list may have any costs, so there most of the letters must be in entries.
    fn is_language(&self, cost: Cost, length: usize, text: &[u8]) -> bool {
        let lexicon = &self.words.lexicon;
        if lexicon.is_of_builtin_lists() && self.words.likelihood.is_english() {
            return cost <= MOST_PER_LETTER * length as Cost + LEEWAY;
        }
        let keys = phrase_words(text).map(|word| lexicon.folding().fold(word));
        2 * keys.filter(|key| lexicon.contains(key)).map(|key| count(&key)).sum::<usize>() >= length
    }
}
