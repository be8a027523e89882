//! Grouping a whole list into anagram classes.
//!
//! The cost is cache misses and page faults, not sorting letters. So no keys are kept: words are
//! grouped by a hash of their key, in piles that fit in the cache, and the keys are made again
//! to check each group when its words are fetched. Each step works in parts, which a long list has
//! a thread each for.

use std::{collections::BTreeMap, ops::Range, thread};

use super::classes::{Class, put_class};
use crate::{
    error::Result,
    letters::{Folding, sort_all},
    query::Sink,
    table::{Index, Lines},
    tuning,
};

/// The number of words that are worked on at a time.
const BATCH: usize = 2048;
/// The words of a class up to this size are quicker to compare in pairs than to put in sets.
const FEW: usize = 12;

/// So many words repay a thread of their own.
const WORDS_FOR_A_THREAD: usize = 10_000;
/// A pile of so many words fits in the cache.
const PILE: usize = 16384;

pub struct Classes(Vec<Found>);

#[derive(Default)]
struct Found {
    words: Lines,
    /// For each class, the row of its first word in the input, and its own rows in `words`.
    classes: Vec<(u32, Range<u32>)>,
}

impl Classes {
    /// The classes of `words` that have `min_size` different folded words.
    pub fn of(words: &Lines, folding: Folding, min_size: usize) -> Classes {
        let parts = match tuning::shortcut_if(words.len() >= 2 * WORDS_FOR_A_THREAD) {
            true => tuning::threads().min((words.len() / WORDS_FOR_A_THREAD).max(2)),
            false => 1,
        };
        let rows = |part: usize| words.len() * part / parts..words.len() * (part + 1) / parts;
        let dealt = side_by_side(parts, |part| deal(words, rows(part), folding));
        let grouped = side_by_side(parts, |part| group_by_hash(&dealt, part, min_size == 1));
        drop(dealt);
        let mut members = grouped
            .into_iter()
            .reduce(|mut all, more| {
                all.extend(more);
                all
            })
            .unwrap_or_default();
        // The stable sort finds the runs, and only merges them.
        members.sort();
        let start =
            |part: usize| split_between_groups(&members, members.len() * part / parts).0.len();
        let own = |part: usize| &members[start(part)..start(part + 1)];
        Classes(side_by_side(parts, |part| check_groups(words, own(part), folding, min_size)))
    }

    /// Passes them on in order of first appearance.
    pub fn put(&self, sink: &mut dyn Sink) -> Result {
        let all =
            self.0.iter().flat_map(|part| part.classes.iter().map(|class| (class, &part.words)));
        let (mut all, mut class): (Vec<_>, _) = (all.collect(), Vec::new());
        all.sort_by_key(|((first_row, _), _)| first_row);
        all.into_iter().try_for_each(|((_, rows), words)| {
            class.clear();
            class.extend(rows.clone().map(|row| words.get(row as usize)));
            put_class(&class, sink)
        })
    }
}

/// Does `work` for each of the `parts`, on a thread of its own where one is to be had.
fn side_by_side<T: Send>(parts: usize, work: impl Fn(usize) -> T + Sync) -> Vec<T> {
    let work = &work;
    thread::scope(|scope| {
        let spawn = |part| (part, thread::Builder::new().spawn_scoped(scope, move || work(part)));
        let helpers: Vec<_> = (1..parts).map(spawn).collect();
        let later = helpers.into_iter().map(|(part, helper)| match helper {
            Ok(helper) => helper.join().expect("it does not panic"),
            Err(_) => work(part),
        });
        [work(0)].into_iter().chain(later).collect()
    })
}

/// Words, each as a hash of its key and its row.
type Pile = Vec<(u32, u32)>;

/// Deals `rows` into piles, by other bits of the hash than those that are kept.
fn deal(words: &Lines, rows: Range<usize>, folding: Folding) -> Vec<Pile> {
    let count = match tuning::shortcut_if(words.len() > PILE) {
        true => (words.len() / PILE).clamp(2, 256).next_power_of_two(),
        false => 1,
    };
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

/// The words of one part's share of the piles, group by group. Those that are alone come only `with_loners`.
fn group_by_hash(dealt: &[Vec<Pile>], part: usize, with_loners: bool) -> Vec<Member> {
    let mut members = Vec::new();
    for number in (part..dealt[0].len()).step_by(dealt.len()) {
        let pile = Vec::from_iter(dealt.iter().map(|piles| &piles[number][..])).concat();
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
            let share_a_key = || (start + 1..end).all(|at| keys.is_equal(start, &keys, at));
            if tuning::shortcut()
                && group.len() <= FEW
                && share_a_key()
                && !keys.get(start).is_empty()
            {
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
        let start = self.words.len() as u32;
        chosen.for_each(|at| self.words.push_line_of(words, at));
        self.classes.push((first_row as u32, start..self.words.len() as u32));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::query::Findings;

    #[test]
    fn classes_that_share_a_hash_come_apart_and_keep_their_order() {
        let words: Lines = "cat stop dog pots god act on no".split(' ').collect();
        let check = |first: u32, rows: &[u32]| {
            let members: Vec<Member> = rows.iter().map(|&row| Member::new(first, row)).collect();
            check_groups(&words, &members, Folding::STANDARD, 2)
        };
        let mut found = Findings::default();
        Classes(vec![check(0, &[0, 2, 4, 5, 6, 7]), check(1, &[1, 3])]).put(&mut found).unwrap();
        let classes = (0..found.len()).map(|row| found.identity(row));
        assert!(classes.eq(["cat\nact", "stop\npots", "dog\ngod", "on\nno"].map(str::as_bytes)));
    }
}
