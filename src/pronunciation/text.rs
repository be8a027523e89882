//! The ways to say a word or a phrase, kept word by word so that they do not multiply.

use super::{Inventory, Phone};
use crate::{
    error::{Result, refuse},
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

    /// The words of each way to say it. The last word's pronunciation changes fastest.
    pub fn ways(&self) -> impl Iterator<Item = Vec<&[Phone]>> {
        (0..self.pronunciation_count()).map(|mut number| {
            let mut words = vec![&[][..]; self.word_count()];
            for (word, phones) in words.iter_mut().enumerate().rev() {
                let rows = self.rows(word);
                *phones = self.sounds.get(rows.start + number % rows.len());
                number /= rows.len();
            }
            words
        })
    }

    /// Visits each of those, or as many as may be listed and then fails.
    pub fn for_each_pronunciation(&self, mut visit: impl FnMut(Pronunciation) -> Result) -> Result {
        // One word's pronunciations are listed already, however many they are.
        if self.word_count() == 1 {
            let mut all = self.sounds.iter();
            return all.try_for_each(|phones| visit(Pronunciation { phones, words: &[phones] }));
        }
        for words in self.ways().take(MOST_LISTED) {
            visit(Pronunciation { phones: &words.concat(), words: &words })?;
        }
        if self.pronunciation_count() > MOST_LISTED {
            refuse!(
                "the phrase has over {MOST_LISTED} pronunciations, the limit for listing; try --first"
            );
        }
        Ok(())
    }

    /// The different rhymes of its pronunciations.
    pub fn rhymes(&self, inventory: &Inventory) -> Distinct {
        let mut rhymes = Distinct::default();
        self.endings(inventory)
            .iter()
            .for_each(|ending| _ = rhymes.insert(&inventory.rhyme(ending)));
        rhymes
    }

    /// The ways to say its last words, from the one that holds the rhyme's start.
    pub fn endings(&self, inventory: &Inventory) -> Vec<Vec<Phone>> {
        /// No rhyme runs over more words, however weakly they can be said.
        const MOST_WORDS: usize = 4;
        let starts_rhyme = |&phone: &Phone| match inventory.has_stress() {
            true => inventory.is_stressed(phone),
            false => inventory.is_vowel(phone),
        };
        let (mut endings, mut weak_tails) = (Vec::new(), vec![Vec::new()]);
        for pronunciations in self.words().rev().take(MOST_WORDS) {
            let tails = std::mem::take(&mut weak_tails);
            for phones in pronunciations {
                let longer = tails.iter().take(MOST_LISTED).map(|tail| [phones, tail].concat());
                if phones.iter().any(starts_rhyme) { &mut endings } else { &mut weak_tails }
                    .extend(longer);
            }
        }
        endings.append(&mut weak_tails);
        endings
    }
}
