//! The cheapest of many words after a given one, without trying each.

use super::{
    Cost, NEVER,
    pairs::{PairRow, Pairs},
};

/// So few are quicker to try than to arrange.
const FEW: usize = 12;

/// Words that may come next, each with its own cost.
#[derive(Default)]
pub struct Choices {
    /// By class, and then cheapest first.
    words: Vec<(u8, Cost, PairRow)>,
    class_ends: Vec<usize>,
    /// The least cost of a word with each row.
    by_row: Vec<Cost>,
}

impl Choices {
    pub fn set(&mut self, pairs: &Pairs, words: impl Iterator<Item = (Cost, PairRow)>) {
        let Choices { words: all, class_ends, by_row } = self;
        if all.len() > FEW {
            all.iter().for_each(|&(.., row)| by_row[row.number()] = NEVER);
        }
        all.clear();
        all.extend(words.map(|(cost, row)| (pairs.class(row), cost, row)));
        if all.len() <= FEW {
            return;
        }
        all.sort_unstable_by_key(|&(class, cost, _)| (class, cost));
        class_ends.clear();
        class_ends.extend((1..all.len()).filter(|&at| all[at - 1].0 != all[at].0));
        class_ends.push(all.len());
        by_row.resize(pairs.row_count(), NEVER);
        all.iter().rev().for_each(|&(_, cost, row)| by_row[row.number()] = cost);
    }

    /// The least that one of them costs after `first`, with the link.
    pub fn least_after(&self, first: PairRow, pairs: &Pairs) -> Cost {
        let linked = |&(_, cost, row): &(u8, Cost, PairRow)| cost + pairs.cost(first, row);
        let listed = pairs.listed_after(first);
        if self.words.len() <= FEW.max(listed.len() / 8) {
            return self.words.iter().map(linked).min().unwrap_or(NEVER);
        }
        let mut least =
            listed.fold(NEVER, |least, (row, link)| least.min(self.by_row[row.number()] + link));
        // The other links depend only on the class, so its cheapest word without a listed one wins.
        let mut start = 0;
        for &end in &self.class_ends {
            let link = pairs.unlisted_cost(first, self.words[start].0);
            for word in &self.words[start..end] {
                if word.1 + link >= least {
                    break;
                }
                least = least.min(linked(word));
            }
            start = end;
        }
        least
    }
}
