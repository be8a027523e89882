//! The playable words in anagram classes, in the order in which a search takes them.

use std::ops::Range;

use super::{
    options::Shape,
    rack::{Rack, Slot},
};
use crate::{
    letters::letters,
    lexicon::{Lexicon, WordId},
};

/// All that a search needs to know.
pub struct Plan<'p> {
    /// The letters of each class, the rarest first. Classes with more of the rarest letter come
    /// first, then by the next rarest, and so on.
    pub classes: Vec<Vec<Slot>>,
    /// Class by class, and close together, since a search reads them at random.
    pub words: Vec<WordId>,
    /// Where each class starts among those, and then their number.
    starts: Vec<u32>,
    /// Every slot of the rack: the unplayed letters from the rarest up, then the others.
    pub by_rarity: Vec<Slot>,
    pub shape: &'p Shape,
    pub lexicon: &'p Lexicon,
}

/// Those of `candidates` that have a length that `shape` allows, each with its letters.
pub fn spell<'a>(
    lexicon: &'a Lexicon,
    rack: &mut Rack<'a>,
    candidates: &[WordId],
    shape: &Shape,
) -> Vec<(Vec<Slot>, WordId)> {
    let spelled =
        |&id| (letters(lexicon.key(id)).map(|letter| rack.slot(letter)).collect::<Vec<_>>(), id);
    candidates.iter().map(spelled).filter(|(slots, _)| shape.allows(slots.len())).collect()
}

impl<'p> Plan<'p> {
    pub fn new(
        lexicon: &'p Lexicon,
        rack: &Rack,
        mut words: Vec<(Vec<Slot>, WordId)>,
        shape: &'p Shape,
    ) -> Plan<'p> {
        let mut uses = vec![0; rack.slot_count()];
        words.iter().flat_map(|(slots, _)| slots).for_each(|&slot| uses[slot] += 1);
        let mut by_rarity: Vec<Slot> = (0..uses.len()).collect();
        by_rarity.sort_by_key(|&slot| (rack.unplayed(slot) == 0, uses[slot]));
        let mut ranks = vec![0; uses.len()];
        by_rarity.iter().enumerate().for_each(|(rank, &slot)| ranks[slot] = rank);

        // As sorted ranks with an end mark, words compare in the order of `classes`.
        for (slots, _) in &mut words {
            slots.iter_mut().for_each(|slot| *slot = ranks[*slot]);
            slots.sort_unstable();
            slots.push(usize::MAX);
        }
        words.sort_unstable();
        let (mut classes, mut starts) = (Vec::new(), vec![0]);
        for run in words.chunk_by(|a, b| a.0 == b.0) {
            starts.push(starts[classes.len()] + run.len() as u32);
            classes
                .push(run[0].0.iter().filter_map(|&rank| by_rarity.get(rank).copied()).collect());
        }
        let words = words.iter().map(|&(_, id)| id).collect();
        Plan { classes, words, starts, by_rarity, shape, lexicon }
    }

    /// Where a class lies in `words`.
    #[inline]
    pub fn places(&self, class: usize) -> Range<usize> {
        self.starts[class] as usize..self.starts[class + 1] as usize
    }
}
