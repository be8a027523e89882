//! Plain `anagroup`: a whole list in anagram classes.
//!
//! The cost is cache misses and page faults, not sorting letters. So no keys are kept: words are
//! grouped by a hash of their key, in piles that fit in the cache, and the keys are made again
//! to check each group when its words are fetched.

use std::ops::Range;

use super::class::put_class;
use crate::{
    error::Result,
    letters::{Folding, sort_all},
    query::{Finding, Query, Sink},
    stream::{Batch, messages},
    table::{Distinct, Index, Lines, warm},
};

const PILES: usize = 64;
/// A pile of so many words fits in the cache.
const PILE: usize = 16384;
/// So many words are checked at a time.
const BATCH: usize = 2048;
/// The words of a class up to this size are quicker to compare in pairs than to put in a set.
const FEW: usize = 12;

/// Labels each record's word with its sorted letters.
pub struct SortedLetters(pub Folding);

impl Query for SortedLetters {
    type Batch = Batch;
    type Scratch = Lines;

    fn answer(&self, batch: &Batch, keys: &mut Lines, sink: &mut dyn Sink) -> Result {
        keys.clear();
        sort_all(self.0, batch.words(), keys);
        sink.put_each(Some(keys), batch.words())
    }
}

/// Holds what [`SortedLetters`] finds, and then passes on the classes that have `min_size`
/// different folded words, in order of first appearance.
pub struct Classes<'a> {
    folding: Folding,
    min_size: usize,
    words: Lines,
    /// Each word as a hash of its key and its row, dealt out by other bits of that hash.
    piles: Vec<Vec<(u32, u32)>>,
    next: &'a mut dyn Sink,
}

impl<'a> Classes<'a> {
    pub fn new(folding: Folding, min_size: usize, next: &'a mut dyn Sink) -> Classes<'a> {
        let (words, piles) =
            (Lines::default(), (0..PILES).map(|_| Vec::with_capacity(PILE)).collect());
        Classes { folding, min_size, words, piles, next }
    }
}

impl Sink for Classes<'_> {
    fn put(&mut self, finding: Finding) -> Result {
        self.put_each(Some(&Lines::from_iter(finding.label)), &Lines::from_iter([finding.record]))
    }

    fn put_each(&mut self, keys: Option<&Lines>, words: &Lines) -> Result {
        let hashes = keys.expect("each word comes with its key").hashes();
        for (hash, row) in hashes.zip(self.words.len() as u32..) {
            self.piles[hash as usize % PILES].push(((hash >> 32) as u32, row));
        }
        self.words.append(words)
    }

