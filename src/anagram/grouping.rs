//! Plain `anagroup`: a whole list in anagram classes.
//!
//! The cost is cache misses and page faults, not sorting letters. So no keys are kept: words are
//! grouped by a hash of their key, in piles that fit in the cache, and the keys are made again
//! to check each group when its words are fetched.

use super::class::class_finding;
use crate::{
    error::Result,
    letters::{Folding, sort_all},
    query::{Finding, Query, Rank, Sink},
    stream::{Batch, Feed, messages},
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

/// Some words, each as a hash of its key and its row.
type Pile = Vec<(u32, u32)>;

/// Holds what [`SortedLetters`] finds, dealt out by other bits of that hash.
pub struct Piles {
    words: Lines,
    piles: Vec<Pile>,
}

impl Default for Piles {
    fn default() -> Piles {
        let piles = (0..PILES).map(|_| Vec::with_capacity(PILE)).collect();
        Piles { words: Lines::default(), piles }
    }
}

impl Sink for Piles {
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
}

impl Feed for Piles {
    type Batch = Pile;

    fn fill(&mut self, pile: &mut Pile) -> Result<bool> {
        Ok(self.piles.pop().map(|last| *pile = last).is_some())
    }
}

/// Finds a pile's classes that have `min_size` different folded words. Their ranks are the order
/// of their first appearance.
pub struct Classes {
    words: Lines,
    folding: Folding,
    min_size: usize,
}

impl Classes {
    pub fn of(piles: &mut Piles, folding: Folding, min_size: usize) -> Classes {
        if !piles.words.is_empty() {
            messages::if_nothing("no anagrams among the input; to look words up, use --jumble");
        }
        Classes { words: std::mem::take(&mut piles.words), folding, min_size }
    }
}

#[derive(Default)]
pub struct Scratch {
    members: Vec<Member>,
    /// Some members' words, those folded, and their keys.
    lines: [Lines; 3],
}

impl Query for Classes {
    type Batch = Pile;
    type Scratch = Scratch;

    fn answer(
        &self,
        pile: &Pile,
        Scratch { members, lines }: &mut Scratch,
        sink: &mut dyn Sink,
    ) -> Result {
        members.clear();
        group(pile, self.min_size == 1, members);
        members.sort_unstable();
        let mut rest = &members[..];
        while !rest.is_empty() {
            let past_batch = rest.iter().skip(BATCH).position(|member| member.is_first());
            let now;
            (now, rest) = rest.split_at(past_batch.map_or(rest.len(), |past| BATCH + past));
            self.check_groups(now, lines, sink)?;
        }
        Ok(())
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

impl Classes {
    fn check_groups(
        &self,
        members: &[Member],
        lines: &mut [Lines; 3],
        sink: &mut dyn Sink,
    ) -> Result {
        lines.iter_mut().for_each(Lines::clear);
        let (Classes { words: all_words, folding, min_size }, [words, folded, keys]) =
            (self, lines);
        warm(members.iter().map(|member| member.row()), |row| all_words.get(row));
        members.iter().for_each(|member| words.push_line_of(all_words, member.row()));
        folding.fold_all(words, folded);
        sort_all(*folding, words, keys);

        let (mut start, mut places, mut spellings) = (0, Vec::new(), Vec::new());
        for group in members.chunk_by(|_, next| !next.is_first()) {
            let all = start..start + group.len();
            start = all.end;
            // Most groups are one word in two spellings, such as cats and cat's.
            if *min_size > 1 && all.clone().all(|at| folded.is_equal(all.start, folded, at)) {
                continue;
            }
            places.extend(all.filter(|&at| !keys.get(at).is_empty()));
            // Several classes may share a hash.
            while let Some(&first) = places.first() {
                let class = places.iter().copied().filter(|&at| keys.is_equal(first, keys, at));
                if firsts(folded, class.clone()).nth(min_size - 1).is_some() {
                    spellings.clear();
                    spellings.extend(firsts(words, class).map(|at| words.get(at)));
                    let rank = Rank { cost: members[first].row() as i64, ..Rank::default() };
                    sink.put(Finding { rank, ..class_finding(&spellings) })?;
                }
                places.retain(|&at| !keys.is_equal(first, keys, at));
            }
        }
        Ok(())
    }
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::query::{Findings, Ranked};

    #[test]
    fn classes_that_share_a_hash_come_apart_and_keep_their_order() {
        let words: Lines = "cat stop dog pots god act on no".split(' ').collect();
        let groups = [(0, 0), (0, 2), (0, 4), (0, 5), (0, 6), (0, 7), (1, 1), (1, 3)];
        let members = groups.map(|(first, row)| Member::new(first, row));
        let mut found = Findings::default();
        let mut in_order = Ranked::new(&mut found);
        let classes = Classes { words, folding: Folding::STANDARD, min_size: 2 };
        classes.check_groups(&members, &mut Default::default(), &mut in_order).unwrap();
        in_order.finish().unwrap();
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
