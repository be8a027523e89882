//! The query for runs of entries that match a pattern.

use std::sync::Arc;

use super::{
    cuts::CutRuns,
    finder::{PATIENCE, RunFinder, Take},
    prefixes::Prefixes,
    regex_machine::RegexMachine,
    term_machine::TermMachine,
    words::Words,
};
use crate::{
    budget::Budget,
    error::Result,
    letters::phrase_words,
    lexicon::Lexicon,
    pattern::{selection::Test, syntax::Pattern, term_search::TermSearch},
    query::{Finding, Findings, Query, Sink},
    range::Range,
    stream::Record,
};

const ADVICE: &str = "give more letters, or fewer words";

pub struct RunSearch {
    pub test: Test,
    pub words: Range,
    pub count: usize,
    pub lexicon: Arc<Lexicon>,
    /// Whether that is `@all`.
    pub is_all: bool,
    /// The search for the other terms, if there are any. Each run is its record.
    pub later_terms: Option<TermSearch>,
}

impl Query for RunSearch {
    /// It has one question, and so one batch.
    type Batch = std::ops::Range<usize>;
    type Scratch = ();
    const USES_THREADS: bool = false;

    fn answer(&self, _: &Self::Batch, (): &mut (), sink: &mut dyn Sink) -> Result {
        let (mut wanted, mut results) = (self.count, Findings::default());
        let (mut scratch, budget) = (Default::default(), &mut Budget::new(ADVICE));
        self.find(&mut |run| {
            results.truncate(0);
            match &self.later_terms {
                Some(search) => {
                    search.answer_one(Record::of(run), &mut scratch, budget, &mut results)?
                }
                None => results.put(Finding::record(run))?,
            }
            results.truncate(wanted);
            results.for_each(None, &mut |finding| sink.put(finding))?;
            wanted -= results.len();
            Ok(wanted > 0)
        })
    }
}

impl RunSearch {
    fn find(&self, take: Take) -> Result {
        let (fewest_breaks, asks_for_breaks) = match &self.test {
            Test::Term(pattern) => {
                let breaks = pattern.terms[0].break_count();
                (breaks, breaks > 0)
            }
            Test::Regex(regex, _) => (0, regex.has_space),
        };
        let words = &Words::new(self.lexicon.clone(), self.is_all, asks_for_breaks);
        let hides_breaks = !self.is_all && (words.shows_breaks() || self.lexicon.has_phrases());
        let has_free_breaks = hides_breaks || self.words.max != Some(fewest_breaks + 1);
        let finder = RunFinder { words, range: self.words, has_free_breaks, advice: ADVICE };
        match &self.test {
            Test::Term(pattern) => self.find_for_term(pattern, &finder, take),
            Test::Regex(regex, _) => {
                finder.find(&mut RegexMachine::new(regex.automaton()?), &mut None, take)
            }
        }
    }

    fn find_for_term(&self, pattern: &Pattern, finder: &RunFinder, take: Take) -> Result {
        let (machine, words) = (&mut TermMachine::new(pattern), finder.words);
        let Some(mut cuts) = CutRuns::new(pattern, &self.lexicon, &words.likelihood) else {
            return finder.find(machine, &mut None, take);
        };
        let walked = finder.walk(machine, &mut Prefixes::of(words.ids()), PATIENCE);
        if walked.is_whole {
            return finder.read(walked, take);
        }
        let (outcome, mut take) =
            (cuts.find(self.words, &mut Budget::new(ADVICE)), finder.one_spelling(take));
        let fits = |run: &&[u8]| !self.is_all || self.words.contains(phrase_words(run).count());
        for run in cuts.likeliest_first().filter(fits) {
            if !take(run)? {
                break;
            }
        }
        outcome
    }
}
