//! One record's search, and the order of its results.
//!
//! Results come by the second term's entry, then by the third's. As far as the plan takes the terms
//! in that order, the search goes entry by entry, carrying every set of bindings that the entries
//! so far allow. From there on, results are gathered and sorted.

use std::iter;

use super::{
    bindings::Bindings,
    matcher::{Flow, MOST_STEPS, Stop, Word},
    plan::{Buffers, Step},
    syntax::{Pattern, Variables},
};
use crate::{
    english::Likelihood,
    error::Error,
    lexicon::WordId,
    query::{Finding, Progress, Sink},
    stream::Record,
    table::Lines,
};

/// The most results, or sets of bindings, that are held for one record.
const MOST_HELD: usize = 2_000_000;
const STEPS_BETWEEN_PAUSES: usize = 1 << 18;
/// Finding a term's entries is as much work as so many steps of matching.
const ACCESS_STEPS: usize = 4;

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
    /// The steps of the earlier records, and the total at which the next pause is due.
    pub earlier_steps: usize,
    next_pause: usize,
}

pub struct Search<'s> {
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

impl Search<'_> {
    /// `in_order` is the number of steps that go entry by entry.
    #[inline]
    pub fn run(&mut self, word: Word, in_order: usize, bindings: &mut Bindings) -> Flow {
        let (pattern, count) = (self.pattern, self.steps.len());
        // Most records fail here, before anything is allocated for them.
        if in_order > 0 && !pattern.matches(&pattern.terms[0], word, bindings)? {
            return Ok(());
        }
        self.state.chosen.resize(count, 0);
        self.state.candidates.resize(count, Vec::new());
        self.state.held.clear();
        if in_order == 0 {
            pattern.each_match(&pattern.terms[0], word, bindings, &mut |bindings| {
                self.gather(0, bindings)
            })?;
            return self.release(bindings);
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
    ) -> Flow {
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
    ) -> Flow {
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
    fn gather(&mut self, level: usize, bindings: &mut Bindings) -> Flow {
        let Some(step) = self.steps.get(level) else { return self.hold() };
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
        visit: &mut impl FnMut(&mut Self, WordId, &mut Bindings) -> Flow,
    ) -> Flow {
        bindings.steps += ACCESS_STEPS;
        self.check_work(bindings)?;
        let (steps, mut buffer) = (self.steps, std::mem::take(&mut self.state.candidates[level]));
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

    #[inline]
    fn check_work(&mut self, bindings: &Bindings) -> Flow {
        let state = &mut *self.state;
        if state.earlier_steps + bindings.steps < state.next_pause {
            return Ok(());
        }
        state.next_pause = state.earlier_steps + bindings.steps + STEPS_BETWEEN_PAUSES;
        state.progress.still_searching(self.record.word, self.sink)?;
        if bindings.steps > MOST_STEPS { Err(Stop::TooMuchWork) } else { Ok(()) }
    }

    fn hold(&mut self) -> Flow {
        let State { held, chosen, .. } = self.state;
        held.extend_from_slice(chosen);
        if held.len() >= 2 * MOST_HELD * chosen.len() {
            *held = in_order(held, chosen.len(), self.wanted).concat();
            if held.len() > MOST_HELD * chosen.len() {
                return Err(too_much_held());
            }
        }
        Ok(())
    }

    /// Passes on the results that are held. Those are progress, so the work starts afresh.
    #[inline]
    fn release(&mut self, bindings: &mut Bindings) -> Flow {
        let State { held, chosen, progress, earlier_steps, .. } = self.state;
        if held.is_empty() {
            return Ok(());
        }
        let mut words = vec![&b""[..]; chosen.len()];
        for ids in in_order(held, chosen.len(), self.wanted) {
            self.steps.iter().for_each(|step| {
                words[step.term - 1] = step.lexicon.word(ids[step.term - 1] as WordId)
            });
            let rank = self.measures.split_first().map(|(first, later)| {
                let mut key = Vec::new();
                let own = first.text(self.record.word, &mut key);
                let entries =
                    later.iter().zip(ids).map(|(own, &id)| own.entry(id as WordId, &mut key));
                first.rank(iter::once(own).chain(entries))
            });
            let finding = Finding::words(self.record.line, &words);
            self.sink.put(Finding { rank: rank.unwrap_or_default(), ..finding })?;
            (self.wanted, progress.found) = (self.wanted - 1, progress.found + 1);
        }
        held.clear();
        *earlier_steps += std::mem::take(&mut bindings.steps);
        if self.wanted == 0 { Err(Stop::Enough) } else { Ok(()) }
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
    fn add(&mut self, id: WordId, bindings: &Bindings) -> Flow {
        if self.sets.len() >= MOST_HELD || self.values.text().len() >= 64 * MOST_HELD {
            return Err(too_much_held());
        }
        self.variables = bindings.bound;
        self.sets.push((id as u32, self.values.len() as u32));
        bindings.save(&mut self.values);
        Ok(())
    }
}

fn too_much_held() -> Stop {
    Stop::Failed(Error::new(
        "over 2 million results or partial results would be held for one record, the limit; give \
         variables lengths, put the terms that narrow the search first, or use a smaller list",
    ))
}
