//! The sets of items that any rack makes: with blanks, leftover or reused tiles, and any number of
//! letters. If items have an excess cost (see `best/prices.rs`), it meets the cheap sets first.

use std::ops::RangeInclusive;

use super::{
    copies::Copies,
    items::{Item, Items, signature},
    plan::Plan,
    rack::Rack,
};
use crate::{english::Cost, error::Result};

/// Going one word deeper is as much work as trying so many words, and so is looking one up.
const STEP_WORK: usize = 40;
const LOOKUP_WORK: usize = 4;

/// Takes the work done since it was last called, and perhaps a set of items.
pub type Visit<'v> = &'v mut dyn FnMut(usize, Option<&[usize]>) -> Result;

pub struct SetSearch<'p, 'a> {
    plan: &'p Plan<'p>,
    items: &'p Items,
    rack: Rack<'a>,
    is_rigid: bool,
    fewest_words: usize,
    most_words: usize,
    /// The word lengths that are still to be filled, if they are prescribed.
    lengths: Vec<usize>,
    chosen: Vec<usize>,
    /// Buffers for the levels that are not in use.
    lists: Vec<Vec<Item>>,
    /// Sets below the floor were met in an earlier round.
    floor: Cost,
    ceiling: Cost,
    /// Whether the ceiling has turned a word away in this round.
    pub is_partial: bool,
    /// Only so many of the cheapest words are tried at each step.
    width: usize,
}

/// How things stand after the chosen words.
#[derive(Clone, Copy)]
struct Rest {
    excess: Cost,
    /// Of the unplayed letters.
    signature: u64,
}

impl<'p, 'a> SetSearch<'p, 'a> {
    pub fn new(plan: &'p Plan<'p>, items: &'p Items, rack: Rack<'a>) -> SetSearch<'p, 'a> {
        SetSearch {
            is_rigid: rack.is_rigid(),
            fewest_words: plan.shape.fewest_words,
            most_words: plan.shape.most_words_from(rack.size()),
            lengths: plan.shape.lengths.clone(),
            plan,
            items,
            rack,
            chosen: Vec::new(),
            lists: Vec::new(),
            floor: 0,
            ceiling: 0,
            is_partial: false,
            width: usize::MAX,
        }
    }

    /// Visits all the sets of just so many `words`.
    pub fn each_set(&mut self, words: usize, visit: Visit) -> Result {
        (self.fewest_words, self.most_words) = (words, words);
        self.start_again(usize::MAX);
        self.round(Cost::MAX, visit)
    }

    pub fn start_again(&mut self, width: usize) {
        (self.floor, self.ceiling, self.width) = (0, 0, width);
    }

    /// Raises the ceiling by `step`, and visits the sets that come under it.
    pub fn round(&mut self, step: Cost, visit: Visit) -> Result {
        self.ceiling = self.ceiling.saturating_add(step);
        self.is_partial = false;
        let signatures = (0..self.rack.slot_count())
            .map(|slot| signature(slot).wrapping_mul(self.rack.unplayed(slot) as u64));
        let whole = Rest { excess: 0, signature: signatures.fold(0, u64::wrapping_add) };
        let ((fewest, most), prescribed) = (self.rack.letters_left(), self.lengths.iter().sum());
        if self.lengths.is_empty() || (fewest..=most).contains(&prescribed) {
            self.extend(&self.items.all, whole, visit)?;
        }
        self.floor = self.ceiling;
        Ok(())
    }

    fn extend(&mut self, items: &[Item], rest: Rest, visit: Visit) -> Result {
        let SetSearch { plan, items: Items { all, classes, by_signature, .. }, .. } = *self;
        let (words, (fewest, most)) =
            (self.most_words - self.chosen.len(), self.rack.letters_left());
        self.offer(rest, visit)?;
        if words == 0 || most == 0 {
            return Ok(());
        }
        // The last word of a rigid rack is looked up, so then only this word's choices matter.
        let looks_up_last = self.is_rigid && words == 2;
        let (items, leaders) = self.usable(items);
        let (mut list, test) = (self.lists.pop().unwrap_or_default(), self.test(words, rest));
        if list.len() < items.len() {
            list.extend_from_slice(&items[list.len()..]);
        }
        let choices = self.filter(&items[..leaders], &test, &mut list);
        let (mut work, mut count) = (STEP_WORK + leaders, choices);
        if choices > 0 && words > 1 && !looks_up_last {
            count += self.filter(&items[leaders..], &test, &mut list[choices..]);
            work += items.len() - leaders;
        }
        let fitting = &list[..count];
        visit(work + choices * LOOKUP_WORK, None)?;

        let lengths = fitting.iter().map(|item| usize::from(item.length));
        let longest = lengths.clone().max().unwrap_or(0);
        let least_after = match self.fewest_words.saturating_sub(self.chosen.len() + 1) {
            later if later == 0 || looks_up_last => later,
            later => later * lengths.min().unwrap_or(0),
        };
        let dearest = match choices > self.width && words > 2 {
            true => {
                let mut excesses =
                    Vec::from_iter(fitting[..choices].iter().map(|item| item.excess));
                *excesses.select_nth_unstable(self.width - 1).1
            }
            false => Cost::MAX,
        };
        for (at, item) in
            fitting[..choices].iter().enumerate().filter(|(_, item)| item.excess <= dearest)
        {
            let (number, length) = (item.number as usize, usize::from(item.length));
            let (class, own_signature) = classes[number];
            let signature = rest.signature.wrapping_sub(own_signature);
            let later = match length >= fewest {
                _ if length + least_after > most => continue,
                false if looks_up_last => match by_signature.get(signature) {
                    Some(last) if last.end > number => &all[last.start.max(number)..last.end],
                    _ => continue,
                },
                false if length + (words - 1) * longest < fewest => continue,
                _ => &fitting[at..],
            };
            let letters = &plan.classes[class];
            let filled = self.lengths.iter().position(|&wanted| wanted == length);
            let filled = filled.map(|at| self.lengths.swap_remove(at));
            self.rack.play(letters);
            self.chosen.push(number);
            let rest = Rest { excess: rest.excess + item.excess, signature };
            if words == 1 {
                self.offer(rest, visit)?;
            } else if self.rack.is_affordable() {
                self.extend(later, rest, visit)?;
            }
            self.chosen.pop();
            self.rack.take_back(letters);
            self.lengths.extend(filled);
        }
        self.lists.push(list);
        Ok(())
    }

