//! Applying a chain of edits on one word, within a limit.

use std::mem;

use super::{
    gaps::Filling,
    limits::{Budget, hold},
    step::Step,
};
use crate::{
    error::Result,
    letters::phrase_words,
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
    pub budget: Budget,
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
            return if word.is_empty() { Ok(()) } else { visit(word, &mut self.budget) };
        }
        let (earlier, lasts) =
            self.steps.split_at(if self.is_any_one { 0 } else { self.steps.len() - 1 });
        inputs.clear();
        if !word.is_empty() {
            inputs.insert(word);
        }
        for step in earlier {
            outputs.clear();
            self.apply(step, inputs.lines(), [pattern, filled], &mut |result, _| {
                hold(outputs, result)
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
                budget.spend(ways_to_fill, word.len().max(pieces.iter().map(|p| p.len()).sum()))?;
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

    /// Edits each word of a phrase by itself, and joins the results in every way.
    pub fn each_word(
        &mut self,
        phrase: &[u8],
        fold: &dyn Fn(&[u8]) -> Vec<u8>,
        stages: &mut Stages,
        visit: &mut dyn FnMut(&[u8], &mut Budget) -> Result,
    ) -> Result {
        let (mut heads, mut longer) = (Distinct::default(), Distinct::default());
        let (mut edited, mut joined) = (Distinct::default(), Vec::new());
        heads.insert(b"");
        for word in phrase_words(phrase) {
            edited.clear();
            self.one_word(&fold(word), stages, &mut |result, _| hold(&mut edited, result))?;
            longer.clear();
            for (head, tail) in
                heads.lines().iter().flat_map(|h| edited.lines().iter().map(move |t| (h, t)))
            {
                self.budget.spend(1, head.len() + tail.len())?;
                head.clone_into(&mut joined);
                joined.extend_from_slice(tail);
                hold(&mut longer, &joined)?;
            }
            mem::swap(&mut heads, &mut longer);
        }
        let mut results = heads.lines().iter().filter(|result| !result.is_empty());
        results.try_for_each(|result| visit(result, &mut self.budget))
    }
}
