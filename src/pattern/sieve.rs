//! Turning away, a batch at a time, the records for which one of a plan's lookups finds nothing.
//!
//! That is nearly all of them. The sieve may let too many through, so it heeds only lengths and
//! literal letters, and its lookups are quicker together than one by one.

use std::ops::Range;

use super::{
    bindings::append,
    plan::Step,
    syntax::{Item, Lengths, Pattern},
};
use crate::{lexicon::LookupBuffers, table::Lines};

/// A record that has more places to cut it is left to the search.
const MOST_CUTS: usize = 512;
/// So many lookups are made together.
const LOOKUP_BATCH: usize = 512;

#[derive(Default)]
pub struct Sieve {
    /// For each item of the first term, its lengths and those of all the items after it.
    lengths: Vec<(Lengths, Lengths)>,
    /// For each variable, its place in the word, and whether it is reversed there.
    places: Vec<(Range<usize>, bool)>,
    cuts: usize,
    keys: Lines,
    /// The record of each key.
    owners: Vec<usize>,
    buffers: LookupBuffers,
    /// For each record, whether it may have a result.
    pub passed: Vec<bool>,
}

impl Sieve {
    /// `words` are folded. `step` must be a lookup that needs only the first term's variables.
    pub fn sift<'w>(
        &mut self,
        pattern: &Pattern,
        step: &Step,
        words: impl Iterator<Item = &'w [u8]>,
    ) {
        let (items, wanted) = (&pattern.terms[0].items, &pattern.terms[step.term].items);
        let mut after = Lengths::exactly(0);
        self.lengths.clear();
        self.lengths.extend(items.iter().rev().map(|item| {
            let own = item.lengths(|variable| pattern.lengths[variable]);
            let lengths = (own, after);
            after = after.plus(own);
            lengths
        }));
        self.lengths.reverse();
        self.places.resize(pattern.lengths.len(), Default::default());
        self.passed.clear();
        for (record, word) in words.enumerate() {
            self.cuts = 0;
            let is_sifted = word.is_ascii() && self.cut(items, 0, word, 0, wanted).is_some();
            self.passed.push(!is_sifted);
            self.owners.resize(self.keys.len(), record);
            if self.keys.len() >= LOOKUP_BATCH {
                self.look_up(step);
            }
        }
        self.look_up(step);
    }

    /// Spells `wanted` for each way to share the word from `start` among the items from `at`.
    /// `None` if there are too many.
    fn cut(
        &mut self,
        items: &[Item],
        at: usize,
        word: &[u8],
        start: usize,
        wanted: &[Item],
    ) -> Option<()> {
        let (left, (own, after)) = (word.len() - start, self.lengths[at]);
        let next_letter = match items.get(at + 1) {
            Some(Item::Letters(letters, _)) => letters.first(),
            _ => None,
        };
        let Some(room) = left.checked_sub(after.min) else { return Some(()) };
        for end in
            start + own.min.max(left.saturating_sub(after.max))..start + own.max.min(room) + 1
        {
            self.cuts += 1 + word.len() / 64;
            if self.cuts > MOST_CUTS {
                return None;
            }
            match items[at] {
                _ if next_letter.is_some() && word.get(end) != next_letter => continue,
                Item::Letters(ref letters, _) if !letters.iter().eq(&word[start..end]) => continue,
                Item::Variable { variable, is_reversed } => {
                    self.places[variable] = (start..end, is_reversed)
                }
                _ => {}
            }
            if at + 1 == items.len() {
                self.spell(wanted, word);
            } else {
                self.cut(items, at + 1, word, end, wanted)?;
            }
        }
        Some(())
    }

    #[inline]
    fn spell(&mut self, items: &[Item], word: &[u8]) {
        self.keys.push_with(|key| {
            for item in items {
                match *item {
                    Item::Letters(ref letters, _) => key.extend_from_slice(letters),
                    Item::Variable { variable, is_reversed } => {
                        let (place, was_reversed) = self.places[variable].clone();
                        append(&word[place], is_reversed != was_reversed, key);
                    }
                    _ => {}
                }
            }
        });
    }

    fn look_up(&mut self, step: &Step) {
        let are_found = step.lexicon.contains_all(&self.keys, &mut self.buffers);
        self.owners.iter().zip(are_found).for_each(|(&owner, found)| self.passed[owner] |= found);
        self.keys.clear();
        self.owners.clear();
    }
}
