//! The query for runs of entries, and what it does when a pattern allows too many.

use std::sync::Arc;

use super::{
    automaton::{Automaton, Machine},
    regex_machine::RegexMachine,
    term_machine::TermMachine,
    walk::{MOST_EDGES, walk},
    words::Words,
};
use crate::{
    english::{Likelihood, Phrases, TooMuchWork, WordGraph},
    error::{Error, Result},
    lexicon::{Lexicon, WordId},
    pattern::{selection::Test, term_search::TermSearch},
    query::{Finding, Findings, Query, Sink},
    range::Range,
    stream::{Record, messages},
    table::{Distinct, Trie},
};

/// If the whole dictionary is too much, so many of its likeliest entries are tried in turn.
const FEWER_ENTRIES: [usize; 2] = [20_000, 3000];
/// The work of ranking the runs: a second's worth.
const MOST_STEPS: usize = 30_000_000;
/// Holding a run, or giving it to the later terms, is as much work as so many steps.
const RUN_STEPS: usize = 60;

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
        let likelihood = Likelihood::new(self.lexicon.clone());
        let (graph, mut shortfall) = match &self.test {
            Test::Term(pattern) => {
                let breaks = pattern.terms[0].break_count();
                self.graph(&mut TermMachine::new(pattern), &likelihood, breaks > 0, breaks)
            }
            Test::Regex(regex, _) => self.graph(
                &mut RegexMachine::new(regex.automaton()?),
                &likelihood,
                regex.has_space,
                0,
            ),
        };
        let mut wanted = self.count;
        if self.put_runs(&graph, &likelihood, &mut wanted, sink)?.is_err() {
            shortfall = Some("ranking the runs passed the limit of 30 million steps".to_owned());
        }
        let Some(shortfall) = shortfall else { return Ok(()) };
        let message =
            format!("the search was cut short: {shortfall}; give more letters, or fewer words");
        if wanted == self.count {
            return Err(Error::general(message));
        }
        messages::warn(message);
        Ok(())
    }
}

impl RunSearch {
    /// The runs that `machine` takes, and what is missing if some are.
    fn graph<M: Machine>(
        &self,
        machine: &mut M,
        likelihood: &Likelihood,
        asks_for_breaks: bool,
        fewest_breaks: usize,
    ) -> (WordGraph, Option<String>) {
        let words = Words::new(&self.lexicon, likelihood, asks_for_breaks);
        let has_phrases = words.shows_breaks || self.lexicon.has_phrases();
        let has_free_breaks = has_phrases || self.words.max != Some(fewest_breaks + 1);
        // Ranking holds a cost for each edge and each number of words.
        let counts = self.words.max.unwrap_or(self.words.min);
        let most_edges = MOST_EDGES.min(16 * MOST_EDGES / counts);
        let mut walk = |trie: &Trie| {
            let automaton = Automaton::new(machine, &words.symbols, has_free_breaks);
            walk(automaton, &words, trie, self.words.max.unwrap_or(usize::MAX), most_edges)
        };
        let (mut graph, is_whole) = match words.shows_breaks {
            true => walk(&words.trie_of(self.lexicon.ids())),
            false => walk(self.lexicon.trie()),
        };
        if is_whole {
            return (graph, None);
        }
        let likeliest = words.likeliest(FEWER_ENTRIES[0]);
        for count in FEWER_ENTRIES.into_iter().filter(|&count| count <= likeliest.len()) {
            let (smaller, is_whole) = walk(&words.trie_of(likeliest[..count].iter().copied()));
            if is_whole {
                return (smaller, Some(format!("only the {count} likeliest entries were tried")));
            }
            graph = smaller;
        }
        (graph, Some("only the likeliest ways to start were tried".to_owned()))
    }

    /// Puts the results that are `wanted`, and counts them off.
    fn put_runs(
        &self,
        graph: &WordGraph,
        likelihood: &Likelihood,
        wanted: &mut usize,
        sink: &mut dyn Sink,
    ) -> Result<std::result::Result<(), TooMuchWork>> {
        let Ok(mut phrases) = Phrases::new(graph, likelihood, self.words, MOST_STEPS) else {
            return Ok(Err(TooMuchWork));
        };
        let (mut seen, mut results) = (Distinct::default(), Findings::default());
        let mut scratch = Default::default();
        while *wanted > 0 {
            let ids = match phrases.spend(RUN_STEPS).and_then(|()| phrases.next_phrase()) {
                Ok(Some((_, ids))) => ids,
                end => return Ok(end.map(drop)),
            };
            let run = bstr::join(" ", ids.iter().map(|&id| self.lexicon.word(id as WordId)));
            // An entry may be a phrase whose words are entries too.
            if !seen.insert(&run) {
                continue;
            }
            results.truncate(0);
            match &self.later_terms {
                Some(search) => {
                    let steps = search.answer_one(Record::of(&run), &mut scratch, &mut results)?;
                    phrases.steps_left = phrases.steps_left.saturating_sub(steps);
                }
                None => results.put(Finding::record(&run))?,
            }
            results.truncate(*wanted);
            results.for_each(None, &mut |finding| sink.put(finding))?;
            *wanted -= results.len();
        }
        Ok(Ok(()))
    }
}