    /// Visits the chosen words if they are an answer, and belong to this round.
    #[inline]
    fn offer(&mut self, rest: Rest, visit: Visit) -> Result {
        let count = self.chosen.len();
        if count < self.fewest_words || self.rack.letters_left().0 > 0 || !self.rack.is_complete() {
            return Ok(());
        }
        let excess = rest.excess + self.items.unused_word * (self.most_words - count) as Cost;
        self.is_partial |= excess >= self.ceiling;
        if (self.floor..self.ceiling).contains(&excess) {
            visit(0, Some(&self.chosen))
        } else {
            Ok(())
        }
    }

    /// The items from the first that can still be played, and how many of them may come next: no
    /// later word holds a letter that is rarer than the next one's rarest.
    #[inline]
    fn usable<'i>(&self, items: &'i [Item]) -> (&'i [Item], usize) {
        let (rack, slots) = (&self.rack, &self.plan.by_rarity);
        let can_play = |&slot: &usize| rack.blanks_left() > 0 || rack.offers(slot);
        let first = slots.iter().position(can_play).unwrap_or(slots.len());
        let mut left_over = 0;
        let last = slots.iter().position(|&slot| {
            left_over += rack.unplayed(slot);
            left_over > rack.slack()
        });
        let items = &items[items.partition_point(|item| usize::from(item.rarest) < first)..];
        (
            items,
            items.partition_point(|item| last.is_none_or(|last| usize::from(item.rarest) <= last)),
        )
    }

    /// The test for one of the last `words` words.
    #[inline]
    fn test(&self, words: usize, rest: Rest) -> Test {
        let rack = &self.rack;
        let (fewest, most) = rack.letters_left();
        Test {
            stock: self.items.copy_bits.of_rack(rack),
            blanks: rack.blanks_left(),
            room: self.ceiling - rest.excess,
            lengths: if words == 1 { fewest } else { 0 }..=most,
            // No word then has more of a letter than the rack had, so every copy has its bit.
            letters_imply_length: words > 1
                && self.is_rigid
                && rack.size() <= Copies::BITS as usize,
        }
    }

    /// Copies the items that pass to the front of `list`, and counts them.
    fn filter(&mut self, items: &[Item], test: &Test, list: &mut [Item]) -> usize {
        let SetSearch { lengths, is_partial, .. } = self;
        // Without a ceiling none is turned away, and after the first no more need be noticed.
        let is_partial = (!*is_partial && self.ceiling < Cost::MAX).then_some(is_partial);
        let has_length = |item: &Item| test.lengths.contains(&item.length.into());
        match (test.blanks, &lengths[..]) {
            (0, []) if test.letters_imply_length => {
                test.filter(items, list, is_partial, |_, lacking| lacking == 0)
            }
            (0, []) => test
                .filter(items, list, is_partial, |item, lacking| (lacking == 0) & has_length(item)),
            (blanks, lengths) => test.filter(items, list, is_partial, |item, lacking| {
                let is_wanted = lengths.is_empty() || lengths.contains(&item.length.into());
                is_wanted & has_length(item) & (lacking.count_ones() as usize <= blanks)
            }),
        }
    }
}

/// It lets through every word that the rack can afford, and seldom another.
struct Test {
    stock: Copies,
    blanks: usize,
    room: Cost,
    lengths: RangeInclusive<usize>,
    letters_imply_length: bool,
}

impl Test {
    /// `fits` judges an item with the letters that the rack lacks for it. `is_partial` learns whether
    /// one failed only for want of room.
    #[inline]
    fn filter(
        &self,
        items: &[Item],
        list: &mut [Item],
        is_partial: Option<&mut bool>,
        fits: impl Fn(&Item, Copies) -> bool,
    ) -> usize {
        let (lacked, room) = (!self.stock, self.room);
        let fits = |item: &Item| fits(item, item.copies & lacked);
        if let Some(is_partial) = is_partial {
            *is_partial = items.iter().any(|item| item.excess >= room && fits(item));
        }
        // A branch for each item would be a coin toss, so their verdicts are gathered as bits.
        let mut count = 0;
        for run in items.chunks(u64::BITS as usize) {
            let passes = |item: &Item| u64::from(fits(item) & (item.excess < room));
            let mut passed = run.iter().rfold(0, |bits, item| bits << 1 | passes(item));
            while passed != 0 {
                list[count] = run[passed.trailing_zeros() as usize];
                (count, passed) = (count + 1, passed & (passed - 1));
            }
        }
        count
    }
}
