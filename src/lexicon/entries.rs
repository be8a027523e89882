//! Words as their list spells them, with what is known of how common they are.

use crate::{
    error::Result,
    lists::Listed,
    table::{Bytes, Lines, Stored},
};

/// An entry's place in its list. Lower ids come first in dictionary order.
pub type WordId = usize;

/// Each kind of weight is a column of its own, which is empty if no entry has one.
#[derive(Clone, Debug, Default)]
pub struct Entries {
    pub words: Lines,
    /// SCOWL's levels. Lower is commoner.
    pub levels: Bytes,
    /// A list's own counts or scores. Higher is commoner, and NaN is none.
    pub scores: Vec<f64>,
}

impl Entries {
    pub fn of(words: Lines) -> Entries {
        Entries { words, ..Entries::default() }
    }

    pub fn len(&self) -> usize {
        self.words.len()
    }

    pub fn is_empty(&self) -> bool {
        self.words.is_empty()
    }

    #[inline]
    pub fn level(&self, id: WordId) -> Option<u8> {
        self.levels.get(id).copied()
    }

    #[inline]
    pub fn score(&self, id: WordId) -> Option<f64> {
        self.scores.get(id).copied().filter(|score| !score.is_nan())
    }

    pub fn clear(&mut self) {
        self.words.clear();
        self.levels.to_mut().clear();
        self.scores.clear();
    }

    pub fn append(&mut self, more: &Listed) -> Result {
        if !more.scores.is_empty() {
            self.scores.resize(self.words.len(), f64::NAN);
            self.scores.extend(&more.scores);
        }
        self.words.append(&more.words)
    }

    /// Adds some of `other`'s entries, with their weights.
    pub fn extend_from(&mut self, other: &Entries, ids: std::ops::Range<WordId>) {
        if !other.levels.is_empty() {
            self.levels.to_mut().extend(&other.levels[ids.clone()]);
        }
        if !other.scores.is_empty() {
            self.scores.extend(ids.clone().map(|id| other.score(id).unwrap_or(f64::NAN)));
        }
        self.words.extend_from(&other.words, ids);
    }
}

/// Only built-in lists are stored, and those have no scores.
impl Stored for Entries {
    fn save(&self, image: &mut Vec<u8>) {
        self.words.save(image);
        self.levels.save(image);
    }

    fn take(image: &mut &'static [u8]) -> Entries {
        Entries { words: Lines::take(image), levels: Bytes::take(image), scores: Vec::new() }
    }
}
