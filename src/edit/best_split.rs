//! The likeliest ways to cut a word into words.

use std::sync::Arc;

use super::{costs::spend, split::word_ends, strangers::Strangers};
use crate::{
    budget::Budget,
    english::{Edge, Likelihood, Phrases, WordGraph},
    error::Result,
    letters::Spelling,
    lexicon::Lexicon,
    query::{Finding, Rank, Sink},
    range::Range,
    table::Lines,
};

pub struct BestSplits {
    pub count: usize,
    lexicon: Arc<Lexicon>,
    likelihood: Likelihood,
    /// If any text is to split.
    strangers: Option<Strangers>,
}

impl BestSplits {
    pub fn new(count: usize, keeps_unknown: bool, lexicon: Arc<Lexicon>) -> BestSplits {
        let likelihood = Likelihood::new(lexicon.clone());
        let strangers = keeps_unknown.then(|| Strangers::new(&lexicon, &likelihood));
        BestSplits { count, lexicon, likelihood, strangers }
    }

    /// Puts the best cuts of a folded `word` into a `range` of parts, best first, with their ranks.
    pub fn put(
        &self,
        record: &[u8],
        word: &Spelling,
        range: Range,
        budget: &mut Budget,
        sink: &mut dyn Sink,
    ) -> Result {
        spend(budget, word.len() * word.len() / 2, 0)?;
        if range.min > word.len() {
            return Ok(());
        }
        let range = Range { max: range.max.filter(|&max| max < word.len()), ..range };
        let mut known = Lines::default();
        let graph = self.graph(word, &mut known);
        let mut splits = Phrases::new(&graph, &self.likelihood, range, budget)?;
        let (mut words, size) = (Vec::new(), self.lexicon.size());
        for _ in 0..self.count {
            let Some((cost, parts)) = splits.next_phrase()? else { break };
            words.clear();
            words.extend(parts.iter().map(|&part| match (part as usize).checked_sub(size) {
                None => self.lexicon.word(part as usize),
                Some(other) if other < known.len() => known.get(other),
                Some(_) => {
                    let stretch = (u32::MAX - part) as usize;
                    word.run(stretch / (word.len() + 1)..stretch % (word.len() + 1))
                }
            }));
            let rank = Rank { has_unknown_word: false, cost };
            sink.put(Finding { rank, ..Finding::words(record, &words) })?;
        }
        Ok(())
    }

    /// Its states are the places between letters. An edge's word is an entry, or past those a line
    /// of `known`, or else a stretch of `word`, counted back from the highest number.
    fn graph(&self, word: &Spelling, known: &mut Lines) -> WordGraph {
        let (lexicon, length) = (&*self.lexicon, word.len());
        let (mut edges, mut ids, mut key) = (Vec::new(), Vec::new(), Vec::new());
        let (mut is_end, mut leads_to_end) = (vec![false; length + 1], vec![false; length + 1]);
        (is_end[length], leads_to_end[length]) = (true, true);
        lexicon.expect_lookups(length * length / 2);
        for start in (0..length).rev() {
            let (first, from) = (edges.len(), start as u32);
            for end in word_ends(word, start, lexicon).filter(|&end| leads_to_end[end]) {
                lexicon.spellings(word.run(start..end), &mut ids);
                edges.extend(ids.drain(..).map(|id| {
                    let piece = self.likelihood.entry(id, &mut key);
                    Edge { from, to: end as u32, piece, word: id as u32 }
                }));
            }
            if let Some(strangers) = &self.strangers {
                let entry_ends = Vec::from_iter(edges[first..].iter().map(|edge| edge.to as usize));
                strangers.each_from(
                    word,
                    start,
                    &entry_ends,
                    &self.likelihood,
                    |end, piece, spelt| {
                        let number = match spelt {
                            Some(spelt) => {
                                known.push(spelt);
                                lexicon.size() + known.len() - 1
                            }
                            None => u32::MAX as usize - start * (length + 1) - end,
                        };
                        edges.push(Edge { from, to: end as u32, piece, word: number as u32 });
                    },
                );
            }
            leads_to_end[start] = edges.len() > first;
        }
        WordGraph::new(&edges, is_end)
    }
}
