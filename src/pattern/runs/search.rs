//! The query for runs of entries, and what it does when a pattern allows too many.

use std::sync::Arc;

use super::{
    automaton::{Automaton, Machine},
    cuts::CutRuns,
    regex_machine::RegexMachine,
    term_machine::TermMachine,
    walk::walk,
    words::Words,
};
use crate::{
    budget::Budget,
    english::{Likelihood, Phrases, WordGraph},
    error::{Error, Result},
    lexicon::{Lexicon, WordId},
    pattern::{selection::Test, term_search::TermSearch},
    query::{Finding, Findings, Query, Sink},
    range::Range,
    stream::Record,
    table::Distinct,
};

/// If the whole dictionary is too much, so many of its likeliest entries are tried in turn.
const FEWER_ENTRIES: [usize; 2] = [20_000, 3000];
/// The edges of a walk, and the part of the budget that it may spend.
const USUAL_GRAPH: usize = 160_000;
const USUAL_SHARE: u64 = 32;
/// A search for up to three words can often be finished, so it gets so many times both.
const PATIENCE: usize = 4;
/// Holding a run, or giving it to the later terms.
const STEPS_PER_RUN: u64 = 2000;
const ADVICE: &str = "give more letters, or fewer words";

pub struct RunSearch {
    pub test: Test,
    pub words: Range,
    pub count: usize,
    pub lexicon: Arc<Lexicon>,
    /// The search for the other terms, if there are any. Each run is its record.
    pub later_terms: Option<TermSearch>,
}

impl Query for RunSearch {
    /// It has one question, and so one batch.
    type Batch = std::ops::Range<usize>;
    type Scratch = ();
    const USES_THREADS: bool = false;

    fn answer(&self, _: &Self::Batch, (): &mut (), sink: &mut dyn Sink) -> Result {
        let likelihood = &Likelihood::new(self.lexicon.clone());
        match &self.test {
            Test::Term(pattern) => {
                let breaks = pattern.terms[0].break_count();
                let words = Words::new(&self.lexicon, likelihood, breaks > 0);
                let cuts = CutRuns::new(pattern, &self.lexicon, likelihood);
                self.search(&mut TermMachine::new(pattern), &words, breaks, cuts, sink)
            }
            Test::Regex(regex, _) => {
                let words = Words::new(&self.lexicon, likelihood, regex.has_space);
                self.search(&mut RegexMachine::new(regex.automaton()?), &words, 0, None, sink)
            }
        }
    }
}

impl RunSearch {
    fn search<M: Machine>(
        &self,
        machine: &mut M,
        words: &Words,
        fewest_breaks: usize,
        cuts: Option<CutRuns>,
        sink: &mut dyn Sink,
    ) -> Result {
        let has_phrases = words.shows_breaks || self.lexicon.has_phrases();
        let has_free_breaks = has_phrases || self.words.max != Some(fewest_breaks + 1);
        // Ranking holds a cost for each edge and each number of words.
        let counts = self.words.max.unwrap_or(self.words.min);
        let is_short = self.words.max.is_some_and(|most| most <= 3) && cuts.is_none();
        let patience = if is_short { PATIENCE } else { 1 };
        let most_edges = patience * USUAL_GRAPH.min(16 * USUAL_GRAPH / counts);
        let mut walk = |trie: &_| {
            let budget = &mut Budget::new(ADVICE).share(USUAL_SHARE / patience as u64);
            let automaton = Automaton::new(machine, &words.symbols, has_free_breaks, budget);
            walk(automaton, words, trie, self.words.max.unwrap_or(usize::MAX), most_edges)
        };
        let (mut graph, mut is_whole) = match words.shows_breaks {
            true => walk(&words.trie_of(self.lexicon.ids())),
            false => walk(self.lexicon.trie()),
        };
        if is_whole {
            return self.put_graph(&graph, words.likelihood, sink);
        }
        if let Some(mut cuts) = cuts {
            let outcome = cuts.find(self.words, &mut Budget::new(ADVICE));
            let mut runs = cuts.likeliest_first();
            let next = &mut || Ok(runs.next().map(<[u8]>::to_vec));
            return self.put_runs(next, sink).and(outcome);
        }
        let (likeliest, mut tried) =
            (words.likeliest(FEWER_ENTRIES[0]), "ways to start".to_owned());
        for count in FEWER_ENTRIES.into_iter().filter(|&count| count <= likeliest.len()) {
            (graph, is_whole) = walk(&words.trie_of(likeliest[..count].iter().copied()));
            if is_whole {
                tried = format!("{count} entries");
                break;
            }
        }
        self.put_graph(&graph, words.likelihood, sink)?;
        Err(Error::limit(format_args!(
            "the search is cut short: only the likeliest {tried} were tried; {ADVICE}"
        )))
    }

    fn put_graph(&self, graph: &WordGraph, likelihood: &Likelihood, sink: &mut dyn Sink) -> Result {
        let budget = &mut Budget::new(ADVICE);
        let (mut phrases, mut seen) =
            (Phrases::new(graph, likelihood, self.words, budget)?, Distinct::default());
        let next = &mut || {
            while let Some((_, ids)) = phrases.next_phrase()? {
                phrases.budget.spend(1, STEPS_PER_RUN)?;
                let run = bstr::join(" ", ids.iter().map(|&id| self.lexicon.word(id as WordId)));
                // An entry may be a phrase whose words are entries too.
                if seen.insert(&run) {
                    return Ok(Some(run));
                }
            }
            Ok(None)
        };
        self.put_runs(next, sink)
    }

    fn put_runs(
        &self,
        next: &mut dyn FnMut() -> Result<Option<Vec<u8>>>,
        sink: &mut dyn Sink,
    ) -> Result {
        let (mut wanted, mut results) = (self.count, Findings::default());
        let (mut scratch, budget) = (Default::default(), &mut Budget::new(ADVICE));
        while wanted > 0
            && let Some(run) = next()?
        {
            results.truncate(0);
            match &self.later_terms {
                Some(search) => {
                    search.answer_one(Record::of(&run), &mut scratch, budget, &mut results)?
                }
                None => results.put(Finding::record(&run))?,
            }
            results.truncate(wanted);
            results.for_each(None, &mut |finding| sink.put(finding))?;
            wanted -= results.len();
        }
        Ok(())
    }
}
