//! What a search for sets chooses from, laid out for its inner loop.

use std::ops::Range;

use hashbrown::HashMap;

use super::{
    copies::{Copies, CopyBits},
    plan::Plan,
    rack::{Rack, Slot},
    sparse_map::SparseMap,
};
use crate::{english::Cost, table::hash};

/// A word, or a whole anagram class.
#[derive(Clone, Copy)]
pub struct Item {
    pub copies: Copies,
    pub excess: Cost,
    pub number: u32,
    pub length: u16,
    /// The place of its rarest letter in the plan's order.
    pub rarest: u16,
}

pub struct Items {
    /// In the order of the plan.
    pub all: Vec<Item>,
    /// For each of those, its class, and the sum of its letters' [`signature`]s.
    pub classes: Vec<(usize, u64)>,
    pub copy_bits: CopyBits,
    /// The items from the first to the last that has a signature.
    pub by_signature: SparseMap<Range<usize>>,
    /// The excess of each word that a phrase may have and has not.
    pub unused_word: Cost,
}

impl Items {
    /// Each of `priced` is an item's class and its excess cost.
    pub fn new(
        plan: &Plan,
        rack: &Rack,
        priced: impl Iterator<Item = (usize, Cost)>,
        unused_word: Cost,
    ) -> Items {
        let copy_bits = CopyBits::new(rack, &plan.classes);
        let (mut all, mut classes, mut by_signature) = (Vec::new(), Vec::new(), HashMap::new());
        let mut rarest = 0;
        for (number, (class, excess)) in priced.enumerate() {
            let letters = &plan.classes[class];
            while plan.by_rarity[rarest] != letters[0] {
                rarest += 1;
            }
            let sum = letters.iter().map(|&slot| signature(slot)).fold(0, u64::wrapping_add);
            by_signature.entry(sum).or_insert(number..0).end = number + 1;
            classes.push((class, sum));
            all.push(Item {
                copies: copy_bits.of_word(letters),
                excess,
                number: number as u32,
                length: letters.len().try_into().unwrap_or(u16::MAX),
                rarest: rarest.try_into().unwrap_or(u16::MAX),
            });
        }
        Items { all, classes, copy_bits, by_signature: SparseMap::new(by_signature), unused_word }
    }
}

/// A number for a letter, such that sums of them seldom agree by chance.
#[inline]
pub fn signature(slot: Slot) -> u64 {
    hash(&(slot as u64).to_le_bytes())
}
