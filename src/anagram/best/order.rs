//! The order in which a phrase's words read best, by branch and bound.

use hashbrown::HashMap;

use crate::english::{Cost, Likelihood, Piece};

/// The search for one phrase's order ends after so many steps, with the best that it has met.
/// That is enough to be sure of ten different words.
const MOST_STEPS: usize = 200_000;
/// A longer phrase is left in its usual order.
const MOST_WORDS: usize = 64;

#[derive(Clone, Copy)]
pub struct Word {
    pub piece: Piece,
    pub letters: usize,
    /// Equal for a word that stands twice.
    pub identity: usize,
}

#[derive(Default)]
pub struct Orderer {
    /// For each word and then the start, the cost of going on to each word and then the end.
    links: Vec<Cost>,
    /// The least cost so far of a start that has some words and ends in one of them.
    starts: HashMap<(u64, usize), Cost>,
    path: Vec<usize>,
    /// The places of the words in the best order so far. Another must cost less than `bar`.
    pub best: Vec<usize>,
    bar: Cost,
    pub steps: usize,
}

impl Orderer {
    /// The cost of the best order, if it is at most `bar`. Of equals, the one nearest to the given
    /// order wins. Any `lengths` are those that the words must have, in order.
    pub fn order(
        &mut self,
        words: &[Word],
        lengths: &[usize],
        bar: Cost,
        likelihood: &Likelihood,
    ) -> Option<Cost> {
        let count = words.len();
        self.steps = count * count;
        self.best.clear();
        if count == 1 || count > MOST_WORDS {
            self.best.extend(0..count);
            return Some(likelihood.rank(words.iter().map(|word| word.piece)).cost)
                .filter(|&cost| cost <= bar);
        }
        let piece = |at: usize| words.get(at).map(|word| &word.piece);
        self.links.clear();
        for from in 0..=count {
            let link =
                |to| if from == to { Cost::MAX } else { likelihood.link(piece(from), piece(to)) };
            self.links.extend((0..=count).map(link));
        }
        let least = words.iter().map(|word| word.piece.cost).sum::<Cost>()
            + self.take_out_floors(count + 1);
        self.bar = bar.saturating_add(1);
        if least < self.bar {
            self.starts.clear();
            self.extend(words, lengths, 0, least);
        }
        (!self.best.is_empty()).then_some(self.bar)
    }

    /// Every order leaves and reaches each place once, and so pays the least of each row and column.
    fn take_out_floors(&mut self, size: usize) -> Cost {
        let mut total = 0;
        for (stride, step) in [(size, 1), (1, size)] {
            for line in 0..size {
                let cells = (0..size).map(|at| line * stride + at * step);
                let floor = cells.clone().map(|cell| self.links[cell]).min().unwrap_or(0);
                cells.for_each(|cell| self.links[cell] = self.links[cell].saturating_sub(floor));
                total += floor;
            }
        }
        total
    }

    fn extend(&mut self, words: &[Word], lengths: &[usize], used: u64, cost: Cost) {
        let (count, place) = (words.len(), self.path.len());
        let row = self.path.last().unwrap_or(&count) * (count + 1);
        if place == count {
            if cost + self.links[row + count] < self.bar {
                self.bar = cost + self.links[row + count];
                self.best.clone_from(&self.path);
            }
            return;
        }
        self.steps += count - place;
        let is_free = |at: usize| used >> at & 1 == 0;
        for next in (0..count).filter(|&at| is_free(at)) {
            let (cost, used) = (cost + self.links[row + next], used | 1 << next);
            let is_repeat =
                next > 0 && is_free(next - 1) && words[next - 1].identity == words[next].identity;
            if cost >= self.bar
                || is_repeat
                || lengths.get(place).is_some_and(|&length| length != words[next].letters)
                || self.steps > MOST_STEPS
            {
                continue;
            }
            // Only from the third word on can two starts differ in their order alone.
            if place >= 2 && place + 2 < count {
                let known = self.starts.entry((used, next)).or_insert(Cost::MAX);
                if *known <= cost {
                    continue;
                }
                *known = cost;
            }
            self.path.push(next);
            self.extend(words, lengths, used, cost);
            self.path.pop();
        }
    }
}
