//! Grouping a whole list into anagram classes.
//!
//! The cost is cache misses and page faults, not sorting letters. So no keys are kept: words are
//! grouped by a hash of their key, in piles that fit in the cache, and the keys are made again
//! to check each group when its words are fetched. Each step works on two halves, which a long
//! list gets two threads for.

use std::{collections::BTreeMap, ops::Range, thread};

use super::classes::Class;
use crate::{
    letters::{Folding, sort_all},
    table::{Index, Lines},
};

/// The number of words that are worked on at a time.
const BATCH: usize = 2048;
/// The words of a class up to this size are quicker to compare in pairs than to put in sets.
const FEW: usize = 12;

/// Classes, each as its words with tabs between them.
pub struct Classes([Found; 2]);

#[derive(Default)]
struct Found {
    classes: Lines,
    first_rows: Vec<usize>,
}

impl Classes {
    /// The classes of `words` that have `min_size` different folded words.
    pub fn of(words: &Lines, folding: Folding, min_size: usize) -> Classes {
        let rows = |half: usize| words.len() * half / 2..words.len() * (half + 1) / 2;
        let dealt = in_halves(words, |half| deal(words, rows(half), folding));
        let [mut members, more] =
            in_halves(words, |half| group_by_hash(&dealt, half, min_size == 1));
        drop(dealt);
        members.extend(more);
        // The stable sort finds the two runs, and only merges them.
        members.sort();
        let halves: [_; 2] = split_between_groups(&members, members.len() / 2).into();
        Classes(in_halves(words, |half| check_groups(words, halves[half], folding, min_size)))
    }

    /// In order of first appearance.
    pub fn iter(&self) -> impl Iterator<Item = &[u8]> {
        let found = self.0.iter().flat_map(|half| half.first_rows.iter().zip(half.classes.iter()));
        let mut found: Vec<_> = found.collect();
        found.sort_by_key(|&(first_row, _)| first_row);
        found.into_iter().map(|(_, class)| class)
    }
}

/// Does `work` for halves 0 and 1: side by side if there are enough `words`, and a thread to be had.
fn in_halves<T: Send>(words: &Lines, work: impl Fn(usize) -> T + Sync) -> [T; 2] {
    thread::scope(|scope| {
        let spawn = || thread::Builder::new().spawn_scoped(scope, || work(1)).ok();
        let helper = (words.len() > 20_000).then(spawn).flatten();
        [
            work(0),
            helper.map_or_else(|| work(1), |helper| helper.join().expect("it does not panic")),
        ]
    })
}

/// Words, each as a hash of its key and its row.
type Pile = Vec<(u32, u32)>;

/// Deals `rows` into piles, by other bits of the hash than those that are kept.
fn deal(words: &Lines, rows: Range<usize>, folding: Folding) -> Vec<Pile> {
    let count = (words.len() / 16384).clamp(1, 256).next_power_of_two();
    let mut piles: Vec<Pile> =
        (0..count).map(|_| Vec::with_capacity(rows.len() / count * 9 / 8)).collect();
    let (mut batch, mut keys) = (Lines::default(), Lines::default());
    for first in rows.clone().step_by(BATCH) {
        batch.clear();
        batch.extend_from(words, first..rows.end.min(first + BATCH));
        keys.clear();
        sort_all(folding, &batch, &mut keys);
        for (hash, row) in keys.hashes().zip(first as u32..) {
            piles[hash as usize & (count - 1)].push(((hash >> 32) as u32, row));
        }
    }
    piles
}

/// A word's row, below that of the first word of its group: as numbers they sort into groups.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Member(u64);

impl Member {
    fn new(first: u32, row: u32) -> Member {
        Member(u64::from(first) << 32 | u64::from(row))
    }

    fn row(self) -> usize {
        self.0 as u32 as usize
    }

    fn is_first(self) -> bool {
        self.0 >> 32 == self.row() as u64
    }
}

