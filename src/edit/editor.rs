//! The transformer behind `wordedit`: it keeps those results of the edits that count.

use super::{
    neighbours::{Neighbour, Neighbours},
    position::Position,
    run::{Budget, Run, Stages},
    split::split,
    step::Step,
};
use crate::{
    error::Result,
    letters::Folding,
    lexicon::{Lexicon, LookupBuffers, WordId},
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
    /// The candidates made so far, to tell when indexing the neighbours will pay.
    spent: usize,
    neighbours: Option<Neighbours>,
    found: Vec<Neighbour>,
    stages: Stages,
    lookups: Lookups,
    folded: Vec<u8>,
}

impl Editor {
    pub fn new(recipe: Recipe, lexicon: &Lexicon) -> Editor {
        let has_gaps = recipe.steps.iter().any(|step| step.gap_count() > 0);
        let alphabet = if has_gaps { lexicon.alphabet() } else { Lines::default() };
        let (spent, neighbours, found, stages, lookups, folded) = Default::default();
        Editor { recipe, alphabet, spent, neighbours, found, stages, lookups, folded }
    }

    /// Visits the words of `lexicon` that the edits make of `word`. They may repeat.
    pub(super) fn for_each_word(
        &mut self,
        word: &[u8],
        lexicon: &Lexicon,
        visit: &mut dyn FnMut(WordId),
    ) -> Result {
        self.recipe.folding.fold_in(word, &mut self.folded);
        if self.find_neighbours(lexicon).is_some() {
            let ids = self.found.iter().map(|neighbour| neighbour.id);
            Lines::warm(&[&lexicon.entries().words], ids.clone());
            ids.for_each(visit);
            return Ok(());
        }
        let Editor { recipe, alphabet, stages, lookups, folded, .. } = self;
        let may_equal = recipe.same || recipe.steps.is_empty();
        self.spent += recipe.run(word, folded, alphabet, stages, &mut |candidate, _| {
            if may_equal || candidate != *folded {
                lookups.keys.push(candidate);
            }
            if lookups.keys.len() == Lookups::BATCH {
                lookups.finish(lexicon, visit);
            }
            Ok(())
        })?;
        lookups.finish(lexicon, visit);
        Ok(())
    }

    /// The quick way for a lone `--change any`, once there have been enough words to repay the index.
    fn find_neighbours(&mut self, lexicon: &Lexicon) -> Option<()> {
        let Recipe { each_word: false, same: false, .. } = self.recipe else { return None };
        let [Step::Change(Position::Any, None)] = self.recipe.steps[..] else { return None };
        if self.spent < 2 * lexicon.keys().len() || !Neighbours::suit(&self.alphabet) {
            return None;
        }
        let neighbours =
            self.neighbours.get_or_insert_with(|| Neighbours::new(lexicon, &self.alphabet));
        neighbours.find(&self.folded, lexicon, &mut self.found);
        Some(())
    }
}

impl Transformer for Editor {
    fn transform(
        &mut self,
        word: &[u8],
        lexicon: Option<&Lexicon>,
        results: &mut Results,
    ) -> Result {
        if let (Some(lexicon), None) = (lexicon, self.recipe.split) {
            return self
                .for_each_word(word, lexicon, &mut |id| results.add(None, [lexicon.word(id)]));
        }
        let Editor { recipe, alphabet, stages, folded, .. } = self;
        let folded = recipe.folding.fold_in(word, folded);
        recipe.run(
            word,
            folded,
            alphabet,
            stages,
            &mut |candidate, budget| match recipe.split {
                Some(parts) => split(candidate, parts, lexicon, budget, results),
                None => {
                    results.add(None, [candidate]);
                    results.check_size()
                }
            },
        )?;
        Ok(())
    }
}

impl Recipe {
    /// Visits what the edits make of `word`, and returns what that cost.
    fn run(
        &self,
        word: &[u8],
        folded: &[u8],
        alphabet: &Lines,
        stages: &mut Stages,
        visit: &mut dyn FnMut(&[u8], &mut Budget) -> Result,
    ) -> Result<usize> {
        let mut run = Run { steps: &self.steps, alphabet, budget: Budget::default() };
        let visit =
            &mut |candidate: &[u8], budget: &mut Budget| match self.same && candidate != folded {
                true => Ok(()),
                false => visit(candidate, budget),
            };
        match self.each_word {
            true => run.each_word(word, self.folding, stages, visit)?,
            false => run.one_word(folded, stages, visit)?,
        }
        Ok(run.budget.spent())
    }
}

/// Candidates that wait to be looked up together.
#[derive(Default)]
struct Lookups {
    keys: Lines,
    buffers: LookupBuffers,
}

impl Lookups {
    const BATCH: usize = 128;

    fn finish(&mut self, lexicon: &Lexicon, visit: &mut dyn FnMut(WordId)) {
        lexicon.look_up_all(&self.keys, &mut self.buffers, visit);
        self.keys.clear();
    }
}
