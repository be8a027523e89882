//! The phrase search for racks that must be used up exactly, with all counts in one `u64`.
//!
//! Each letter has a field just wide enough for its count, under a guard bit. One subtraction
//! then tells whether a class fits: no guard bit may be borrowed. The rarest letter has the
//! highest field, so the order of the classes is also the descending order of their numbers.

use hashbrown::HashMap;

use super::words::Wording;
use crate::{
    anagram::{plan::Plan, rack::Rack, sparse_map::SparseMap},
    error::Result,
};

#[derive(Clone, Copy, Default)]
struct Item {
    counts: u64,
    length: u32,
    class: u32,
}

pub struct ExactSearch {
    items: Vec<Item>,
    /// By their counts, to find a phrase's last.
    classes: SparseMap<u32>,
    guards: u64,
    whole: Item,
    shortest: u32,
}

impl ExactSearch {
    /// `None` if the rack leaves any freedom, or its counts do not fit.
    pub fn new(plan: &Plan, rack: &Rack) -> Option<ExactSearch> {
        if !rack.is_rigid() {
            return None;
        }
        let (mut whole, mut guards, mut bits_used) = (Item::default(), 0, 0);
        let mut add_field = |count: usize| {
            let unit = 1u64.checked_shl(bits_used)?;
            bits_used += count.ilog2() + 2;
            guards |= 1u64.checked_shl(bits_used - 1)?;
            whole.counts += unit * count as u64;
            Some(unit)
        };
        // A wanted word length is one more kind of tile, of which each word takes one.
        let lengths = &plan.shape.lengths;
        let mut length_units = HashMap::new();
        for length in lengths {
            if !length_units.contains_key(length) {
                let count = lengths.iter().filter(|&other| other == length).count();
                length_units.insert(length, add_field(count)?);
            }
        }
        let mut units = vec![0; plan.by_rarity.len()];
        for &slot in plan.by_rarity.iter().rev().filter(|&&slot| rack.unplayed(slot) > 0) {
            units[slot] = add_field(rack.unplayed(slot))?;
        }
        whole.length = rack.letters_left().1 as u32;

        let item = |(class, letters): (usize, &Vec<usize>)| Item {
            counts: letters.iter().map(|&slot| units[slot]).sum::<u64>()
                + length_units.get(&letters.len()).unwrap_or(&0),
            length: letters.len() as u32,
            class: class as u32,
        };
        let items: Vec<Item> = plan.classes.iter().enumerate().map(item).collect();
        Some(ExactSearch {
            classes: SparseMap::new(items.iter().map(|item| (item.counts, item.class)).collect()),
            shortest: items.iter().map(|item| item.length).min().unwrap_or(1),
            items,
            guards,
            whole,
        })
    }

    /// Finds the phrases of exactly `words` words, which must be two or more.
    pub fn run(&self, words: usize, wording: &mut Wording) -> Result {
        let mut lists = vec![Vec::new(); words - 2];
        self.extend(self.whole, &self.items, &mut lists, &mut Vec::new(), wording)
    }

    /// The next of `words` classes is the greatest of them. So it holds the rarest letter left, and
    /// is no less than their average.
    #[inline]
    fn floor(&self, rest: Item, words: u32) -> u64 {
        self.top_unit(rest.counts).max(rest.counts.div_ceil(words.into()))
    }

    /// Completes `chosen` from `items` with a word for each of the spare `lists`, and two more.
    fn extend(
        &self,
        rest: Item,
        items: &[Item],
        lists: &mut [Vec<Item>],
        chosen: &mut Vec<usize>,
        wording: &mut Wording,
    ) -> Result {
        let words = lists.len() as u32 + 2;
        let Some(longest) = rest.length.checked_sub((words - 1) * self.shortest) else {
            return Ok(());
        };
        let fits =
            |item: &Item| ((rest.counts | self.guards) - item.counts) & self.guards == self.guards;
        let floor = self.floor(rest, words);
        let items = &items[items.partition_point(|item| item.counts > rest.counts)..];
        let leaders = items.iter().take_while(|item| item.counts >= floor);

        let Some((list, lists)) = lists.split_first_mut() else {
            for item in leaders {
                // If the item does not fit, the difference has a guard bit, as no class does.
                if let Some(&last) = self.classes.get(rest.counts - item.counts) {
                    chosen.extend([item.class as usize, last as usize]);
                    wording.found(chosen)?;
                    chosen.truncate(chosen.len() - 2);
                }
            }
            return wording.worked(items.len() / 16);
        };
        if !leaders.clone().any(fits) {
            return wording.worked(items.len() / 16);
        }
        wording.worked(items.len())?;
        // Copy each item and count only those that fit: a branch here would be a coin toss.
        list.resize(list.len().max(items.len()), Item::default());
        let count = items.iter().fold(0, |count, item| {
            list[count] = *item;
            count + usize::from(fits(item) & (item.length <= longest))
        });
        let kept = &list[..count];
        let longest_kept = kept.iter().map(|item| item.length).max().unwrap_or(0);
        for (at, item) in kept.iter().take_while(|item| item.counts >= floor).enumerate() {
            let (counts, length) = (rest.counts - item.counts, rest.length - item.length);
            if length <= (words - 1) * longest_kept {
                chosen.push(item.class as usize);
                self.extend(Item { counts, length, ..rest }, &kept[at..], lists, chosen, wording)?;
                chosen.pop();
            }
        }
        Ok(())
    }

    /// The number for one tile of the highest field that is not empty.
    fn top_unit(&self, counts: u64) -> u64 {
        let guards_below = self.guards & u64::MAX.unbounded_shr(counts.leading_zeros());
        guards_below.checked_ilog2().map_or(1, |guard| 2 << guard)
    }
}
