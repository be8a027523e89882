//! The phrase search for any rack: blanks, leftover or reused tiles, and any number of letters.

use std::rc::Rc;

use super::{
    plan::Plan,
    words::{Flow, Phrases},
};
use crate::anagram::{
    copies::{Copies, CopyBits},
    rack::{Rack, Slot},
};

/// Looking at a class here is as much work as trying so many in `exact_rack`, and so is playing one.
const WORK_TO_LOOK: usize = 4;
const WORK_TO_PLAY: usize = 64;

#[derive(Clone, Copy)]
struct Item {
    class: u32,
    length: u32,
    /// A bit for each of its letters. A class that passes by these alone counts as work.
    slot_set: u64,
    copies: Copies,
}

pub struct Search<'p, 'a> {
    plan: &'p Plan<'p>,
    rack: Rack<'a>,
    copy_bits: CopyBits,
    items: Rc<[Item]>,
    /// The word lengths that are still to be filled, if they are prescribed.
    lengths: Vec<usize>,
    chosen: Vec<usize>,
}

impl<'p, 'a> Search<'p, 'a> {
    pub fn new(plan: &'p Plan<'p>, rack: Rack<'a>) -> Search<'p, 'a> {
        let copy_bits = CopyBits::new(&rack, &plan.classes);
        let item = |(letters, class): (&Vec<Slot>, u32)| Item {
            class,
            length: letters.len() as u32,
            slot_set: slot_set(letters.iter().copied()),
            copies: copy_bits.of_word(letters),
        };
        let items = plan.classes.iter().zip(0..).map(item).collect();
        let lengths = plan.shape.lengths.clone();
        Search { plan, rack, copy_bits, items, lengths, chosen: Vec::new() }
    }

    /// Finds the phrases of exactly `words` words.
    pub fn run(&mut self, words: usize, phrases: &mut Phrases) -> Flow {
        self.extend(words, &self.items.clone(), phrases)
    }

    fn extend(&mut self, words: usize, items: &[Item], phrases: &mut Phrases) -> Flow {
        let plan = self.plan;
        let (fewest, most) = self.rack.letters_left();
        let prescribed: usize = self.lengths.iter().sum();
        if !self.lengths.is_empty() && !(fewest..=most).contains(&prescribed) {
            return Ok(());
        }
        let (fitting, played) = self.fitting(words, items);
        phrases.worked(WORK_TO_LOOK * items.len() + WORK_TO_PLAY * (played + 1))?;
        let lengths = || fitting.iter().map(|item| item.length as usize);
        let (Some(shortest), Some(longest)) = (lengths().min(), lengths().max()) else {
            return Ok(());
        };

        let mut passed = plan.by_rarity.iter().peekable();
        let mut left_over = 0;
        for (at, item) in fitting.iter().enumerate() {
            let letters = &plan.classes[item.class as usize];
            // No later class holds a letter that is rarer than this one's rarest.
            while let Some(&slot) = passed.next_if(|&&slot| slot != letters[0]) {
                left_over += self.rack.unplayed(slot);
            }
            if left_over > self.rack.slack() {
                break;
            }
            let with = |others: usize| letters.len() + (words - 1) * others;
            if with(shortest) > most || with(longest) < fewest {
                continue;
            }
            self.chosen.push(item.class as usize);
            if words == 1 {
                phrases.found(&self.chosen)?;
            } else {
                let filled = self.lengths.iter().position(|&length| length == letters.len());
                let filled = filled.map(|at| self.lengths.swap_remove(at));
                self.rack.play(letters);
                self.extend(words - 1, &fitting[at..], phrases)?;
                self.rack.take_back(letters);
                self.lengths.extend(filled);
            }
            self.chosen.pop();
        }
        Ok(())
    }

    /// The items that can be played now, as one of the last `words` words; and how many were tried.
    fn fitting(&mut self, words: usize, items: &[Item]) -> (Vec<Item>, usize) {
        let rack = &mut self.rack;
        let (fewest, most) = rack.letters_left();
        let lengths = if words == 1 { fewest..=most } else { 0..=most.saturating_sub(words - 1) };
        let offered = slot_set((0..rack.slot_count()).filter(|&slot| rack.offers(slot)));
        let blanks = rack.blanks_left();
        let lacks_few =
            |lacking: Copies| lacking == 0 || blanks > 0 && lacking.count_ones() as usize <= blanks;
        let (stock, mut fitting, mut played) = (self.copy_bits.of_rack(rack), Vec::new(), 0);
        for item in items {
            let length = item.length as usize;
            let may_fit = lacks_few((item.slot_set & !offered).into())
                & lengths.contains(&length)
                & (self.lengths.is_empty() || self.lengths.contains(&length));
            played += usize::from(may_fit);
            if may_fit & lacks_few(item.copies & !stock) {
                fitting.push(*item);
            }
        }
        if words == 1 || !self.copy_bits.is_whole {
            let question = if words == 1 { Rack::is_complete } else { Rack::is_affordable };
            fitting
                .retain(|item| rack.supposing(&self.plan.classes[item.class as usize], question));
        }
        (fitting, played)
    }
}

fn slot_set(slots: impl Iterator<Item = Slot>) -> u64 {
    slots.fold(0, |set, slot| set | 1 << (slot % 64))
}
