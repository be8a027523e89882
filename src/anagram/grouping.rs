//! Grouping a whole list into anagram classes.
//!
//! The cost is cache misses and page faults, not sorting letters. So no keys are kept: words are
//! grouped by a hash of their key, in piles that fit in the cache, and the keys are made again
//! to check each group when its words are fetched for printing.

use std::collections::BTreeMap;

use super::Class;
use crate::{
    error::Result,
    letters::{Folding, sort_all},
    table::{Index, Lines},
};

/// The number of words that are worked on at a time.
const BATCH: usize = 2048;

/// Visits the classes of `words`, in order of first appearance.
pub fn for_each_class(words: &Lines, class: Class, visit: impl FnMut(&Lines) -> Result) -> Result {
    let members = group_by_hash(words, class.folding, class.min_size == 1);
    visit_groups(words, &members, class, visit)
}

/// A word's row, below that of the first word of its group: as numbers they sort into groups.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Member(u64);

impl Member {
    fn new(first: usize, row: usize) -> Member {
        Member((first as u64) << 32 | row as u64)
    }

    fn row(self) -> usize {
        self.0 as u32 as usize
    }

    fn is_first(self) -> bool {
        self.0 >> 32 == self.row() as u64
    }
}

/// The words group by group. Those that are alone in theirs come only `with_loners`.
fn group_by_hash(words: &Lines, folding: Folding, with_loners: bool) -> Vec<Member> {
    let (mut members, mut leads) = (Vec::new(), vec![with_loners; words.len()]);
    for pile in deal(words, folding) {
        let mut firsts = Index::with_rows(pile.len());
        for (at, &(hash, row)) in pile.iter().enumerate() {
            let wide_hash = u64::from(hash) << 32 | u64::from(hash.swap_bytes() ^ hash);
            let Some(first) = firsts.candidates(wide_hash).find(|&other| pile[other].0 == hash)
            else {
                firsts.insert(wide_hash, at);
                continue;
            };
            let (first, row) = (pile[first].1 as usize, row as usize);
            members.push(Member::new(first, row));
            (leads[first], leads[row]) = (true, false);
        }
    }
    members.sort_unstable();
    members.extend((0..words.len()).filter(|&row| leads[row]).map(|row| Member::new(row, row)));
    // The stable sort finds the two runs, and only merges them.
    members.sort();
    members
}

/// Each word's hash and row, in piles by other bits of the hash.
fn deal(words: &Lines, folding: Folding) -> Vec<Vec<(u32, u32)>> {
    let count = (words.len() / 16384).clamp(1, 256).next_power_of_two();
    let mut piles: Vec<_> =
        (0..count).map(|_| Vec::with_capacity(words.len() / count * 9 / 8)).collect();
    let (mut batch, mut keys) = (Lines::default(), Lines::default());
    for first in (0..words.len()).step_by(BATCH) {
        batch.clear();
        batch.extend_from(words, first..words.len().min(first + BATCH));
        keys.clear();
        sort_all(folding, &batch, &mut keys);
        for (hash, row) in keys.hashes().zip(first as u32..) {
            piles[hash as usize & (count - 1)].push(((hash >> 32) as u32, row));
        }
    }
    piles
}

fn visit_groups(
    words: &Lines,
    mut members: &[Member],
    mut class: Class,
    mut visit: impl FnMut(&Lines) -> Result,
) -> Result {
    let (folding, needs_two) = (class.folding, class.min_size > 1);
    let mut visit_rows = |rows: &mut dyn Iterator<Item = usize>| {
        rows.for_each(|row| class.add(words.get(row)));
        class.close(&mut visit)
    };
    // Classes that shared a hash with an earlier one wait here for their turn, by first row.
    let mut waiting: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
    let [mut batch, mut folded, mut keys]: [Lines; 3] = Default::default();
    while !members.is_empty() {
        let later = members.iter().skip(BATCH).position(|member| member.is_first());
        let (now, rest) = members.split_at(later.map_or(members.len(), |later| BATCH + later));
        members = rest;
        [&mut batch, &mut folded, &mut keys].into_iter().for_each(Lines::clear);
        now.iter().for_each(|member| batch.push_line_of(words, member.row()));
        folding.fold_all(&batch, &mut folded);
        sort_all(folding, &batch, &mut keys);

        let mut end = 0;
        for group in now.chunk_by(|_, next| !next.is_first()) {
            let start = end;
            end += group.len();
            while let Some(due) = waiting.first_entry().filter(|due| *due.key() < group[0].row()) {
                visit_rows(&mut due.remove().into_iter())?;
            }
            let agree = |lines: &Lines| (start + 1..end).all(|at| lines.is_equal(start, lines, at));
            // Most groups of a spelling list are only a word and its possessive.
            if needs_two && agree(&folded) {
                continue;
            }
            if agree(&keys) {
                visit_rows(&mut group.iter().map(|member| member.row()))?;
                continue;
            }
            let mut classes: BTreeMap<&[u8], Vec<usize>> = BTreeMap::new();
            (start..end)
                .for_each(|at| classes.entry(keys.get(at)).or_default().push(now[at].row()));
            waiting.extend(classes.into_values().map(|rows| (rows[0], rows)));
        }
    }
    waiting.into_values().try_for_each(|rows| visit_rows(&mut rows.into_iter()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn classes_that_share_a_hash_come_apart_and_keep_their_order() {
        let words: Lines = "cat stop dog pots god act on no".split(' ').collect();
        let groups = [(0, 0), (0, 2), (0, 4), (0, 5), (0, 6), (0, 7), (1, 1), (1, 3)];
        let members = groups.map(|(first, row)| Member::new(first, row));
        let mut found = Vec::new();
        let visit = |class: &Lines| {
            found.extend_from_slice(class.text());
            found.push(b'|');
            Ok(())
        };
        visit_groups(&words, &members, Class::new(Folding::Standard, 2), visit).unwrap();
        assert_eq!(found, b"cat\nact\n|stop\npots\n|dog\ngod\n|on\nno\n|");
    }
}
