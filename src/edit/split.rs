//! Cutting a word into words.

use super::limits::{Budget, check_size};
use crate::{
    error::{Result, bail},
    letters::Spelling,
    lexicon::Lexicon,
    query::{Finding, Findings, Sink},
    range::Range,
};

/// It bounds the depth of the search.
const LONGEST: usize = 1000;

/// The letters of folded `text`, unless they are too many to split.
pub fn spell(text: &[u8]) -> Result<Spelling<'_>> {
    let word = Spelling::new(text);
    if word.len() > LONGEST {
        bail!("too long to split: the limit is {LONGEST} letters");
    }
    Ok(word)
}

/// Adds each way to cut folded `text` into that many `parts`: fewest parts first, and then the
/// shortest first part. With a `lexicon` the parts are its words, in each spelling.
pub fn split(
    text: &[u8],
    parts: Range,
    lexicon: Option<&Lexicon>,
    budget: &mut Budget,
    results: &mut Findings,
) -> Result {
    let word = spell(text)?;
    let most = parts.max.unwrap_or(usize::MAX).min(word.len());
    let mut cutter =
        Cutter { word, lexicon, budget, results, chosen: Vec::new(), dead_ends: Vec::new() };
    (parts.min..=most).try_for_each(|parts| cutter.cut(0, parts).map(drop))
}

struct Cutter<'a, 'r> {
    word: Spelling<'a>,
    lexicon: Option<&'a Lexicon>,
    budget: &'r mut Budget,
    results: &'r mut Findings,
    chosen: Vec<&'a [u8]>,
    /// By number of parts and start, whether that rest is known to have no cut. It keeps a word
    /// that almost splits from taking exponential time.
    dead_ends: Vec<bool>,
}

impl Cutter<'_, '_> {
    /// Cuts the letters from `start` on into `parts` parts, and says whether that can be done.
    fn cut(&mut self, start: usize, parts: usize) -> Result<bool> {
        if parts == 0 {
            self.results.put(Finding::words(b"", &self.chosen))?;
            return check_size(self.results.len(), self.results.bytes()).map(|()| true);
        }
        let length = self.word.len();
        let state = parts * length + start;
        if self.dead_ends.get(state) == Some(&true) {
            return Ok(false);
        }
        let mut can_be_cut = false;
        for end in if parts == 1 { length } else { start + 1 }..=length + 1 - parts {
            let part = self.word.run(start..end);
            self.budget.spend(1, part.len())?;
            let spellings: Vec<&[u8]> = match self.lexicon {
                Some(lexicon) => lexicon.find(part).map(|id| lexicon.word(id)).collect(),
                None => vec![part],
            };
            for spelling in spellings.into_iter().rev() {
                self.chosen.push(spelling);
                can_be_cut |= self.cut(end, parts - 1)?;
                self.chosen.pop();
            }
        }
        // Only a third part can reach the same rest in two ways.
        if !can_be_cut && self.chosen.len() > 1 {
            self.dead_ends.resize(self.dead_ends.len().max(state + 1), false);
            self.dead_ends[state] = true;
        }
        Ok(can_be_cut)
    }
}
