//! One record's search, and the order of its results.
//!
//! Results come by the second term's entry, then by the third's. As far as the plan takes the terms
//! in that order, the search goes entry by entry, carrying every set of bindings that the entries
//! so far allow. From there on, results are gathered and sorted.

use std::{iter, mem};

use super::{
    bindings::Bindings,
    matcher::Word,
    plan::{Buffers, Step},
    syntax::{Pattern, Variables},
};
use crate::{
    english::{Likelihood, Piece},
    error::{Error, Result, had_enough},
    lexicon::WordId,
    query::{Finding, Progress, Rank, Sink},
    stream::Record,
    table::Lines,
};

/// Finding a term's entries is as much work as so many tries, and so is ranking a result.
const TRIES_TO_FIND: usize = 4;
const TRIES_TO_RANK: usize = 24;
/// Results that are held lose their repeats each time that there are so many more.
const TIDY_EVERY: usize = 1 << 20;

#[derive(Default)]
pub struct State {
    buffers: Buffers,
    /// For each step, a buffer for its candidates.
    candidates: Vec<Vec<WordId>>,
    /// For each term after the first, its entry so far.
    chosen: Vec<u32>,
    /// Copies of `chosen`, one after another.
    held: Vec<u32>,
    pub progress: Progress,
    /// How many numbers were left when `held` was last tidied.
    tidied: usize,
}

pub struct RecordSearch<'s> {
    pub pattern: &'s Pattern,
    pub steps: &'s [Step],
    /// By term, if the results are ranked.
    pub measures: &'s [Likelihood],
    pub record: Record<'s>,
    /// The results that are still wanted.
    pub wanted: usize,
    pub state: &'s mut State,
    pub sink: &'s mut dyn Sink,
}

/// Sets of bindings of the same variables.
#[derive(Default)]
struct BindingSets {
    variables: Variables,
    values: Lines,
    /// For each, the entry that gave it, and its first line in `values`.
    sets: Vec<(u32, u32)>,
}

