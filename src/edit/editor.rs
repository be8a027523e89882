//! `wordedit`'s query: it keeps those results of the edits that count.

use std::{
    mem,
    sync::{Arc, OnceLock},
};

use bstr::ByteSlice;

use super::{
    best_split::BestSplits,
    chain::{Chain, Joins, Stages},
    costs::{STEPS_PER_CANDIDATE, hold, new_budget, spend},
    gaps::{BLANK, fill_blanks, fold_with_blanks},
    layout::lay_out,
    neighbours::{Neighbour, Neighbours},
    position::Position,
    prose::{Prose, fold_with_numbers},
    recipe::Recipe,
    scrambles::Scrambles,
    split::{check_length, split},
    step::Step,
};
use crate::{
    budget::Budget,
    error::Result,
    letters::{Spelling, around_word, count, has_letter, phrase_words, with_word},
    lexicon::{Lexicon, LookupBuffers},
    query::{Best, Finding, Findings, Query, Rank, Sink},
    range::Range,
    stream::{Batch, Record},
    table::{Distinct, IdSet, Lines, warm},
    tuning,
};

/// So many candidates are looked up together.
const LOOKUP_BATCH: usize = 128;

pub struct Editor {
    recipe: Recipe,
    pub(super) lexicon: Arc<Lexicon>,
    /// The letters that `?` stands for. Empty if no edit has a gap.
    alphabet: Lines,
    neighbours: OnceLock<Neighbours>,
    /// If the edits only move letters about.
    scrambles: Option<Scrambles>,
    best: Option<BestSplits>,
}

#[derive(Default)]
pub struct Scratch {
    /// The candidates made so far, to tell when indexing the neighbours will pay.
    spent: usize,
    folded: Vec<u8>,
    stages: Stages,
    keys: Lines,
    lookups: LookupBuffers,
    neighbours: Vec<Neighbour>,
    /// A record's results wait in one of these, so that none comes twice.
    pub(super) words: IdSet,
    candidates: Distinct,
    splits: Findings,
}

impl Query for Editor {
    type Batch = Batch;
    type Scratch = Scratch;

    fn answer(&self, batch: &Batch, scratch: &mut Scratch, sink: &mut dyn Sink) -> Result {
        let Recipe { split, keeps_layout, keeps_all, any_word, .. } = self.recipe;
        if split.is_none() && !keeps_layout && !keeps_all && !any_word {
            return self.put_words(batch, scratch, sink);
        }
        batch.for_each(|record| match (split, &self.best) {
            (Some(parts), Some(best)) => self.put_best_splits(record, parts, best, scratch, sink),
            (Some(parts), None) => self.put_splits(record, parts, scratch, sink),
            _ if any_word => self.put_phrases(record, scratch, sink),
            _ if keeps_layout => self.put_in_layout(record, scratch, sink),
            _ => self.put_candidates(record, scratch, sink),
        })
    }
}

impl Editor {
    pub fn new(recipe: Recipe, lexicon: Arc<Lexicon>) -> Editor {
        let has_gaps = recipe.steps.iter().any(|step| step.gap_count() > 0);
        let alphabet = if has_gaps { lexicon.alphabet().clone() } else { Lines::default() };
        let best = recipe.best.map(|_| BestSplits::new(recipe.keeps_unknown, lexicon.clone()));
        let scrambles = Scrambles::of(&recipe);
        Editor { recipe, lexicon, alphabet, neighbours: OnceLock::new(), scrambles, best }
    }

    fn put_words(&self, batch: &Batch, scratch: &mut Scratch, sink: &mut dyn Sink) -> Result {
        let (lexicon, mut are_ruled_out, mut at) = (&*self.lexicon, None, 0);
        batch.for_each(|record| {
            // Their index may come due in the middle of a batch.
            if let (Some(scrambles), None) = (&self.scrambles, &are_ruled_out) {
                let Scratch { spent, lookups, .. } = scratch;
                are_ruled_out = scrambles.rule_out(batch.words(), lexicon, *spent, lookups);
            }
            let is_ruled_out = are_ruled_out.as_ref().is_some_and(|all| all[at]);
            at += 1;
            if is_ruled_out {
                return Ok(());
            }
            let outcome = self.find_words(record.word, scratch, &mut new_budget());
            let mut ids = scratch.words.ids().iter();
            ids.try_for_each(|&id| sink.put(Finding::words(record.line, &[lexicon.word(id)])))?;
            outcome
        })
    }

