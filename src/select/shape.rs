//! Tests that need nothing but a word's letters.

use crate::{
    error::{Result, bail},
    letters::{Folding, count, count_distinct, letters, phrase_words, tally},
    pattern::WordRegex,
    range::Range,
};

pub struct Shape {
    pub folding: Folding,
    pub length: Option<Range>,
    pub distinct: Option<Range>,
    /// Empty for any.
    pub word_lengths: Vec<usize>,
    pub patterns: Vec<WordRegex>,
    /// Folded letters, each with the range of how often it may occur.
    pub letter_counts: Vec<(Vec<u8>, Range)>,
}

impl Shape {
    /// Requires all of `text`'s letters, as often as it has them.
    pub fn require(&mut self, text: &str) -> Result {
        self.constrain(text, |min| Range { min, max: None })
    }

    pub fn forbid(&mut self, text: &str) -> Result {
        self.constrain(text, |_| Range { min: 0, max: Some(0) })
    }

    fn constrain(&mut self, text: &str, allowed: fn(usize) -> Range) -> Result {
        let folded = self.folding.fold(text.as_bytes());
        if folded.is_empty() && !text.is_empty() {
            bail!("that holds no letter; --exact makes punctuation count");
        }
        let counts =
            tally(&folded).into_iter().map(|(letter, count)| (letter.to_vec(), allowed(count)));
        self.letter_counts.extend(counts);
        Ok(())
    }

    pub fn is_any(&self) -> bool {
        self.length.or(self.distinct).is_none()
            && self.word_lengths.is_empty()
            && self.patterns.is_empty()
            && self.letter_counts.is_empty()
    }

    #[inline]
    pub fn has_length(&self, word: &[u8], folded: &[u8]) -> bool {
        let word_lengths = || phrase_words(word).map(|word| count(&self.folding.fold(word)));
        self.length.is_none_or(|range| range.contains(count(folded)))
            && (self.word_lengths.is_empty()
                || word_lengths().eq(self.word_lengths.iter().copied()))
    }

    #[inline]
    pub fn has_letters(&self, folded: &[u8]) -> bool {
        let occurrences = |letter: &[u8]| letters(folded).filter(|&own| own == letter).count();
        self.letter_counts.iter().all(|(letter, range)| range.contains(occurrences(letter)))
            && self.distinct.is_none_or(|range| range.contains(count_distinct(folded)))
    }

    #[inline]
    pub fn matches(&self, word: &[u8], folded: &[u8]) -> bool {
        self.patterns.iter().all(|pattern| pattern.is_match(word, folded))
    }
}
