//! Words as their list spells them, with what is known of how common they are.

use std::{mem, ops::Range};

use crate::{
    error::Result,
    lists::List,
    table::{Bytes, Lines, Stored},
};

/// An entry's place in its list. Lower ids come first in dictionary order.
pub type WordId = usize;

#[derive(Clone, Debug, Default)]
pub struct Entries {
    pub words: Lines,
    pub weights: Weights,
}

/// Each kind is a column of its own, which ends early if no later entry has one.
#[derive(Clone, Debug, Default)]
pub struct Weights {
    /// SCOWL's levels. Lower is commoner, and zero is none.
    pub levels: Bytes,
    /// A list's own counts or scores. Higher is commoner, and NaN is none.
    pub scores: Vec<f64>,
    /// Those of built-in names. Lower is more famous, and zero is none.
    pub fames: Bytes,
}

impl Weights {
    #[inline]
    pub fn level(&self, id: WordId) -> Option<u8> {
        self.levels.get(id).copied().filter(|&level| level > 0)
    }

    /// Where levels that are in order go past `highest`.
    pub fn end_of(&self, highest: u8) -> WordId {
        self.levels.partition_point(|&level| level <= highest)
    }

    #[inline]
    pub fn fame(&self, id: WordId) -> Option<u8> {
        self.fames.get(id).copied().filter(|&fame| fame > 0)
    }

    #[inline]
    pub fn score(&self, id: WordId) -> Option<f64> {
        self.scores.get(id).copied().filter(|score| !score.is_nan())
    }
}

impl Entries {
    pub fn of(words: Lines) -> Entries {
        Entries { words, ..Entries::default() }
    }

    pub fn with_levels(words: Lines, levels: Bytes) -> Entries {
        Entries { words, weights: Weights { levels, ..Weights::default() } }
    }

    pub fn len(&self) -> usize {
        self.words.len()
    }

    pub fn is_empty(&self) -> bool {
        self.words.is_empty()
    }

    pub fn clear(&mut self) {
        self.words.clear();
        self.weights.levels.to_mut().clear();
        self.weights.fames.to_mut().clear();
        self.weights.scores.clear();
    }

    /// Replaces these with the next of `list`'s entries, and says whether there were any.
    pub fn read_from(&mut self, list: &mut List) -> Result<bool> {
        self.clear();
        let Some(next) = list.next_entries()? else { return Ok(false) };
        mem::swap(&mut self.words, &mut next.words);
        mem::swap(&mut self.weights.scores, &mut next.scores);
        Ok(true)
    }

    /// Adds all of `more`, or refuses if that would be too much to hold.
    pub fn append(&mut self, more: &Entries) -> Result {
        self.words.check_room(more.words.text().len())?;
        self.extend_from(more, 0..more.len());
        Ok(())
    }

    /// Adds some of `other`'s entries, with their weights.
    pub fn extend_from(&mut self, other: &Entries, ids: Range<WordId>) {
        let (Weights { levels, scores, fames }, start) = (&mut self.weights, self.words.len());
        extend_column(levels.to_mut(), start, 0, &other.weights.levels, &ids);
        extend_column(fames.to_mut(), start, 0, &other.weights.fames, &ids);
        extend_column(scores, start, f64::NAN, &other.weights.scores, &ids);
        self.words.extend_from(&other.words, ids);
    }

    /// A copy without some entries, whose `ids` are in order.
    pub fn except(&self, ids: impl Iterator<Item = WordId>) -> Entries {
        let (mut kept, mut start) = (Entries::default(), 0);
        for gap in ids.chain([self.len()]) {
            if start < gap {
                kept.extend_from(self, start..gap);
            }
            start = gap + 1;
        }
        kept
    }
}

/// Adds what `from` has for some `ids`, at row `start`. The rows in between get `none`.
fn extend_column<T: Copy>(
    column: &mut Vec<T>,
    start: usize,
    none: T,
    from: &[T],
    ids: &Range<WordId>,
) {
    if ids.start < ids.end.min(from.len()) {
        column.resize(start, none);
        column.extend_from_slice(&from[ids.start..ids.end.min(from.len())]);
    }
}

/// No built-in list has scores.
impl Stored for Entries {
    fn save(&self, image: &mut Vec<u8>) {
        self.words.save(image);
        self.weights.levels.save(image);
        self.weights.fames.save(image);
    }

    fn take(image: &mut &'static [u8]) -> Entries {
        let (words, levels, fames) =
            (Stored::take(image), Stored::take(image), Stored::take(image));
        Entries { words, weights: Weights { levels, fames, scores: Vec::new() } }
    }
}
