//! The playable words in anagram classes, in the order in which a search takes them.

use crate::{
    anagram::{
        options::Shape,
        rack::{Rack, Slot},
    },
    letters::letters,
    lexicon::{Lexicon, WordId},
};

/// Words that have the same letters.
pub struct Class {
    /// The rarest first.
    pub letters: Vec<Slot>,
    pub words: Vec<WordId>,
}

/// All that a search needs to know.
pub struct Plan<'p> {
    /// Those with more of the rarest letter first, then by the next rarest, and so on.
    pub classes: Vec<Class>,
    /// Every slot of the rack: the unplayed letters from the rarest up, then the others.
    pub by_rarity: Vec<Slot>,
    pub shape: &'p Shape,
    pub lexicon: &'p Lexicon,
}

/// Those of `candidates` that have a length that `shape` allows, each with its letters.
pub fn spell<'a>(
    lexicon: &'a Lexicon,
    rack: &mut Rack<'a>,
    candidates: Vec<WordId>,
    shape: &Shape,
) -> Vec<(Vec<Slot>, WordId)> {
    let spelled =
        |id| (letters(lexicon.key(id)).map(|letter| rack.slot(letter)).collect::<Vec<_>>(), id);
    candidates.into_iter().map(spelled).filter(|(slots, _)| shape.allows(slots.len())).collect()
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
        let class = |run: &[(Vec<usize>, WordId)]| Class {
            letters: run[0].0.iter().filter_map(|&rank| by_rarity.get(rank).copied()).collect(),
            words: run.iter().map(|&(_, id)| id).collect(),
        };
        let classes = words.chunk_by(|a, b| a.0 == b.0).map(class).collect();
        Plan { classes, by_rarity, shape, lexicon }
    }
}
