//! From a word to the numbers of the things that have it.

use crate::table::{Cell, Distinct, Index, Lines, Lists, stored};

pub struct WordIndex {
    words: Lines,
    index: Index,
    numbers: Lists,
}
stored!(WordIndex { words, index, numbers });

impl WordIndex {
    pub fn new(all: impl Iterator<Item = (Vec<u8>, usize)>) -> WordIndex {
        let mut words = Distinct::default();
        let numbered = Vec::from_iter(
            all.map(|(word, number)| (words.number(&word), Cell::new(number as u32))),
        );
        let words = words.lines().clone();
        WordIndex {
            index: Index::of(&words),
            numbers: Lists::dealt(words.len(), numbered.into_iter()),
            words,
        }
    }

    /// In the order in which they were given.
    pub fn find(&self, word: &[u8]) -> impl ExactSizeIterator<Item = usize> + Clone + use<'_> {
        let own = self.index.find(&self.words, word).next().map(|row| self.numbers.get(row));
        own.unwrap_or_default().iter().map(|number| number.get() as usize)
    }
}
