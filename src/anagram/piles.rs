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
    table::{Lines, Lists, check_room},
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

#[derive(Clone, Copy)]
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
    /// Where each pile ends in the text.
    ends: [u32; PILES],
    tags: Lists<Tag>,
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
        deals.sort_by_key(|deal| deal.before);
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

        let tag = |(&hash, place): (&u64, u32)| {
            (hash as usize % PILES, Tag { hash: (hash >> 32) as u32, place })
        };
        let tags =
            Lists::dealt(PILES, hashes.iter().zip(before..before + words.len() as u32).map(tag));
        lines.clear();
        lines.extend_from_rows(words, tags.items().iter().map(|tag| (tag.place - before) as usize));
        let ends = std::array::from_fn(|pile| lines.start(tags.span(pile).end));
        let deal = Deal { before, text: lines.text().to_vec(), ends, tags };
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
            for Deal { text, ends, tags, .. } in &*self.deals {
                let start = self.pile.checked_sub(1).map_or(0, |before| ends[before]);
                words.extend_from_slice(&text[start as usize..ends[self.pile] as usize]);
                pile.tags.extend_from_slice(tags.get(self.pile));
            }
        });
    }
}
