//! What `wordlist` does with the entries of its source.

use std::rc::Rc;

use super::{Chosen, SelectionArgs};
use crate::{
    error::Result,
    lexicon::{
        Choice, Entries, Lexicon, WordId,
        list::{List, Options},
    },
    select::{Membership, Ranker, Rarity, WordTests, require_scores},
    stream::{Output, Source, messages},
};

pub struct Lister<'a> {
    pub tests: WordTests,
    selection: &'a SelectionArgs,
    chosen: Chosen,
    ranker: Option<Ranker>,
    /// Whether scores and ranks come from the entries themselves, rather than from `-d`.
    trusts_entries: bool,
}

impl<'a> Lister<'a> {
    pub fn new(selection: &'a SelectionArgs, choice: &Choice) -> Result<Lister<'a>> {
        // Entries without scores of their own are ranked by level.
        let ranker = selection.rank.then(|| Ranker::new(Rc::new(Lexicon::builtin(choice.folding))));
        let (tests, chosen) = (selection.tests(choice)?, selection.chosen());
        Ok(Lister { tests, selection, chosen, ranker, trusts_entries: true })
    }

    /// Uses the dictionary as `wordfilter` would, where it is not itself the source.
    pub fn consult(&mut self, choice: &Choice, has_level: bool, has_lists: bool) -> Result {
        if !has_level && !has_lists {
            return Ok(());
        }
        let SelectionArgs { rank, min_score, .. } = *self.selection;
        let (lexicon, min_score) = (Rc::new(choice.load()?), min_score.filter(|_| has_lists));
        if has_level || !rank || min_score.is_some() {
            self.tests.membership = Some(Membership::new(lexicon.clone(), min_score)?);
        }
        if has_lists {
            self.ranker = rank.then(|| Ranker::new(lexicon));
            self.trusts_entries = false;
        }
        Ok(())
    }

    /// A file that cannot be read is reported, and the next one is tried.
    pub fn list_file(&mut self, file: &Source, options: Options, out: &mut Output) -> Result {
        let eager = *file == Source::Stdin
            && !self.selection.reorders()
            && self.selection.min_score.is_none();
        let mut list = match List::open(file, Options { eager, ..options }) {
            Ok(list) => list,
            Err(error) => {
                messages::error(error);
                return Ok(());
            }
        };
        loop {
            match list.next_entries() {
                Ok(Some(entries)) => {
                    self.list(entries, |_| true, out).map_err(|e| e.at(file.name()))?
                }
                Ok(None) => return Ok(()),
                Err(error) => break messages::error(error),
            }
            out.flush()?;
        }
        Ok(())
    }

    pub fn list(
        &mut self,
        entries: &Entries,
        is_listed: impl Fn(WordId) -> bool,
        out: &mut Output,
    ) -> Result {
        let least = self.selection.min_score.filter(|_| self.trusts_entries);
        if least.is_some() {
            require_scores(entries)?;
        }
        let has_tests = !self.tests.are_none();
        for (id, word) in entries.words.iter().enumerate() {
            let scores_enough =
                least.is_none_or(|least| entries.score(id).is_some_and(|own| own >= least));
            if is_listed(id) && scores_enough && (!has_tests || self.tests.passes(word)) {
                let own = || Rarity::of_entry(entries, id).filter(|_| self.trusts_entries);
                let rarity = self
                    .ranker
                    .as_ref()
                    .map(|ranker| own().unwrap_or_else(|| ranker.rarity(&[word])));
                self.chosen.add(word, rarity, out)?;
            }
        }
        Ok(())
    }

    pub fn finish(self, out: &mut Output) -> Result {
        self.chosen.finish(out)
    }
}
