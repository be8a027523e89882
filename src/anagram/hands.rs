//! Most racks can stand for only a few sets of letters, their *hands*, and those can be looked up.

use super::{Rules, Tiles};
use crate::{
    letters::{count, letter_sum, letters},
    lexicon::{Lexicon, LookupBuffers, WordId},
};

const MOST_LETTERS: usize = 128;

/// Those of several racks, whose lookups then overlap.
#[derive(Default)]
pub struct Hands {
    sums: Vec<u64>,
    /// For each of those, its rack.
    owners: Vec<u32>,
    /// For each rack: whether its hands were few enough.
    are_listed: Vec<bool>,
    /// The sum of each letter that a blank can be.
    fillings: Vec<u64>,
    /// Racks and entries, and how many of those have been handed out.
    found: Vec<(u32, u32)>,
    taken: usize,
}

impl Hands {
    pub fn look_up<'a>(
        &mut self,
        racks: impl Iterator<Item = &'a Tiles>,
        rules: &Rules,
        lexicon: &Lexicon,
        buffers: &mut LookupBuffers,
    ) {
        self.sums.clear();
        self.owners.clear();
        self.are_listed.clear();
        for (tiles, rack) in racks.zip(0..) {
            let is_listed = self.add(tiles, rules, lexicon).is_some();
            self.are_listed.push(is_listed);
            self.owners.resize(self.sums.len(), rack);
        }
        self.taken = 0;
        match self.sums.is_empty() {
            true => self.found.clear(),
            false => lexicon.likely_anagrams(&self.sums, buffers, &mut self.found),
        }
        self.found.iter_mut().for_each(|(hand, _)| *hand = self.owners[*hand as usize]);
        self.found.sort_unstable();
        self.found.dedup();
    }

    /// The entries that a rack may play, in order. The racks must ask in turn.
    pub fn take(&mut self, rack: usize) -> Option<impl Iterator<Item = WordId>> {
        let later = &self.found[self.taken..];
        let own = &later[..later.iter().take_while(|found| found.0 as usize == rack).count()];
        self.taken += own.len();
        self.are_listed.get(rack)?.then(|| own.iter().map(|&(_, id)| id as WordId))
    }

    /// They are few with at most one blank and one unnamed drop.
    fn add(&mut self, tiles: &Tiles, rules: &Rules, lexicon: &Lexicon) -> Option<()> {
        let Rules { add, drop, within: false, reuse: false } = rules else { return None };
        let (own, blanks) = (&tiles.letters, tiles.blanks + add.blanks);
        if blanks == 1 && self.fillings.is_empty() {
            self.fillings.extend(lexicon.alphabet().iter().map(letter_sum));
        }
        let fillings = if blanks == 1 { &self.fillings[..] } else { &[0] };
        // With no letter left to drop, it is the blank that goes.
        let drops_blank = drop.blanks == 1 && count(own) <= count(&drop.letters);
        if blanks > 1
            || drop.blanks > 1
            || drops_blank
            || own.len().max(fillings.len()) > MOST_LETTERS
        {
            return None;
        }
        let whole = letter_sum(own)
            .wrapping_add(letter_sum(&add.letters))
            .wrapping_sub(letter_sum(&drop.letters));
        let mut fill =
            |hand: u64| self.sums.extend(fillings.iter().map(|&sum| hand.wrapping_add(sum)));
        match drop.blanks {
            0 => fill(whole),
            _ => letters(own).for_each(|letter| fill(whole.wrapping_sub(letter_sum(letter)))),
        }
        Some(())
    }
}
