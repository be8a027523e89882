//! Dealing a whole list into piles that fit in the cache, so that all anagrams of a word are in its
//! pile.
//!
//! Each batch is put in the order of the piles by the thread that read it. A pile is then a slice of
//! every batch.

use std::{
    mem,
    ops::Range,
    sync::{Arc, Mutex},
};

use crate::{
    error::Result,
    letters::{Folding, sort_all},
    query::{Query, Sink},
    stream::{Batch, Feed, Input, messages},
    table::{Lines, check_room, sort_by_number},
};

const PILES: usize = 64;

/// A batch has at least so many bytes, however slowly the input comes, so that its slices are long.
const BATCH: usize = 90 << 10;

/// The input's words, with the number before each batch.
pub struct Counted {
    input: Input,
    read: Batch,
    words: u32,
    bytes: usize,
}

impl Counted {
    pub fn new(input: Input) -> Counted {
        Counted { input, read: Batch::default(), words: 0, bytes: 0 }
    }
}

impl Feed for Counted {
    type Batch = (u32, Lines);

    fn fill(&mut self, (before, words): &mut (u32, Lines)) -> Result<bool> {
        words.clear();
        while words.text().len() < BATCH && self.input.fill(&mut self.read)? {
            words.append(self.read.words())?;
        }
        self.bytes += words.text().len();
        (*before, self.words) = (self.words, self.words + words.len() as u32);
        check_room(self.bytes).map(|()| !words.is_empty())
    }
}

/// Some words, each with its tag.
#[derive(Default)]
pub struct Pile {
    pub(super) words: Lines,
    pub(super) tags: Vec<Tag>,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Tag {
    /// Of the word's sorted letters. Other bits of it chose the pile.
    pub hash: u32,
    /// Among all the words.
    pub place: u32,
}

/// One batch, pile by pile. To find its lines again is cheaper than the memory for their places.
struct Deal {
    before: u32,
    text: Vec<u8>,
    tags: Vec<Tag>,
    /// Where each pile starts in those two.
    starts: [(u32, u32); PILES + 1],
}

/// It finds nothing itself, and so keeps what it has dealt.
#[derive(Clone)]
pub struct Dealer {
    folding: Folding,
    deals: Arc<Mutex<Vec<Deal>>>,
}

impl Dealer {
    pub fn new(folding: Folding) -> Dealer {
        Dealer { folding, deals: Arc::default() }
    }

    pub fn into_piles(self) -> Piles {
        let mut deals = mem::take(&mut *self.deals.lock().expect("no worker panics"));
        sort_by_number(&mut deals, |deal| deal.before.into());
        if !deals.is_empty() {
            messages::if_nothing("no anagrams among the input; to look words up, use --jumble");
        }
        Piles { deals: deals.into(), left: 0..PILES }
    }
}

impl Query for Dealer {
    type Batch = (u32, Lines);
    type Scratch = (Lines, Vec<u64>);

    fn answer(
        &self,
        &(before, ref words): &(u32, Lines),
        (lines, hashes): &mut Self::Scratch,
        _: &mut dyn Sink,
    ) -> Result {
        lines.clear();
        sort_all(self.folding, words, lines);
        hashes.clear();
        hashes.extend(lines.hashes());

        // A counting sort. Each pile's end moves down to its start.
        let (mut starts, mut tags) = ([0; PILES + 1], vec![Tag::default(); hashes.len()]);
        hashes.iter().for_each(|&hash| starts[hash as usize % PILES] += 1);
        (0..PILES).for_each(|pile| starts[pile + 1] += starts[pile]);
        for (row, &hash) in hashes.iter().enumerate().rev() {
            let start = &mut starts[hash as usize % PILES];
            *start -= 1;
            tags[*start as usize] = Tag { hash: (hash >> 32) as u32, place: before + row as u32 };
        }
        lines.clear();
        lines.extend_from_rows(words, tags.iter().map(|tag| (tag.place - before) as usize));
        let starts = starts.map(|row| (lines.start(row as usize), row));
        let deal = Deal { before, text: lines.text().to_vec(), tags, starts };
        self.deals.lock().expect("no worker panics").push(deal);
        Ok(())
    }
}

pub struct Piles {
    deals: Arc<[Deal]>,
    left: Range<usize>,
}

/// A pile that is still to be gathered.
#[derive(Default)]
pub struct Slices {
    deals: Arc<[Deal]>,
    pile: usize,
}

impl Feed for Piles {
    type Batch = Slices;

    fn fill(&mut self, next: &mut Slices) -> Result<bool> {
        let Some(pile) = self.left.next() else { return Ok(false) };
        *next = Slices { deals: self.deals.clone(), pile };
        Ok(true)
    }
}

impl Slices {
    /// Replaces `pile`. Its words are in their order.
    pub(super) fn gather(&self, pile: &mut Pile) {
        pile.words.clear();
        pile.tags.clear();
        pile.words.extend_with(|words| {
            for Deal { text, tags, starts, .. } in &*self.deals {
                let (from, to) = (starts[self.pile], starts[self.pile + 1]);
                words.extend_from_slice(&text[from.0 as usize..to.0 as usize]);
                pile.tags.extend_from_slice(&tags[from.1 as usize..to.1 as usize]);
            }
        });
    }
}
