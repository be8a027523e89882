//! Running a row of edits on one word, within a limit.

use std::mem;

use super::{gaps::Filling, step::Step};
use crate::{
    error::{Result, bail},
    letters::{Folding, phrase_words},
    table::{Distinct, Lines},
};

/// The candidates that one input word has cost.
#[derive(Default)]
pub struct Budget(usize);

impl Budget {
    /// A long candidate counts as several.
    #[inline]
    pub fn spend(&mut self, candidates: usize, bytes: usize) -> Result {
        self.0 = self.0.saturating_add(candidates.saturating_mul(1 + bytes / 16));
        if self.0 > 10_000_000 {
            bail!(
                "the edits multiply past the limit of 10 million candidates for one word; name \
                 positions or letters, or pipe one wordedit into another"
            );
        }
        Ok(())
    }

    pub fn spent(&self) -> usize {
        self.0
    }
}

/// Buffers that are used again for each word.
#[derive(Default)]
pub struct Stages {
    inputs: Distinct,
    outputs: Distinct,
    pattern: Vec<u8>,
    filled: Vec<u8>,
}

/// The edits at work on one input word.
pub struct Run<'a> {
    pub steps: &'a [Step],
    pub alphabet: &'a Lines,
    pub budget: Budget,
}

impl Run<'_> {
    pub fn one_word(
        &mut self,
        word: &[u8],
        stages: &mut Stages,
        visit: &mut dyn FnMut(&[u8], &mut Budget) -> Result,
    ) -> Result {
        let Stages { inputs, outputs, pattern, filled } = stages;
        let Some((last, earlier)) = self.steps.split_last() else {
            return if word.is_empty() { Ok(()) } else { visit(word, &mut self.budget) };
        };
        inputs.clear();
        if !word.is_empty() {
            inputs.insert(word);
        }
        for step in earlier {
            outputs.clear();
            self.apply(step, inputs.lines(), [pattern, filled], &mut |result, _| {
                outputs.insert(result);
                outputs.check_size()
            })?;
            mem::swap(inputs, outputs);
        }
        self.apply(last, inputs.lines(), [pattern, filled], &mut |result, budget| {
            if result.is_empty() { Ok(()) } else { visit(result, budget) }
        })
    }

    fn apply(
        &mut self,
        step: &Step,
        words: &Lines,
        [pattern, filled]: [&mut Vec<u8>; 2],
        visit: &mut dyn FnMut(&[u8], &mut Budget) -> Result,
    ) -> Result {
        let Run { alphabet, budget, .. } = self;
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
        folding: Folding,
        stages: &mut Stages,
        visit: &mut dyn FnMut(&[u8], &mut Budget) -> Result,
    ) -> Result {
        let (mut heads, mut longer) = (Distinct::default(), Distinct::default());
        let (mut edited, mut joined) = (Distinct::default(), Vec::new());
        heads.insert(b"");
        for word in phrase_words(phrase) {
            edited.clear();
            self.one_word(&folding.fold(word), stages, &mut |result, _| {
                edited.insert(result);
                edited.check_size()
            })?;
            longer.clear();
            for (head, tail) in
                heads.lines().iter().flat_map(|h| edited.lines().iter().map(move |t| (h, t)))
            {
                self.budget.spend(1, head.len() + tail.len())?;
                head.clone_into(&mut joined);
                joined.extend_from_slice(tail);
                longer.insert(&joined);
                longer.check_size()?;
            }
            mem::swap(&mut heads, &mut longer);
        }
        let mut results = heads.lines().iter().filter(|result| !result.is_empty());
        results.try_for_each(|result| visit(result, &mut self.budget))
    }
}
