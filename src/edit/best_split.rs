//! The likeliest ways to cut a text into words.

use std::{ops, sync::Arc};

use super::{
    costs::spend,
    prose::{Joint, Prose},
    split::word_ends,
    strangers::{Strangers, suffix_at},
};
use crate::{
    budget::Budget,
    english::{Cost, Edge, Likelihood, Phrases, Piece, TENFOLD, WordGraph},
    error::Result,
    letters::{Spelling, phrase_words},
    lexicon::{Lexicon, WordId},
    range::Range,
    table::{Distinct, Lines},
};

/// For a capital within a word, as in McCoy.
const INNER_CAPITAL: Cost = 3 * TENFOLD;
/// About so many parts are tried at each letter.
const PARTS_PER_LETTER: usize = 200;
pub const ANY_NUMBER: Range = Range { min: 1, max: None };

pub struct BestSplits {
    lexicon: Arc<Lexicon>,
    likelihood: Likelihood,
    /// If any text is to split.
    strangers: Option<Strangers>,
}

/// The word of an edge: its letters, and how it is spelt.
struct Part(ops::Range<usize>, Spelt);

enum Spelt {
    Entry(WordId),
    Contraction(usize),
    AsItIs,
}

impl BestSplits {
    pub fn new(keeps_unknown: bool, lexicon: Arc<Lexicon>) -> BestSplits {
        let likelihood = Likelihood::new(lexicon.clone());
        let strangers = keeps_unknown.then(|| Strangers::new(&lexicon, &likelihood));
        BestSplits { lexicon, likelihood, strangers }
    }

    /// Visits so many of the best cuts of `prose` into a `range` of parts, best first, with their
    /// costs. One that keeps its layout comes as one text.
    pub fn for_each(
        &self,
        prose: &Prose,
        range: Range,
        mut count: usize,
        budget: &mut Budget,
        visit: &mut dyn FnMut(Cost, &[&[u8]]) -> Result,
    ) -> Result {
        let word = &Spelling::new(&prose.folded);
        spend(budget, word.len() * word.len().min(PARTS_PER_LETTER) / 2, 0)?;
        if range.min > word.len() {
            return Ok(());
        }
        let range = Range { max: range.max.filter(|&max| max < word.len()), ..range };
        let (mut parts, mut contractions, mut seen) = <(_, _, Distinct)>::default();
        let graph = self.graph(prose, word, &mut parts, &mut contractions);
        let mut splits = Phrases::new(&graph, &self.likelihood, range, budget)?;
        while count > 0
            && let Some((cost, chosen)) = splits.next_phrase()?
        {
            let chosen = chosen.iter().map(|&part| &parts[part as usize]);
            if !prose.keeps_layout {
                let words = chosen.map(|Part(letters, spelt)| match *spelt {
                    Spelt::Entry(id) => self.lexicon.word(id),
                    Spelt::Contraction(line) => contractions.get(line),
                    Spelt::AsItIs => prose.stretch(letters.clone()),
                });
                visit(cost, &Vec::from_iter(words))?;
            } else if let text = prose.spaced(chosen.map(|Part(letters, _)| letters.end))
                && seen.insert(&text)
            {
                splits.budget.hold(0, seen.lines().text().len())?;
                visit(cost, &[&text])?;
            } else {
                continue;
            }
            count -= 1;
        }
        Ok(())
    }

    /// Its states are the places between letters, and an edge's word is a place in `parts`.
    fn graph(
        &self,
        prose: &Prose,
        word: &Spelling,
        parts: &mut Vec<Part>,
        contractions: &mut Lines,
    ) -> WordGraph {
        let (lexicon, length) = (&*self.lexicon, word.len());
        let (mut edges, mut ids, mut key) = (Vec::new(), Vec::new(), Vec::new());
        let (mut is_end, mut leads_to_end) = (vec![false; length + 1], vec![false; length + 1]);
        (is_end[length], leads_to_end[length]) = (true, true);
        lexicon.expect_lookups(length * length / 2);
        let (mut limit, mut next_likely, mut entry_ends) = (length, length, Vec::new());
        for start in (0..length).rev() {
            match prose.joint(start + 1) {
                Joint::Break => limit = start + 1,
                Joint::Likely => next_likely = start + 1,
                Joint::Free | Joint::Bound => {}
            }
            if prose.joint(start) == Joint::Bound {
                continue;
            }
            // What could be the end of a number is never a part by itself.
            let suffix = if self.strangers.is_some() { suffix_at(prose, word, start) } else { 0 };
            let first = edges.len();
            let mut add = |end: usize, piece: Piece, spelt: Spelt| {
                if leads_to_end[end] && end > start + suffix {
                    let piece = piece.dearer(Cost::from(end > next_likely) * INNER_CAPITAL);
                    let (from, to, word) = (start as u32, end as u32, parts.len() as u32);
                    edges.push(Edge { from, to, piece, word });
                    parts.push(Part(start..end, spelt));
                }
            };
            entry_ends.clear();
            let ends = word_ends(word, start, lexicon).take_while(|&end| end <= limit);
            for end in ends.filter(|&end| leads_to_end[end]) {
                lexicon.spellings(word.run(start..end), &mut ids);
                // A phrase would stay without its own spaces.
                let is_phrase = |id| phrase_words(lexicon.word(id)).nth(1).is_some();
                for id in ids.drain(..).filter(|&id| !(prose.keeps_layout && is_phrase(id))) {
                    add(end, self.likelihood.entry(id, &mut key), Spelt::Entry(id));
                    entry_ends.push(end);
                }
            }
            if let Some(strangers) = &self.strangers {
                let visit = |end, piece, spelling: Option<&[u8]>| {
                    let spelt = spelling.map_or(Spelt::AsItIs, |spelling| {
                        contractions.push(spelling);
                        Spelt::Contraction(contractions.len() - 1)
                    });
                    add(end, piece, spelt);
                };
                strangers.each_from(
                    (prose, word),
                    (start, limit),
                    &entry_ends,
                    &self.likelihood,
                    visit,
                );
            }
            leads_to_end[start] = edges.len() > first;
        }
        WordGraph::new(&edges, is_end)
    }
}
