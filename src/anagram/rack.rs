//! A rack of tiles, and what has been played from it.

use std::slice;

use hashbrown::HashMap;

use super::{Rules, Tiles};
use crate::letters::letters;

/// A letter's number in one rack.
pub type Slot = usize;

const NO_SLOT: u8 = u8::MAX;

#[derive(Clone, Copy, Default)]
struct Stock {
    /// Tiles on the rack.
    held: usize,
    /// Those of them that came from the word, and so may be dropped.
    own: usize,
    played: usize,
}

#[derive(Clone)]
pub struct Rack<'a> {
    pub word: &'a Tiles,
    pub rules: &'a Rules,
    /// A rack is made for each record, so it must be small and cheap. ASCII letters that get a
    /// later slot than a byte can hold are among the others.
    ascii_slots: [u8; 128],
    other_slots: Option<HashMap<&'a [u8], Slot>>,
    stocks: Vec<Stock>,
    pub blanks: usize,
    /// How many letters, of any kind, must stay unplayed.
    pub drops: usize,
    /// The number of tiles, less the drops.
    size: usize,
    played: usize,
    blanks_played: usize,
}

impl<'a> Rack<'a> {
    /// `None` if what is to be dropped is not there.
    pub fn new(word: &'a Tiles, rules: &'a Rules) -> Option<Rack<'a>> {
        let mut rack = Rack {
            word,
            rules,
            ascii_slots: [NO_SLOT; 128],
            other_slots: None,
            stocks: Vec::with_capacity(32),
            blanks: 0,
            drops: 0,
            size: 0,
            played: 0,
            blanks_played: 0,
        };
        for letter in letters(&word.letters) {
            rack.stock(letter).own += 1;
        }
        for letter in letters(&rules.drop.letters) {
            let stock = rack.stock(letter);
            stock.own = stock.own.checked_sub(1)?;
        }
        rack.stocks.iter_mut().for_each(|stock| stock.held = stock.own);
        // Dropping a blank allows nothing that dropping a letter does not, so letters go first.
        rack.drops = rules.drop.blanks.min(rack.stocks.iter().map(|stock| stock.own).sum());
        rack.blanks = word.blanks.checked_sub(rules.drop.blanks - rack.drops)? + rules.add.blanks;
        for letter in letters(&rules.add.letters) {
            rack.stock(letter).held += 1;
        }
        let held: usize = rack.stocks.iter().map(|stock| stock.held).sum();
        rack.size = held + rack.blanks - rack.drops;
        Some(rack)
    }

    /// Letters that the rack lacks get slots too, since blanks can play them.
    #[inline]
    pub fn slot(&mut self, letter: &'a [u8]) -> Slot {
        let next = self.stocks.len();
        let slot = match *letter {
            [byte @ 0..0x80] if self.ascii_slots[usize::from(byte)] != NO_SLOT => {
                return self.ascii_slots[usize::from(byte)].into();
            }
            [byte @ 0..0x80] if next < NO_SLOT.into() => {
                self.ascii_slots[usize::from(byte)] = next as u8;
                next
            }
            _ => self.other_slot(letter),
        };
        if slot == next {
            self.stocks.push(Stock::default());
        }
        slot
    }

    fn other_slot(&mut self, letter: &'a [u8]) -> Slot {
        *self.other_slots.get_or_insert_default().entry(letter).or_insert(self.stocks.len())
    }

    #[inline]
    fn stock(&mut self, letter: &'a [u8]) -> &mut Stock {
        let slot = self.slot(letter);
        &mut self.stocks[slot]
    }

    pub fn slot_count(&self) -> usize {
        self.stocks.len()
    }

    pub fn size(&self) -> usize {
        self.size
    }

    /// The fewest and the most letters that may still be played.
    pub fn letters_left(&self) -> (usize, usize) {
        let left = self.size.saturating_sub(self.played);
        match self.rules {
            Rules { reuse: true, .. } => (0, usize::MAX),
            Rules { within: true, .. } => (0, left),
            _ => (left, left),
        }
    }

    pub fn blanks_left(&self) -> usize {
        self.blanks.saturating_sub(self.blanks_played)
    }

    /// Whether this letter can be played without a blank.
    pub fn offers(&self, slot: Slot) -> bool {
        let stock = self.stocks[slot];
        if self.rules.reuse { stock.held + stock.played > 0 } else { stock.held > stock.played }
    }

    /// The tiles of this letter that are left over as things stand.
    pub fn unplayed(&self, slot: Slot) -> usize {
        match self.stocks[slot] {
            stock if self.rules.reuse && stock.played > 0 => 0,
            stock => stock.held.saturating_sub(stock.played),
        }
    }

    /// The most tiles that a complete play can leave over.
    pub fn slack(&self) -> usize {
        if self.rules.within { usize::MAX } else { self.drops }
    }

    /// Whether the rest of a play must be just the unplayed tiles.
    pub fn is_rigid(&self) -> bool {
        self.slack() == 0 && self.blanks_left() == 0 && !self.rules.reuse
    }

    /// Plays letters, whether or not the rack can afford them.
    #[inline]
    pub fn play(&mut self, slots: &[Slot]) {
        for &slot in slots {
            self.blanks_played += usize::from(!self.offers(slot));
            self.stocks[slot].played += 1;
        }
        self.played += slots.len();
    }

    #[inline]
    pub fn take_back(&mut self, slots: &[Slot]) {
        for &slot in slots {
            self.stocks[slot].played -= 1;
            self.blanks_played -= usize::from(!self.offers(slot));
        }
        self.played -= slots.len();
    }

    /// Asks `question` with these letters played as well.
    #[inline]
    pub fn supposing(&mut self, slots: &[Slot], question: fn(&Rack<'a>) -> bool) -> bool {
        self.play(slots);
        let answer = question(self);
        self.take_back(slots);
        answer
    }

    /// The same for a folded word.
    #[inline]
    pub fn supposing_word(&mut self, word: &'a [u8], question: fn(&Rack<'a>) -> bool) -> bool {
        match word.is_ascii() {
            true => self.supposing_letters(word.iter().map(slice::from_ref), question),
            false => self.supposing_letters(letters(word), question),
        }
    }

    #[inline]
    fn supposing_letters(
        &mut self,
        letters: impl Iterator<Item = &'a [u8]> + Clone,
        question: fn(&Rack<'a>) -> bool,
    ) -> bool {
        let before @ (mut played, mut blanks) = (self.played, self.blanks_played);
        for letter in letters.clone() {
            let slot = self.slot(letter);
            (played, blanks) = (played + 1, blanks + usize::from(!self.offers(slot)));
            self.stocks[slot].played += 1;
        }
        (self.played, self.blanks_played) = (played, blanks);
        let answer = question(self);
        for letter in letters {
            self.stock(letter).played -= 1;
        }
        (self.played, self.blanks_played) = before;
        answer
    }

    /// Whether the rack had the tiles for what has been played.
    #[inline]
    pub fn is_affordable(&self) -> bool {
        self.blanks_played <= self.blanks && (self.rules.reuse || self.played <= self.size)
    }

    /// Whether what has been played is an answer.
    pub fn is_complete(&self) -> bool {
        if !self.is_affordable() {
            return false;
        }
        // A drop costs nothing if it takes a tile that the play can spare; otherwise a blank has
        // to stand in for it.
        let spare = |stock: &Stock| match stock.played {
            0 => stock.own,
            _ if self.rules.reuse => stock.own.min(stock.held.saturating_sub(1)),
            played => stock.own.min(stock.held.saturating_sub(played)),
        };
        let spared = if self.drops == 0 { 0 } else { self.stocks.iter().map(spare).sum() };
        let costly_drops = self.drops.saturating_sub(spared);
        costly_drops <= self.blanks_left() && (self.rules.within || self.uses_every_tile())
    }

    fn uses_every_tile(&self) -> bool {
        if !self.rules.reuse {
            return self.played == self.size;
        }
        let mut unused = self.stocks.iter().filter(|stock| stock.played == 0);
        unused.clone().map(|stock| stock.held).sum::<usize>() <= self.drops
            && unused.all(|stock| stock.held == stock.own)
    }
}
