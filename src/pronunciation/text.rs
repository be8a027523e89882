//! The ways to say a word or a phrase, kept word by word so that they do not multiply.

use super::{Inventory, Phone};
use crate::{
    error::{Result, bail},
    table::{Distinct, Lines},
};

/// The most pronunciations of one phrase that are ever spelled out.
pub const MOST_LISTED: usize = 4096;

#[derive(Clone, Default)]
pub struct PronouncedText {
    sounds: Lines,
    /// Where each word's pronunciations end in `sounds`.
    word_ends: Vec<usize>,
    /// A buffer for looking its words up.
    pub(super) key: Vec<u8>,
}

/// One way to say it.
#[derive(Clone, Copy)]
pub struct Pronunciation<'a> {
    pub phones: &'a [Phone],
    pub words: &'a [&'a [Phone]],
}

impl PronouncedText {
    #[inline]
    pub fn clear(&mut self) {
        self.sounds.clear();
        self.word_ends.clear();
    }

    #[inline]
    pub fn push_word<'a>(&mut self, pronunciations: impl Iterator<Item = &'a [Phone]>) {
        pronunciations.for_each(|phones| self.sounds.push(phones));
        self.word_ends.push(self.sounds.len());
    }

    pub fn word_count(&self) -> usize {
        self.word_ends.len()
    }

    /// Each word's pronunciations.
    pub fn words(
        &self,
    ) -> impl DoubleEndedIterator<Item = impl Iterator<Item = &[Phone]>> + ExactSizeIterator {
        (0..self.word_count()).map(|word| self.rows(word).map(|row| self.sounds.get(row)))
    }

    fn rows(&self, word: usize) -> std::ops::Range<usize> {
        word.checked_sub(1).map_or(0, |before| self.word_ends[before])..self.word_ends[word]
    }

    /// The number of ways to say it, or `usize::MAX`.
    pub fn pronunciation_count(&self) -> usize {
        (0..self.word_count()).fold(1, |count, word| count.saturating_mul(self.rows(word).len()))
    }

    /// Visits each way to say it; the last word's pronunciation changes fastest.
    pub fn for_each_pronunciation(&self, mut visit: impl FnMut(Pronunciation) -> Result) -> Result {
        // One word's pronunciations are listed already, however many they are.
        if self.word_count() == 1 {
            return self
                .sounds
                .iter()
                .try_for_each(|phones| visit(Pronunciation { phones, words: &[phones] }));
        }
        if self.pronunciation_count() > MOST_LISTED {
            bail!(
                "the phrase has over {MOST_LISTED} pronunciations, the limit for listing; try --first"
            );
        }
        let mut words: Vec<&[Phone]> = vec![&[]; self.word_count()];
        for mut number in 0..self.pronunciation_count() {
            for (word, phones) in words.iter_mut().enumerate().rev() {
                let rows = self.rows(word);
                *phones = self.sounds.get(rows.start + number % rows.len());
                number /= rows.len();
            }
            visit(Pronunciation { phones: &words.concat(), words: &words })?;
        }
        Ok(())
    }

    /// The different rhymes of its pronunciations. Only the words from the last stress on are looked at.
    pub fn rhymes(&self, inventory: &Inventory) -> Result<Distinct> {
        let starts_rhyme = |&phone: &Phone| {
            if inventory.has_stress() {
                inventory.is_stressed(phone)
            } else {
                inventory.is_vowel(phone)
            }
        };
        let (mut rhymes, mut unstressed_tails) = (Distinct::default(), vec![Vec::new()]);
        for pronunciations in self.words().rev() {
            let tails = std::mem::take(&mut unstressed_tails);
            for phones in pronunciations {
                for longer in tails.iter().map(|tail| [phones, tail].concat()) {
                    match phones.iter().any(starts_rhyme) {
                        true => drop(rhymes.insert(&inventory.rhyme(&longer))),
                        false => unstressed_tails.push(longer),
                    }
                }
            }
            if unstressed_tails.iter().chain(&tails).map(Vec::len).sum::<usize>() > 16 * MOST_LISTED
            {
                bail!(
                    "the phrase ends in too many unstressed words to list its rhymes; try --first"
                );
            }
        }
        for tail in unstressed_tails {
            rhymes.insert(&inventory.rhyme(&tail));
        }
        Ok(rhymes)
    }
}