    /// Replaces the scratch's `words` with those of the dictionary that the edits make of `word`.
    pub(super) fn find_words(
        &self,
        word: &[u8],
        scratch: &mut Scratch,
        budget: &mut Budget,
    ) -> Result {
        let Scratch { spent, folded, stages, keys, lookups, neighbours, words, .. } = scratch;
        let (recipe, lexicon) = (&self.recipe, &*self.lexicon);
        let folded = fold_with_blanks(word, recipe.folding, folded);
        let has_blanks = recipe.folding.drops_punctuation() && folded.contains(&BLANK);
        words.clear();
        if let Some(index) = self.neighbour_index(*spent).filter(|_| !has_blanks) {
            // The limit is on the edit, whichever way it is done.
            spend(budget, count(folded) * self.alphabet.len().max(1), folded.len())?;
            index.find(folded, lexicon, neighbours);
            let ids = neighbours.iter().map(|neighbour| neighbour.id);
            warm(ids.clone(), |id| lexicon.word(id));
            ids.for_each(|id| words.insert(id));
            return Ok(());
        }
        let may_equal = recipe.same || recipe.steps.is_empty();
        let mut look_up = |keys: &mut Lines| {
            lexicon.look_up_all(keys, lookups, |_, id| words.insert(id));
            keys.clear();
        };
        keys.clear();
        let mut try_word = |candidate: &[u8]| {
            keys.push(candidate);
            if keys.len() == LOOKUP_BATCH {
                look_up(keys);
            }
            Ok(())
        };
        let spent_before = budget.spent();
        let outcome =
            self.apply(word, folded, stages, budget, &mut |candidate, budget| match candidate {
                _ if !may_equal && candidate == folded => Ok(()),
                _ if has_blanks => {
                    fill_blanks(candidate, lexicon.alphabet(), budget, &mut try_word)
                }
                _ => try_word(candidate),
            });
        look_up(keys);
        *spent =
            spent.saturating_add(((budget.spent() - spent_before) / STEPS_PER_CANDIDATE) as usize);
        outcome
    }

    /// The quick way for a lone `--change any`, once enough has been `spent` to repay building it.
    fn neighbour_index(&self, spent: usize) -> Option<&Neighbours> {
        let Recipe { each_word: false, word: None, same: false, .. } = self.recipe else {
            return None;
        };
        let [Step::Change(Position::Any, None)] = self.recipe.steps[..] else { return None };
        let repays = spent >= 2 * self.lexicon.size() || self.neighbours.get().is_some();
        (tuning::shortcut_if(repays) && Neighbours::suit(&self.alphabet))
            .then(|| self.neighbours.get_or_init(|| Neighbours::new(&self.lexicon, &self.alphabet)))
    }

    fn put_candidates(&self, record: Record, scratch: &mut Scratch, sink: &mut dyn Sink) -> Result {
        let Scratch { folded, stages, candidates, .. } = scratch;
        let folded = fold_with_blanks(record.word, self.recipe.folding, folded);
        candidates.clear();
        let outcome =
            self.apply(record.word, folded, stages, &mut new_budget(), &mut |candidate, budget| {
                hold(candidates, candidate, budget).map(drop)
            });
        put_each(record, candidates, sink).and(outcome)
    }

    /// Puts the record's phrase with each result of each of its words.
    fn put_phrases(&self, record: Record, scratch: &mut Scratch, sink: &mut dyn Sink) -> Result {
        let (mut phrases, budget) = (mem::take(&mut scratch.candidates), &mut new_budget());
        phrases.clear();
        let outcome = phrase_words(record.word).try_for_each(|word| {
            let mut add = |new: &[u8], budget: &mut Budget| {
                spend(budget, 1, record.word.len())?;
                hold(&mut phrases, &with_word(record.word, word, new), budget).map(drop)
            };
            if self.recipe.keeps_all {
                let folded = fold_with_blanks(word, self.recipe.folding, &mut scratch.folded);
                return self.apply(word, folded, &mut scratch.stages, budget, &mut add);
            }
            let outcome = self.find_words(word, scratch, budget);
            let mut found = scratch.words.ids().iter().map(|&id| self.lexicon.word(id));
            found.try_for_each(|new| add(new, budget)).and(outcome)
        });
        scratch.candidates = phrases;
        put_each(record, &scratch.candidates, sink).and(outcome)
    }

    /// A result counts if it is an entry, or each of its words is.
    fn put_in_layout(&self, record: Record, scratch: &mut Scratch, sink: &mut dyn Sink) -> Result {
        let (Scratch { folded, stages, candidates, .. }, folding) = (scratch, self.recipe.folding);
        // A question mark here is punctuation, and no blank.
        let mark = if folding.drops_punctuation() { "!" } else { "?" };
        let (word, mut text) = (&record.word.replace("?", mark), Vec::new());
        let folded = folding.fold_in(word, folded);
        let mut key = Vec::new();
        let mut is_entry = |word: &[u8]| {
            !has_letter(word) || self.lexicon.contains(folding.fold_in(word, &mut key))
        };
        let is_phrase = phrase_words(word).nth(1).is_some();
        candidates.clear();
        let outcome =
            self.apply(word, folded, stages, &mut new_budget(), &mut |candidate, budget| {
                let is_new = self.recipe.same || candidate != folded;
                let is_wanted = self.recipe.keeps_all || is_new && self.lexicon.contains(candidate);
                if !(is_wanted || is_new && is_phrase) {
                    return Ok(());
                }
                text.clear();
                lay_out(record.word, candidate, folding, &mut text);
                if is_wanted || phrase_words(&text).all(&mut is_entry) {
                    hold(candidates, &text, budget)?;
                }
                Ok(())
            });
        put_each(record, candidates, sink).and(outcome)
    }