impl RecordSearch<'_> {
    /// `in_order` is the number of steps that go entry by entry. If it is cut short, it passes on
    /// what it has.
    #[inline]
    pub fn run(&mut self, word: Word, in_order: usize, bindings: &mut Bindings) -> Result {
        let outcome = self.start(word, in_order, bindings);
        had_enough(self.release(bindings))?;
        had_enough(outcome).map(drop)
    }

    #[inline]
    fn start(&mut self, word: Word, in_order: usize, bindings: &mut Bindings) -> Result {
        let (pattern, count) = (self.pattern, self.steps.len());
        // Most records fail here, before anything is allocated for them.
        if in_order > 0 && !pattern.matches(&pattern.terms[0], word, bindings)? {
            return Ok(());
        }
        self.state.chosen.resize(count, 0);
        self.state.candidates.resize(count, Vec::new());
        if in_order == 0 {
            return pattern.each_match(&pattern.terms[0], word, bindings, &mut |bindings| {
                self.gather(0, bindings)
            });
        }
        let mut first = BindingSets::default();
        pattern.each_match(&pattern.terms[0], word, bindings, &mut |bindings| {
            first.add(0, bindings)
        })?;
        self.go_on(0, in_order, &first, &first.sets, bindings)
    }

    /// Takes step `level` from each of `sets`, which `bound` holds.
    fn go_on(
        &mut self,
        level: usize,
        in_order: usize,
        bound: &BindingSets,
        sets: &[(u32, u32)],
        bindings: &mut Bindings,
    ) -> Result {
        let mut next = BindingSets::default();
        for &(_, first_line) in sets {
            bindings.restore(bound.variables, &bound.values, first_line as usize);
            if level == in_order {
                self.gather(level, bindings)?;
                continue;
            }
            self.each_entry(level, bindings, &mut |search, id, bindings| {
                let (pattern, step) = (search.pattern, &search.steps[level]);
                pattern.each_match(
                    &pattern.terms[step.term],
                    Word::entry(&step.lexicon, id),
                    bindings,
                    &mut |bindings| next.add(id, bindings),
                )?;
                // With one set to go on from, no later entry can come first.
                if sets.len() == 1 && !next.sets.is_empty() {
                    search.go_on_by_entry(level, in_order, &mut next, bindings)?;
                    bindings.restore(bound.variables, &bound.values, first_line as usize);
                }
                Ok(())
            })?;
        }
        if level == in_order {
            self.release(bindings)
        } else {
            self.go_on_by_entry(level, in_order, &mut next, bindings)
        }
    }

    /// Empties `bound`, which step `level` filled.
    fn go_on_by_entry(
        &mut self,
        level: usize,
        in_order: usize,
        bound: &mut BindingSets,
        bindings: &mut Bindings,
    ) -> Result {
        bound.sets.sort_unstable_by_key(|&(id, set)| u64::from(id) << 32 | u64::from(set));
        for sets in bound.sets.chunk_by(|a, b| a.0 == b.0) {
            self.state.chosen[level] = sets[0].0;
            self.go_on(level + 1, in_order, bound, sets, bindings)?;
        }
        bound.sets.clear();
        bound.values.clear();
        Ok(())
    }

    /// Holds every way to take the steps from `level` on.
    fn gather(&mut self, level: usize, bindings: &mut Bindings) -> Result {
        let Some(step) = self.steps.get(level) else { return self.hold(bindings) };
        let (pattern, term) = (self.pattern, &self.pattern.terms[step.term]);
        self.each_entry(level, bindings, &mut |search, id, bindings| {
            search.state.chosen[step.term - 1] = id as u32;
            pattern.each_match(term, Word::entry(&step.lexicon, id), bindings, &mut |bindings| {
                search.gather(level + 1, bindings)
            })
        })
    }

    #[inline]
    fn each_entry(
        &mut self,
        level: usize,
        bindings: &mut Bindings,
        visit: &mut impl FnMut(&mut Self, WordId, &mut Bindings) -> Result,
    ) -> Result {
        bindings.spend(TRIES_TO_FIND)?;
        self.state.progress.show(&mut bindings.budget, self.record.word, self.sink)?;
        let (steps, mut buffer) = (self.steps, mem::take(&mut self.state.candidates[level]));
        let ids = steps[level].candidates(
            self.pattern,
            bindings,
            &mut self.state.buffers,
            &mut buffer,
        )?;
        ids.iter().try_for_each(|&id| visit(self, id, bindings))?;
        self.state.candidates[level] = buffer;
        Ok(())
    }

    fn hold(&mut self, bindings: &Bindings) -> Result {
        let State { held, chosen, tidied, .. } = self.state;
        held.extend_from_slice(chosen);
        if held.len() >= *tidied + TIDY_EVERY * chosen.len() {
            *held = in_order(held, chosen.len(), self.wanted).concat();
            *tidied = held.len();
            bindings.budget.hold(held.len() / chosen.len(), 0)?;
        }
        Ok(())
    }

    /// Passes on the results that are held.
    #[inline]
    fn release(&mut self, bindings: &mut Bindings) -> Result {
        if self.state.held.is_empty() {
            return Ok(());
        }
        let mut held = mem::take(&mut self.state.held);
        let rows = in_order(&held, self.steps.len(), self.wanted);
        let (count, mut words) = (rows.len(), vec![&b""[..]; self.steps.len()]);
        let own = self.measures.first().map(|first| first.text(self.record.word, &mut Vec::new()));
        for ids in rows {
            for Step { term, lexicon, .. } in self.steps {
                words[term - 1] = lexicon.word(ids[term - 1] as WordId);
            }
            let rank = own.map(|own| self.rank(own, ids)).unwrap_or_default();
            self.sink.put(Finding { rank, ..Finding::words(self.record.line, &words) })?;
        }
        held.clear();
        (self.state.held, self.state.tidied) = (held, 0);
        self.state.progress.found += count;
        self.wanted -= count;
        match self.measures {
            _ if self.wanted == 0 => return Err(Error::ENOUGH),
            [] => bindings.budget.renew(),
            // Nothing is printed until all are ranked.
            _ => bindings.spend(count * TRIES_TO_RANK)?,
        }
        Ok(())
    }

    /// That of the record, which is `own`, followed by these entries.
    fn rank(&self, own: Piece, ids: &[u32]) -> Rank {
        let (later, mut key) = (self.measures[1..].iter().zip(ids), Vec::new());
        let entries = later.map(|(measure, &id)| measure.entry(id as WordId, &mut key));
        self.measures[0].rank(iter::once(own).chain(entries))
    }
}

/// The first `most` different rows of `width` numbers.
fn in_order(rows: &[u32], width: usize, most: usize) -> Vec<&[u32]> {
    let mut rows: Vec<&[u32]> = rows.chunks(width).collect();
    rows.sort();
    rows.dedup();
    rows.truncate(most);
    rows
}

impl BindingSets {
    #[inline]
    fn add(&mut self, id: WordId, bindings: &Bindings) -> Result {
        bindings.budget.hold(self.sets.len(), self.values.text().len())?;
        self.variables = bindings.bound;
        self.sets.push((id as u32, self.values.len() as u32));
        bindings.save(&mut self.values);
        Ok(())
    }
}