/// The words of every other pile, group by group. Those that are alone come only `with_loners`.
fn group_by_hash([early, late]: &[Vec<Pile>; 2], half: usize, with_loners: bool) -> Vec<Member> {
    let mut members = Vec::new();
    for (early, late) in early.iter().zip(late).skip(half).step_by(2) {
        let pile = [&early[..], late].concat();
        let (mut firsts, mut leads) = (Index::with_rows(pile.len()), vec![with_loners; pile.len()]);
        for (at, &(hash, row)) in pile.iter().enumerate() {
            let wide_hash = u64::from(hash) << 32 | u64::from(hash.swap_bytes() ^ hash);
            let Some(first) = firsts.candidates(wide_hash).find(|&other| pile[other].0 == hash)
            else {
                firsts.insert(wide_hash, at);
                continue;
            };
            members.push(Member::new(pile[first].1, row));
            (leads[first], leads[at]) = (true, false);
        }
        let leaders = pile.iter().zip(leads).filter(|&(_, leads)| leads);
        members.extend(leaders.map(|(&(_, row), _)| Member::new(row, row)));
    }
    members.sort_unstable();
    members
}

/// Splits at the first start of a group from `near` on.
fn split_between_groups(members: &[Member], near: usize) -> (&[Member], &[Member]) {
    let later = members.iter().skip(near).position(|member| member.is_first());
    members.split_at(later.map_or(members.len(), |later| near + later))
}

fn check_groups(words: &Lines, mut members: &[Member], folding: Folding, min_size: usize) -> Found {
    let (mut found, mut class) = (Found::default(), Class::new(folding, min_size));
    let [mut batch, mut folded, mut keys]: [Lines; 3] = Default::default();
    while !members.is_empty() {
        let now;
        (now, members) = split_between_groups(members, BATCH);
        [&mut batch, &mut folded, &mut keys].into_iter().for_each(Lines::clear);
        Lines::warm(&[words], now.iter().map(|member| member.row()));
        now.iter().for_each(|member| batch.push_line_of(words, member.row()));
        folding.fold_all(&batch, &mut folded);
        sort_all(folding, &batch, &mut keys);

        let mut end = 0;
        for group in now.chunk_by(|_, next| !next.is_first()) {
            let start = end;
            end += group.len();
            let agree = |lines: &Lines| (start + 1..end).all(|at| lines.is_equal(start, lines, at));
            // Most groups of a spelling list are only a word and its possessive.
            if min_size > 1 && agree(&folded) {
                continue;
            }
            if group.len() <= FEW && agree(&keys) && !keys.get(start).is_empty() {
                if firsts(&folded, start..end).nth(min_size - 1).is_some() {
                    found.add(group[0].row(), &batch, firsts(&batch, start..end));
                }
                continue;
            }
            // The general way, which also parts classes that share a hash.
            let mut by_key: BTreeMap<&[u8], Vec<usize>> = BTreeMap::new();
            (start..end).for_each(|at| by_key.entry(keys.get(at)).or_default().push(at));
            for places in by_key.into_values() {
                places.iter().for_each(|&at| class.add(batch.get(at)));
                class
                    .words()
                    .inspect(|words| found.add(now[places[0]].row(), words, 0..words.len()));
                class.clear();
            }
        }
    }
    found
}

/// Those of `rows` whose line no earlier one has.
#[inline]
fn firsts(lines: &Lines, rows: Range<usize>) -> impl Iterator<Item = usize> {
    let is_first =
        move |&at: &usize| (rows.start..at).all(|earlier| !lines.is_equal(earlier, lines, at));
    (rows.start..rows.end).filter(is_first)
}

impl Found {
    fn add(&mut self, first_row: usize, words: &Lines, chosen: impl Iterator<Item = usize>) {
        self.first_rows.push(first_row);
        self.classes.push_with(|class| {
            for at in chosen {
                words.append_line_to(at, class);
                class.push(b'\t');
            }
            class.pop();
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn classes_that_share_a_hash_come_apart_and_keep_their_order() {
        let words: Lines = "cat stop dog pots god act on no".split(' ').collect();
        let check = |first: u32, rows: &[u32]| {
            let members: Vec<Member> = rows.iter().map(|&row| Member::new(first, row)).collect();
            check_groups(&words, &members, Folding::Standard, 2)
        };
        let classes = Classes([check(0, &[0, 2, 4, 5, 6, 7]), check(1, &[1, 3])]);
        assert!(
            classes.iter().eq(["cat\tact", "stop\tpots", "dog\tgod", "on\tno"].map(str::as_bytes))
        );
    }
}