    fn put_splits(
        &self,
        record: Record,
        parts: Range,
        scratch: &mut Scratch,
        sink: &mut dyn Sink,
    ) -> Result {
        let Scratch { folded, stages, candidates, splits, .. } = scratch;
        let folded = self.recipe.folding.fold_in(record.word, folded);
        let lexicon = Some(&*self.lexicon).filter(|_| !self.recipe.keeps_all);
        candidates.clear();
        splits.truncate(0);
        let budget = &mut Budget::new("--best N gives the likeliest splits");
        // Only the same candidate can have the same split.
        let outcome = self.apply(record.word, folded, stages, budget, &mut |candidate, budget| {
            let known = splits.len();
            if !candidates.contains(candidate) {
                check_length(candidate)?;
                split(&Spelling::new(candidate), parts, lexicon, budget, splits)?;
            }
            if splits.len() > known {
                candidates.insert(candidate);
            }
            Ok(())
        });
        splits.for_each(None, &mut |split| sink.put(Finding::words(record.line, split.words)))?;
        outcome
    }

    fn put_best_splits(
        &self,
        record: Record,
        parts: Range,
        splits: &BestSplits,
        scratch: &mut Scratch,
        sink: &mut dyn Sink,
    ) -> Result {
        let Scratch { folded, stages, candidates, .. } = scratch;
        let Recipe { folding, keeps_layout, keeps_unknown, .. } = self.recipe;
        let folded = match keeps_unknown && !keeps_layout {
            true => fold_with_numbers(record.word, folding, folded),
            false => folding.fold_in(record.word, folded),
        };
        if keeps_layout && folded.is_empty() {
            return sink.put(Finding::words(record.line, &[record.word]));
        }
        let count = self.recipe.best.unwrap_or(1);
        let (mut best, mut text) = (Best::new(count, sink), Vec::new());
        candidates.clear();
        let budget = &mut Budget::new("ask --best for fewer, or leave the end of --split open");
        let outcome = self.apply(record.word, folded, stages, budget, &mut |candidate, budget| {
            if !hold(candidates, candidate, budget)? {
                return Ok(());
            }
            check_length(candidate)?;
            let prose = match (keeps_layout, keeps_unknown) {
                (true, _) if self.recipe.steps.is_empty() => Prose::typed(record.word, folding),
                (true, _) => {
                    text.clear();
                    lay_out(record.word, candidate, folding, &mut text);
                    Prose::typed(&text, folding)
                }
                (false, true) => Prose::with_numbers(candidate, folding),
                (false, false) => Prose::of_letters(candidate),
            };
            splits.for_each(&prose, parts, count, budget, &mut |cost, words| {
                let rank = Rank { has_unknown_word: false, cost };
                best.put(Finding { rank, ..Finding::words(record.line, words) })
            })
        });
        best.release().and(outcome)
    }

    /// Visits what the edits make of `word`.
    fn apply(
        &self,
        word: &[u8],
        folded: &[u8],
        stages: &mut Stages,
        budget: &mut Budget,
        visit: &mut dyn FnMut(&[u8], &mut Budget) -> Result,
    ) -> Result {
        let Recipe { ref steps, folding, each_word, same, .. } = self.recipe;
        let fold = |word: &[u8]| match self.recipe.split {
            None => fold_with_blanks(word, folding, &mut Vec::new()).to_vec(),
            Some(_) => folding.fold(word),
        };
        let mut chain =
            Chain { steps, is_any_one: self.recipe.any_edit, alphabet: &self.alphabet, budget };
        let visit = &mut |candidate: &[u8], budget: &mut Budget| match same && candidate != folded {
            true => Ok(()),
            false => visit(candidate, budget),
        };
        match self.recipe.word.map(|number| around_word(word, number, folding)) {
            None if each_word => chain.each_word(word, &fold, self.joins(), stages, visit),
            None => chain.one_word(folded, stages, visit),
            Some(None) => Ok(()),
            Some(Some((before, own, after))) => {
                chain.one_word(&fold(own), stages, &mut |edited, budget| {
                    spend(budget, 1, before.len() + after.len())?;
                    visit(&[&before[..], edited, &after].concat(), budget)
                })
            }
        }
    }

    fn joins(&self) -> Joins<'_> {
        match self.recipe {
            Recipe { keeps_all: true, .. } | Recipe { split: Some(_), .. } => Joins::All,
            Recipe { keeps_layout: true, .. } => Joins::EntriesOrPhrases(&self.lexicon),
            _ => Joins::Entries(&self.lexicon),
        }
    }
}

fn put_each(record: Record, results: &Distinct, sink: &mut dyn Sink) -> Result {
    results.lines().iter().try_for_each(|result| sink.put(Finding::words(record.line, &[result])))
}
