//! The ways to build some letters from the pieces of a clue. Candidates share most of their runs of
//! letters, so each run is worked out once.

use std::ops::Range;

use hashbrown::HashMap;

use super::{
    device::Device,
    fodder,
    letters::Letters,
    parts::{PartId, Parts, Role},
    pieces::Pieces,
};

/// For one run of letters.
const MOST_WAYS: usize = 8;

type Ways = Vec<PartId>;

pub struct Chart<'a, 'w> {
    pub parts: &'a mut Parts<'w>,
    /// That of the answer.
    length: usize,
    pieces: HashMap<Letters, Ways>,
    anagrams: HashMap<u64, Ways>,
    /// What gives the parts that may be turned round.
    reversible: fn(&mut Self, Letters) -> Ways,
    /// What the functions of these names have returned.
    any: HashMap<Letters, Ways>,
    forward: HashMap<Letters, Ways>,
}

impl<'a, 'w> Chart<'a, 'w> {
    pub fn new(mut pieces: Pieces<'a, 'w>) -> Chart<'a, 'w> {
        let mut anagrams = fodder::anagrams(&mut pieces);
        anagrams.values_mut().for_each(|ways| pieces.parts.prune(ways, MOST_WAYS));
        let is_listed = |&id: &PartId| pieces.parts[id].role == Role::Indicator { is_listed: true };
        // An indicator that no list has may turn round only one piece.
        let has_listed = pieces.parts.indicators(Device::Reversal).iter().any(is_listed);
        let (any, forward) = Default::default();
        Chart {
            length: pieces.length,
            pieces: pieces.by_letters(MOST_WAYS),
            parts: pieces.parts,
            anagrams,
            reversible: if has_listed { Chart::forward } else { Chart::single },
            any,
            forward,
        }
    }

    /// The pieces and the anagrams, and the indicators that put those together. They come in no order.
    pub fn materials(&self) -> impl Iterator<Item = PartId> {
        let is_play = |&id: &PartId| {
            self.parts[id].letters.len() < self.length || self.parts[id].operands[0].is_some()
        };
        let joints = [Device::Around, Device::Inside, Device::Reversal]
            .map(|own| self.parts.indicators(own));
        let ways = self.pieces.values().chain(self.anagrams.values()).map(Vec::as_slice);
        ways.chain(joints).flatten().copied().filter(is_play)
    }

    pub fn any(&mut self, letters: Letters) -> Ways {
        if let Some(ways) = self.any.get(&letters) {
            return ways.clone();
        }
        let mut ways = self.forward(letters);
        self.add_reversals(letters, self.reversible, &mut ways);
        self.parts.prune(&mut ways, MOST_WAYS);
        self.any.insert(letters, ways.clone());
        ways
    }

    /// Any but a reversal of the whole.
    fn forward(&mut self, letters: Letters) -> Ways {
        if let Some(ways) = self.forward.get(&letters) {
            return ways.clone();
        }
        let mut ways = self.single(letters);
        self.add_charades(letters, Chart::any, &mut ways);
        for inner in inner_runs(letters.len()) {
            let inside = self.any(letters.slice(inner.clone()));
            if !inside.is_empty() {
                for outer in self.shell(letters.without(inner)) {
                    inside
                        .iter()
                        .for_each(|&inner| self.parts.wrap(letters, [outer, inner], &mut ways));
                }
            }
        }
        self.parts.prune(&mut ways, MOST_WAYS);
        self.forward.insert(letters, ways.clone());
        ways
    }

    /// The outside of a container. It is kept simple, since a word has too many ways to lose a run.
    pub fn shell(&mut self, letters: Letters) -> Ways {
        let mut ways = self.single(letters);
        self.add_reversals(letters, Chart::single, &mut ways);
        self.add_charades(letters, Chart::single, &mut ways);
        self.parts.prune(&mut ways, MOST_WAYS);
        ways
    }

    /// One piece, or one anagram.
    fn single(&mut self, letters: Letters) -> Ways {
        let mut ways = self.pieces.get(&letters).cloned().unwrap_or_default();
        for &anagram in self.anagrams.get(&letters.bag()).into_iter().flatten() {
            // Letters that are only turned round make a reversal.
            if ![letters, letters.reversed()].contains(&self.parts[anagram].letters) {
                ways.push(self.parts.respelled(anagram, letters));
            }
        }
        ways
    }

    fn add_charades(
        &mut self,
        letters: Letters,
        of: fn(&mut Self, Letters) -> Ways,
        ways: &mut Ways,
    ) {
        for cut in 1..letters.len() {
            let firsts = of(self, letters.head(cut));
            if !firsts.is_empty() {
                for second in of(self, letters.tail(cut)) {
                    firsts
                        .iter()
                        .for_each(|&first| self.parts.join(letters, [first, second], ways));
                }
            }
        }
    }

    fn add_reversals(
        &mut self,
        letters: Letters,
        of: fn(&mut Self, Letters) -> Ways,
        ways: &mut Ways,
    ) {
        let reversed = letters.reversed();
        if reversed == letters {
            return;
        }
        for id in of(self, reversed) {
            let placed = match self.parts[id].role {
                Role::Made(Device::Anagram) => continue,
                Role::Made(Device::Hidden) => {
                    self.parts.among(Device::Reversal, self.parts[id].words)
                }
                _ => self.parts.beside(Device::Reversal, self.parts[id].words),
            };
            ways.extend(placed.into_iter().map(|by| self.parts.made(by, letters, &[id], &[])));
        }
    }
}

/// The runs of a word that have letters on both sides.
pub fn inner_runs(length: usize) -> impl Iterator<Item = Range<usize>> {
    (1..length).flat_map(move |start| (start + 1..length).map(move |end| start..end))
}
