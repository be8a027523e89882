//! Words by the sets of their letters, for racks and blanks.

use std::ops::{Range, RangeInclusive};

use super::WordId;
use crate::{
    letters::{count, letters},
    table::{Lists, Numbers, stored},
};

/// The letters of a folded word as one bit each. The English and Russian alphabets get a bit per
/// letter; in larger ones letters share, which only lets more candidates through.
pub fn letter_set(word: &[u8]) -> u32 {
    let add = |set: u32, byte: &u8| set | 1 << (byte % 32);
    match word.is_ascii() {
        true => word.iter().fold(0, add),
        false => letters(word).filter_map(<[u8]>::last).fold(0, add),
    }
}

/// Which words are worth a closer look.
pub struct Wanted {
    pub set: u32,
    /// How many letters a word may have outside `set`.
    pub extra: u32,
    /// How many letters of `set` a word may lack.
    pub missing: u32,
    pub lengths: RangeInclusive<usize>,
}

impl Wanted {
    #[inline]
    pub(super) fn fits(&self, key: &[u8]) -> bool {
        self.allows(letter_set(key), u32::MAX) && self.lengths.contains(&count(key))
    }

    /// Judges a word's letter set by the `known` bits alone.
    #[inline]
    fn allows(&self, set: u32, known: u32) -> bool {
        (set & !self.set & known).count_ones() <= self.extra
            && (!set & self.set & known).count_ones() <= self.missing
    }
}

/// Words sorted by their letter sets. The sorted array is a binary trie
/// without nodes: a search halves it bit by bit, and leaves the halves that cannot match.
pub struct LetterSets {
    /// Each set once, and the words that have it.
    sets: Numbers,
    ids: Lists,
    /// By id, in letters.
    lengths: Numbers,
}
stored!(LetterSets { sets, ids, lengths });

impl LetterSets {
    pub(super) fn new<'a>(keys: impl Iterator<Item = &'a [u8]> + Clone) -> LetterSets {
        let row = |(key, id): (_, u64)| u64::from(letter_set(key)) << 32 | id;
        let mut rows: Vec<u64> = keys.clone().zip(0..).map(row).collect();
        rows.sort_unstable();
        let runs = || rows.chunk_by(|a, b| a >> 32 == b >> 32);
        LetterSets {
            sets: runs().map(|run| (run[0] >> 32) as u32).collect(),
            ids: runs().map(|run| run.iter().map(|&row| row as u32 as WordId)).collect(),
            lengths: keys.map(|key| count(key) as u32).collect(),
        }
    }

    /// Appends every word that may be `wanted`, in no useful order.
    pub fn find(&self, wanted: &Wanted, ids: &mut Vec<WordId>) {
        self.descend(0..self.sets.len(), wanted, ids);
    }

    fn descend(&self, rows: Range<usize>, wanted: &Wanted, ids: &mut Vec<WordId>) {
        /// Fewer rows than this are quicker to try than to halve.
        const FEW: usize = 16;
        let sets = &self.sets.cells()[rows.clone()];
        let (Some(first), Some(last)) = (sets.first(), sets.last()) else { return };
        let (first, last) = (first.get(), last.get());
        // The high bits that the first and the last share, all between them share.
        let known = !u32::MAX.unbounded_shr((first ^ last).leading_zeros());
        if !wanted.allows(first, known) {
            return;
        }
        if rows.len() > FEW && first != last {
            let bit = 1 << (first ^ last).ilog2();
            let middle = rows.start + sets.partition_point(|set| set.get() & bit == 0);
            self.descend(rows.start..middle, wanted, ids);
            return self.descend(middle..rows.end, wanted, ids);
        }
        for row in rows.filter(|&row| wanted.allows(self.sets.get(row), u32::MAX)) {
            ids.extend(
                self.ids
                    .numbers(row)
                    .filter(|&id| wanted.lengths.contains(&(self.lengths.get(id) as usize))),
            );
        }
    }
}
