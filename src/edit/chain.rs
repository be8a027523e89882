//! Applying a chain of edits on one word, within a limit.

use std::mem;

use super::{
    costs::{hold, spend},
    gaps::{BLANK, Filling},
    step::Step,
};
use crate::{
    budget::Budget,
    error::Result,
    letters::{has_letter, phrase_words},
    lexicon::Lexicon,
    table::{Distinct, Lines},
};

/// Buffers that are used again for each word.
#[derive(Default)]
pub struct Stages {
    inputs: Distinct,
    outputs: Distinct,
    pattern: Vec<u8>,
    filled: Vec<u8>,
}

/// The chain of edits at work on one input word.
pub struct Chain<'a> {
    pub steps: &'a [Step],
    /// Each result is of one of the steps, and not of all in a row.
    pub is_any_one: bool,
    pub alphabet: &'a Lines,
    pub budget: &'a mut Budget,
}

/// Which ways to join the edited words of a phrase can come to anything.
#[derive(Clone, Copy)]
pub enum Joins<'a> {
    All,
    Entries(&'a Lexicon),
    /// And those in which each word is an entry.
    EntriesOrPhrases(&'a Lexicon),
}

impl Chain<'_> {
    pub fn one_word(
        &mut self,
        word: &[u8],
        stages: &mut Stages,
        visit: &mut dyn FnMut(&[u8], &mut Budget) -> Result,
    ) -> Result {
        let Stages { inputs, outputs, pattern, filled } = stages;
        if self.steps.is_empty() {
            return if word.is_empty() { Ok(()) } else { visit(word, self.budget) };
        }
        let (earlier, lasts) =
            self.steps.split_at(if self.is_any_one { 0 } else { self.steps.len() - 1 });
        inputs.clear();
        if !word.is_empty() {
            inputs.insert(word);
        }
        for step in earlier {
            outputs.clear();
            self.apply(step, inputs.lines(), [pattern, filled], &mut |result, budget| {
                hold(outputs, result, budget).map(drop)
            })?;
            mem::swap(inputs, outputs);
        }
        lasts.iter().try_for_each(|last| {
            self.apply(last, inputs.lines(), [pattern, filled], &mut |result, budget| {
                if result.is_empty() { Ok(()) } else { visit(result, budget) }
            })
        })
    }

    fn apply(
        &mut self,
        step: &Step,
        words: &Lines,
        [pattern, filled]: [&mut Vec<u8>; 2],
        visit: &mut dyn FnMut(&[u8], &mut Budget) -> Result,
    ) -> Result {
        let Chain { alphabet, budget, .. } = self;
        let ways_to_fill = alphabet.len().max(1).saturating_pow(step.gap_count() as u32);
        words.iter().try_for_each(|word| {
            step.apply(word, &mut |pieces, except| {
                spend(budget, ways_to_fill, word.len().max(pieces.iter().map(|p| p.len()).sum()))?;
                if pieces.is_empty() {
                    return Ok(());
                }
                pattern.clear();
                pieces.iter().for_each(|piece| pattern.extend_from_slice(piece));
                filled.clear();
                Filling { alphabet, except }.fill(filled, pattern, &mut |r| visit(r, budget))
            })
        })
    }

    /// Edits each word of a phrase by itself, and joins the results.
    pub fn each_word(
        &mut self,
        phrase: &[u8],
        fold: &dyn Fn(&[u8]) -> Vec<u8>,
        joins: Joins,
        stages: &mut Stages,
        visit: &mut dyn FnMut(&[u8], &mut Budget) -> Result,
    ) -> Result {
        // The starts so far, and for each whether its words are all entries.
        let (mut heads, mut are_phrases) = (Distinct::default(), vec![true]);
        let (mut edited, mut joined) = (Distinct::default(), Vec::new());
        heads.insert(b"");
        for (at, word) in phrase_words(phrase).enumerate() {
            edited.clear();
            self.one_word(&fold(word), stages, &mut |result, budget| {
                hold(&mut edited, result, budget).map(drop)
            })?;
            let tails =
                Vec::from_iter(edited.lines().iter().map(|tail| (tail, joins.takes_word(tail))));
            let (shorter, were_phrases) = (mem::take(&mut heads), mem::take(&mut are_phrases));
            for (head, was_phrase) in shorter.lines().iter().zip(were_phrases) {
                for &(tail, is_word) in &tails {
                    spend(self.budget, 1, head.len() + tail.len())?;
                    head.clone_into(&mut joined);
                    joined.extend_from_slice(tail);
                    let is_phrase = was_phrase && is_word;
                    if (is_phrase || at == 0 || joins.may_start_with(&joined))
                        && hold(&mut heads, &joined, self.budget)?
                    {
                        are_phrases.push(is_phrase);
                    }
                }
            }
        }
        let mut results = heads.lines().iter().filter(|result| !result.is_empty());
        results.try_for_each(|result| visit(result, self.budget))
    }
}

impl Joins<'_> {
    fn takes_word(self, word: &[u8]) -> bool {
        matches!(self, Joins::EntriesOrPhrases(lexicon) if !has_letter(word) || lexicon.contains(word))
    }

    fn may_start_with(self, start: &[u8]) -> bool {
        let (Joins::Entries(lexicon) | Joins::EntriesOrPhrases(lexicon)) = self else {
            return true;
        };
        let known = start.split(|&byte| byte == BLANK).next().unwrap_or(start);
        lexicon.trie_for(1).is_none_or(|trie| trie.walk(trie.root(), known).is_some())
    }
}
