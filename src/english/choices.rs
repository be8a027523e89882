//! The cheapest of many words after a given one, without trying each.

use super::{
    Cost, NEVER,
    likelihood::BREAK_COST,
    pairs::{PairRow, Pairs},
};

/// So few are quicker to try than to arrange.
const FEW: usize = 12;

/// Words that may come next, each with its own cost.
pub struct Choices<'a> {
    pairs: &'a Pairs,
    /// By class, and then cheapest first.
    words: Vec<(u8, Cost, PairRow)>,
    class_ends: Vec<usize>,
    /// The least cost of a word with each row.
    by_row: Vec<Cost>,
    /// Most words have no pairs of their own.
    after_rare: Cost,
}

impl<'a> Choices<'a> {
    pub fn new(pairs: &'a Pairs) -> Choices<'a> {
        let (words, class_ends, by_row) = Default::default();
        Choices { pairs, words, class_ends, by_row, after_rare: NEVER }
    }

    pub fn set(&mut self, words: impl Iterator<Item = (Cost, PairRow)>) {
        let Choices { pairs, words: all, class_ends, by_row, .. } = self;
        if all.len() > FEW {
            all.iter().for_each(|&(.., row)| by_row[row.number()] = NEVER);
        }
        all.clear();
        all.extend(words.map(|(cost, row)| (pairs.class(row), cost + BREAK_COST, row)));
        if all.len() > FEW {
            all.sort_unstable_by_key(|&(class, cost, _)| (class, cost));
            class_ends.clear();
            class_ends.extend((1..all.len()).filter(|&at| all[at - 1].0 != all[at].0));
            class_ends.push(all.len());
            by_row.resize(pairs.row_count(), NEVER);
            all.iter().rev().for_each(|&(_, cost, row)| by_row[row.number()] = cost);
        }
        self.after_rare = self.search(PairRow::RARE);
    }

    /// The least that one of them costs after `first`, with the link but with no bonus.
    #[inline]
    pub fn least_after(&self, first: PairRow) -> Cost {
        if first == PairRow::RARE { self.after_rare } else { self.search(first) }
    }

    fn search(&self, first: PairRow) -> Cost {
        let pairs = self.pairs;
        let linked =
            |&(_, cost, row): &(u8, Cost, PairRow)| cost + pairs.backed_off_cost(first, row);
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
