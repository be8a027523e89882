//! From a machine to its likeliest runs, and what is done when it allows too many.

use super::{
    automaton::{Automaton, Machine},
    prefixes::Prefixes,
    walk::{Walked, walk},
    words::Words,
};
use crate::{
    budget::Budget,
    english::Phrases,
    error::{Error, Result},
    lexicon::WordId,
    range::Range,
    table::Distinct,
};

/// If the whole dictionary is too much, so many of its likeliest entries are tried in turn.
const FEWER_ENTRIES: [usize; 2] = [20_000, 3000];
/// For each unit of patience: the edges of a walk, and the part of the budget that it may spend.
const EDGES: usize = 80_000;
const SHARE: u64 = 64;
/// Of the walks over fewer entries, all but the last have half of it.
pub(super) const PATIENCE: usize = 2;
/// A search for up to three words can often be finished.
const PATIENCE_IF_SHORT: usize = 8;
/// Holding a run, or giving it to the later terms.
const STEPS_PER_RUN: u64 = 2000;

/// It takes a run, and says whether it wants more.
pub type Take<'t> = &'t mut dyn FnMut(&[u8]) -> Result<bool>;

pub struct RunFinder<'a> {
    pub words: &'a Words,
    /// The number of words in a run.
    pub range: Range,
    /// Whether a break may fall where the machine does not ask for one.
    pub has_free_breaks: bool,
    /// How the user can make the search smaller.
    pub advice: &'static str,
}

impl RunFinder<'_> {
    /// Gives runs to `take`, likeliest first. `all` keeps what one search can leave to the next.
    pub fn find(
        &self,
        machine: &mut impl Machine,
        all: &mut Option<Prefixes>,
        take: Take,
    ) -> Result {
        let all = all.get_or_insert_with(|| Prefixes::of(self.words.ids()));
        let is_short = self.range.max.is_some_and(|most| most <= 3);
        let patience = if is_short { PATIENCE_IF_SHORT } else { PATIENCE };
        let mut walked = self.walk(machine, all, patience);
        if walked.is_whole {
            return self.read(walked, take);
        }
        let (likeliest, mut tried) =
            (self.words.likeliest(FEWER_ENTRIES[0]), "ways to start".to_owned());
        for count in FEWER_ENTRIES.into_iter().filter(|&count| count <= likeliest.len()) {
            let some = &mut Prefixes::of(likeliest[..count].iter().copied());
            let is_last = FEWER_ENTRIES.last() == Some(&count);
            walked = self.walk(machine, some, if is_last { patience } else { patience / 2 });
            if walked.is_whole {
                tried = format!("{count} entries");
                break;
            }
        }
        self.read(walked, take)?;
        Err(Error::limit(format_args!(
            "the search is cut short: only the likeliest {tried} were tried; {}",
            self.advice
        )))
    }

    pub(super) fn walk(
        &self,
        machine: &mut impl Machine,
        prefixes: &mut Prefixes,
        patience: usize,
    ) -> Walked {
        let RunFinder { words, range, has_free_breaks, advice } = *self;
        // Ranking holds a cost for each edge and each number of words.
        let counts = range.max.unwrap_or(range.min);
        let most_edges = patience * EDGES.min(16 * EDGES / counts);
        let budget = &mut Budget::new(advice).share(SHARE / patience as u64);
        let automaton = Automaton::new(machine, words.symbols.lines(), has_free_breaks, budget);
        walk(automaton, words, prefixes, range.max.unwrap_or(usize::MAX), most_edges)
    }

    pub(super) fn read(&self, walked: Walked, take: Take) -> Result {
        let (words, graph, budget) = (self.words, &walked.graph(), &mut Budget::new(self.advice));
        let mut phrases = Phrases::new(graph, &words.likelihood, self.range, budget)?;
        let mut take = self.one_spelling(take);
        while let Some((_, ids)) = phrases.next_phrase()? {
            phrases.budget.spend(1, STEPS_PER_RUN)?;
            if !take(&bstr::join(" ", ids.iter().map(|&id| words.word(id as WordId))))? {
                break;
            }
        }
        Ok(())
    }

    /// Passes on only the first spelling of each run. An entry may be a phrase whose words are
    /// entries too.
    pub(super) fn one_spelling(&self, take: Take) -> impl FnMut(&[u8]) -> Result<bool> {
        let (mut seen, folding) = (Distinct::default(), self.words.lexicon.folding());
        move |run| if seen.insert(&folding.fold_words(run)) { take(run) } else { Ok(true) }
    }
}
