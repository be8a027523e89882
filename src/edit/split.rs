//! Cutting a word into words.

use super::costs::spend;
use crate::{
    budget::Budget,
    error::{Result, refuse},
    letters::{Spelling, count},
    lexicon::Lexicon,
    query::{Finding, Findings, Sink},
    range::Range,
};

/// It bounds the depth of the search.
const LONGEST: usize = 1000;

pub fn check_length(folded: &[u8]) -> Result {
    if count(folded) > LONGEST {
        refuse!("too long to split: the limit is {LONGEST} letters");
    }
    Ok(())
}

/// Where the dictionary's words that start at letter `start` may end, shortest first. Until there is
/// a trie, that is anywhere.
pub fn word_ends(word: &Spelling, start: usize, lexicon: &Lexicon) -> impl Iterator<Item = usize> {
    let mut walk = lexicon.trie_for(word.len() - start).map(|trie| (trie, trie.root()));
    let ends = (start..word.len()).map_while(move |at| {
        let Some((trie, prefix)) = &mut walk else { return Some(Some(at + 1)) };
        *prefix = trie.walk(*prefix, word.letter(at))?;
        Some(trie.is_whole(*prefix).then_some(at + 1))
    });
    ends.flatten()
}

/// Adds each way to cut a folded `word` into that many `parts`: fewest parts first, and then the
/// shortest first part. With a `lexicon` the parts are its words, in each spelling.
pub fn split(
    word: &Spelling,
    parts: Range,
    lexicon: Option<&Lexicon>,
    budget: &mut Budget,
    results: &mut Findings,
) -> Result {
    let most = parts.max.unwrap_or(usize::MAX).min(word.len());
    // Each cut is tried at about every letter.
    lexicon.inspect(|lexicon| lexicon.expect_lookups(most.saturating_sub(1) * word.len()));
    let mut splitter =
        WordSplitter { word, lexicon, budget, results, chosen: Vec::new(), dead_ends: Vec::new() };
    (parts.min..=most).try_for_each(|parts| splitter.cut(0, parts).map(drop))
}

struct WordSplitter<'a, 'r> {
    word: &'a Spelling<'a>,
    lexicon: Option<&'a Lexicon>,
    budget: &'r mut Budget,
    results: &'r mut Findings,
    chosen: Vec<&'a [u8]>,
    /// By number of parts and start, whether that rest is known to have no cut. It keeps a word
    /// that almost splits from taking exponential time.
    dead_ends: Vec<bool>,
}

impl WordSplitter<'_, '_> {
    /// Cuts the letters from `start` on into `parts` parts, and says whether that can be done.
    fn cut(&mut self, start: usize, parts: usize) -> Result<bool> {
        if parts == 0 {
            self.results.put(Finding::words(b"", &self.chosen))?;
            return self.budget.hold(self.results.len(), self.results.size()).map(|()| true);
        }
        let length = self.word.len();
        let state = parts * length + start;
        if self.dead_ends.get(state) == Some(&true) {
            return Ok(false);
        }
        let (word, last_end) = (self.word, length + 1 - parts);
        let mut can_be_cut = false;
        let mut take = |splitter: &mut Self, end: usize, part| {
            spend(splitter.budget, 1, end - start)?;
            splitter.chosen.push(part);
            can_be_cut |= splitter.cut(end, parts - 1)?;
            splitter.chosen.pop();
            Ok(())
        };
        let ends = if parts == 1 { length } else { start + 1 }..=last_end;
        match self.lexicon {
            None => ends.into_iter().try_for_each(|end| take(self, end, word.run(start..end)))?,
            Some(lexicon) => {
                let mut ids = Vec::new();
                spend(self.budget, 1, 0)?;
                for end in word_ends(word, start, lexicon).filter(|end| ends.contains(end)) {
                    lexicon.spellings(word.run(start..end), &mut ids);
                    ids.drain(..).try_for_each(|id| take(self, end, lexicon.word(id)))?;
                }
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
