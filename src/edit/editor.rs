//! The transformer behind `wordedit`: it keeps those results of the edits that count.

use std::mem;

use super::{
    gaps::GapIndex,
    run::{Budget, Run, Stages},
    split::split,
    step::Step,
};
use crate::{
    error::Result,
    letters::Folding,
    lexicon::{Lexicon, WordId},
    range::Range,
    table::Lines,
    transform::{Results, Transformer},
};

pub struct Recipe {
    pub steps: Vec<Step>,
    pub folding: Folding,
    pub each_word: bool,
    pub split: Option<Range>,
    /// Keep only results that equal the word.
    pub same: bool,
}

pub struct Editor {
    recipe: Recipe,
    /// The letters that `?` stands for. Empty if no edit has a gap.
    alphabet: Lines,
    stages: Stages,
    gap_index: Option<GapIndex>,
    /// What has been spent without the gap index, to tell when building it will pay.
    spent: usize,
    word: Vec<u8>,
    ids: Vec<WordId>,
}

impl Editor {
    pub fn new(recipe: Recipe, lexicon: &Lexicon) -> Editor {
        let has_gaps = recipe.steps.iter().any(|step| step.gap_count() > 0);
        let alphabet = if has_gaps { lexicon.alphabet() } else { Lines::default() };
        let (stages, word, ids) = Default::default();
        Editor { recipe, alphabet, stages, gap_index: None, spent: 0, word, ids }
    }

    /// Visits what the edits make of `word`, which is not yet folded. Results may repeat, and
    /// some that are not in `lexicon` may be left out unless they are to be split.
    pub(super) fn for_each_candidate(
        &mut self,
        word: &[u8],
        lexicon: Option<&Lexicon>,
        visit: &mut dyn FnMut(&[u8], &mut Budget) -> Result,
    ) -> Result {
        let Editor { recipe, alphabet, stages, .. } = self;
        let has_gaps = recipe.steps.last().is_some_and(|step| step.gap_count() > 0);
        let mut run =
            Run { steps: &recipe.steps, alphabet, index: None, budget: Budget::default() };
        if recipe.each_word {
            return run.each_word(word, recipe.folding, stages, visit);
        }
        if let Some(lexicon) = lexicon.filter(|_| has_gaps && recipe.split.is_none())
            && self.spent > lexicon.keys().text().len() / 4
        {
            run.index =
                Some(self.gap_index.get_or_insert_with(|| GapIndex::new(lexicon, alphabet)));
        }
        run.one_word(recipe.folding.fold_in(word, &mut self.word), stages, visit)?;
        self.spent = self.spent.saturating_add(run.budget.spent());
        Ok(())
    }
}

impl Transformer for Editor {
    fn transform(
        &mut self,
        word: &[u8],
        lexicon: Option<&Lexicon>,
        results: &mut Results,
    ) -> Result {
        let Recipe { same, split: parts, folding, .. } = self.recipe;
        let may_equal = same || self.recipe.steps.is_empty();
        let (own, mut ids) = (folding.fold(word), mem::take(&mut self.ids));
        self.for_each_candidate(word, lexicon, &mut |candidate, budget| {
            match (parts, lexicon) {
                _ if same && candidate != own => return Ok(()),
                (Some(parts), _) => return split(candidate, parts, lexicon, budget, results),
                (None, None) => results.add(None, [candidate]),
                (None, Some(_)) if !may_equal && candidate == own => return Ok(()),
                (None, Some(lexicon)) => {
                    ids.clear();
                    lexicon.spellings(candidate, &mut ids);
                    ids.iter().for_each(|&id| results.add(None, [lexicon.word(id)]));
                }
            }
            results.check_size()
        })?;
        self.ids = ids;
        Ok(())
    }
}
