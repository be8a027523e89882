//! The likeliest ways to cut a word into words, by dynamic programming from its end.

use std::ops;

use super::{limits::Budget, split::word_ends};
use crate::{
    english::{Cost, Likelihood, Piece},
    error::{Error, Result},
    letters::Spelling,
    lexicon::{Lexicon, WordId},
    query::{Finding, Rank, Sink},
    range::Range,
};

pub struct BestSplits {
    pub count: usize,
    pub likelihood: Likelihood,
}

/// A dictionary word at one place in the text.
struct Part {
    id: WordId,
    piece: Piece,
    /// The best ways to go on from here to the end, best first.
    tails: Vec<Tail>,
}

/// Tails sort by cost, and then as `split` lists them.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Tail {
    cost: Cost,
    parts: u32,
    /// The next part, and which of its tails. They mean nothing in a tail without parts.
    next: u32,
    next_tail: u32,
}

impl BestSplits {
    /// Puts the best cuts of a folded `word` into that many `parts`, best first, with their ranks.
    pub fn put(
        &self,
        record: &[u8],
        word: &Spelling,
        range: Range,
        lexicon: &Lexicon,
        budget: &mut Budget,
        sink: &mut dyn Sink,
    ) -> Result {
        let range = Range { max: range.max.filter(|&max| max < word.len()), ..range };
        let (mut parts, mut ids, mut key) = (Vec::<Part>::new(), Vec::new(), Vec::new());
        // The parts that start at each letter and lead to the end, shortest first.
        let mut starting = vec![0..0; word.len() + 1];
        for start in (0..word.len()).rev() {
            spend(budget, word.len() - start, 0)?;
            let first = parts.len();
            for end in word_ends(word, start, lexicon)
                .filter(|&end| end == word.len() || !starting[end].is_empty())
            {
                ids.clear();
                lexicon.spellings(word.run(start..end), &mut ids);
                for &id in &ids {
                    let piece = self.likelihood.entry(id, &mut key);
                    let tails = match end == word.len() {
                        true => vec![Tail {
                            cost: self.likelihood.link(Some(&piece), None),
                            parts: 0,
                            next: 0,
                            next_tail: 0,
                        }],
                        false => {
                            self.tails(Some(&piece), &parts, starting[end].clone(), range, budget)?
                        }
                    };
                    parts.push(Part { id, piece, tails });
                }
            }
            starting[start] = first..parts.len();
        }

        let wholes = self.tails(None, &parts, starting[0].clone(), range, budget)?;
        let mut words = Vec::new();
        for whole in
            wholes.into_iter().filter(|whole| range.contains(whole.parts as usize)).take(self.count)
        {
            words.clear();
            let mut tail = whole;
            while tail.parts > 0 {
                let part = &parts[tail.next as usize];
                words.push(lexicon.word(part.id));
                tail = part.tails[tail.next_tail as usize];
            }
            spend(budget, words.len(), 0)?;
            let rank = Rank { has_unknown_word: false, cost: whole.cost };
            sink.put(Finding { rank, ..Finding::words(record, &words) })?;
        }
        Ok(())
    }

    /// The best ways to go on from `head`, or from the start, through one of the `next` parts.
    fn tails(
        &self,
        head: Option<&Piece>,
        parts: &[Part],
        next: ops::Range<usize>,
        range: Range,
        budget: &mut Budget,
    ) -> Result<Vec<Tail>> {
        let mut tails = Vec::new();
        for (part, next) in parts[next.clone()].iter().zip(next.start as u32..) {
            // A tail takes about as much memory as a candidate of 32 bytes.
            spend(budget, part.tails.len(), 32)?;
            let step = self.likelihood.link(head, Some(&part.piece)) + part.piece.cost;
            tails.extend(part.tails.iter().zip(0..).map(|(tail, next_tail)| {
                let is_alone = head.is_none() && tail.parts == 0;
                let cost =
                    if is_alone { self.likelihood.alone(&part.piece) } else { step + tail.cost };
                Tail { cost, parts: tail.parts + 1, next, next_tail }
            }));
        }
        tails.sort_unstable();
        // A tail crowds out only those that the range of parts cannot tell from it.
        let mut kept = Vec::new();
        tails.retain(|tail| {
            let parts = tail.parts as usize;
            let group = if range.max.is_some() { parts } else { parts.min(range.min) };
            kept.resize(kept.len().max(group + 1), 0);
            kept[group] += 1;
            kept[group] <= self.count && range.max.is_none_or(|max| parts <= max)
        });
        tails.shrink_to_fit();
        Ok(tails)
    }
}

fn spend(budget: &mut Budget, candidates: usize, bytes: usize) -> Result {
    budget.spend(candidates, bytes).map_err(|_| {
        Error::new(
            "over the limit of 10 million candidates and partial splits for one word; ask --best for \
             fewer, or leave the end of --split open",
        )
    })
}