    fn finish(&mut self) -> Result {
        if !self.words.is_empty() {
            messages::if_nothing("no anagrams among the input; to look words up, use --jumble");
        }
        let mut members = Vec::new();
        self.piles.drain(..).for_each(|pile| group(&pile, self.min_size == 1, &mut members));
        members.sort_unstable();
        check_groups(&self.words, &members, self.folding, self.min_size).put(self.next)?;
        self.next.finish()
    }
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

/// Adds the words of `pile` that share a hash, and `with_loners` the others too.
fn group(pile: &[(u32, u32)], with_loners: bool, members: &mut Vec<Member>) {
    let (mut firsts, mut leads) = (Index::with_rows(pile.len()), vec![with_loners; pile.len()]);
    for (at, &(hash, row)) in pile.iter().enumerate() {
        let wide_hash = u64::from(hash) << 32 | u64::from(hash.swap_bytes() ^ hash);
        let Some(first) = firsts.candidates(wide_hash).find(|&other| pile[other].0 == hash) else {
            firsts.insert(wide_hash, at);
            continue;
        };
        members.push(Member::new(pile[first].1, row));
        (leads[first], leads[at]) = (true, false);
    }
    let leaders = pile.iter().zip(leads).filter(|&(_, leads)| leads);
    members.extend(leaders.map(|(&(_, row), _)| Member::new(row, row)));
}

#[derive(Default)]
struct Found {
    words: Lines,
    /// For each class, the row of its first word in the input, and its own rows in `words`.
    classes: Vec<(u32, Range<u32>)>,
}

fn check_groups(words: &Lines, mut members: &[Member], folding: Folding, min_size: usize) -> Found {
    let (mut found, mut places) = (Found::default(), Vec::new());
    let [mut batch, mut folded, mut keys]: [Lines; 3] = Default::default();
    while !members.is_empty() {
        let past_batch = members.iter().skip(BATCH).position(|member| member.is_first());
        let now;
        (now, members) = members.split_at(past_batch.map_or(members.len(), |past| BATCH + past));
        [&mut batch, &mut folded, &mut keys].into_iter().for_each(Lines::clear);
        warm(now.iter().map(|member| member.row()), |row| words.get(row));
        now.iter().for_each(|member| batch.push_line_of(words, member.row()));
        folding.fold_all(&batch, &mut folded);
        sort_all(folding, &batch, &mut keys);

        let mut start = 0;
        for group in now.chunk_by(|_, next| !next.is_first()) {
            let all = start..start + group.len();
            start = all.end;
            // Most groups are one word in two spellings, such as cats and cat's.
            if min_size > 1 && all.clone().all(|at| folded.is_equal(all.start, &folded, at)) {
                continue;
            }
            places.extend(all.filter(|&at| !keys.get(at).is_empty()));
            // Several classes may share a hash.
            while let Some(&first) = places.first() {
                let class = places.iter().copied().filter(|&at| keys.is_equal(first, &keys, at));
                if firsts(&folded, class.clone()).nth(min_size - 1).is_some() {
                    found.add(now[first].row(), &batch, firsts(&batch, class));
                }
                places.retain(|&at| !keys.is_equal(first, &keys, at));
            }
        }
    }
    found
}

/// Those of `rows` whose line no earlier one has.
#[inline]
fn firsts(lines: &Lines, rows: impl Iterator<Item = usize>) -> impl Iterator<Item = usize> {
    let (mut few, mut count, mut others) = ([0; FEW], 0, None::<Distinct>);
    rows.filter(move |&row| {
        if few[..count].iter().any(|&earlier| lines.is_equal(earlier, lines, row)) {
            return false;
        }
        let Some(free) = few.get_mut(count) else {
            return others.get_or_insert_default().insert(lines.get(row));
        };
        (*free, count) = (row, count + 1);
        true
    })
}

impl Found {
    fn add(&mut self, first_row: usize, words: &Lines, chosen: impl Iterator<Item = usize>) {
        let start = self.words.len() as u32;
        chosen.for_each(|at| self.words.push_line_of(words, at));
        self.classes.push((first_row as u32, start..self.words.len() as u32));
    }

    fn put(mut self, sink: &mut dyn Sink) -> Result {
        self.classes.sort_unstable_by_key(|&(first_row, _)| first_row);
        let mut class = Vec::new();
        self.classes.into_iter().try_for_each(|(_, rows)| {
            class.clear();
            class.extend(rows.map(|row| self.words.get(row as usize)));
            put_class(&class, sink)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::query::Findings;

    #[test]
    fn classes_that_share_a_hash_come_apart_and_keep_their_order() {
        let words: Lines = "cat stop dog pots god act on no".split(' ').collect();
        let groups = [(0, 0), (0, 2), (0, 4), (0, 5), (0, 6), (0, 7), (1, 1), (1, 3)];
        let members = groups.map(|(first, row)| Member::new(first, row));
        let mut found = Findings::default();
        check_groups(&words, &members, Folding::STANDARD, 2).put(&mut found).unwrap();
        let mut classes = Vec::new();
        let joined = |class: Finding| bstr::join(" ", [class.record].iter().chain(class.words));
        found
            .for_each(|class| {
                classes.push(joined(class));
                Ok(())
            })
            .unwrap();
        assert_eq!(classes, ["cat act", "stop pots", "dog god", "on no"].map(str::as_bytes));
    }
}
