//! The best answers that a dictionary has for a clue.

use std::sync::OnceLock;

use hashbrown::HashMap;

use super::{Question, shortlist::Shortlist};
use crate::{
    error::Result,
    letters::count,
    lexicon::{DictionarySpec, Lexicon, Offensive, WordId, builtin},
    meaning::{Amount, Clue, Meanings, Pool, Profiles, Weights},
    table::Lines,
    tuning,
};

/// The entries are not indexed, since that would take as long as to score them all.
pub struct Answers {
    pub entries: Lines,
    pub profiles: Profiles,
    /// Those that the dictionary has, unless it has all.
    ids: Option<Vec<WordId>>,
    excluded: Lexicon,
    offensive: Option<Offensive>,
    by_length: OnceLock<HashMap<usize, SameLength>>,
    pub wanted: usize,
    /// Only the whole of `@all` lends parts of its phrases to a blank.
    takes_fillers: bool,
    /// Many clues repay a pool of the entries of each length.
    pub uses_pools: bool,
}

#[derive(Default)]
struct SameLength {
    entries: Vec<WordId>,
    pool: OnceLock<Pool>,
}

/// What one question has led to.
pub struct Found<'a> {
    answers: &'a Answers,
    pub clue: Clue<'a>,
    /// Those of the clue's fillers, which are numbered after the entries.
    fillers: Profiles,
    /// The best first, each with its score if it has one.
    pub best: Vec<(WordId, Option<f32>)>,
}

impl Found<'_> {
    pub fn spelling(&self, id: WordId) -> &[u8] {
        let entries = &self.answers.entries;
        id.checked_sub(entries.len())
            .map_or_else(|| entries.get(id), |own| self.clue.fillers().get(own))
    }

    /// See [`Clue::evidence`].
    pub fn evidence(&self, id: WordId) -> Vec<Amount> {
        let Answers { entries, profiles, .. } = self.answers;
        let (profiles, row) =
            id.checked_sub(entries.len()).map_or((profiles, id), |own| (&self.fillers, own));
        self.clue.evidence(profiles, row, self.spelling(id))
    }
}

impl Answers {
    pub fn new(spec: &DictionarySpec, wanted: usize) -> Result<Answers> {
        let (entries, profiles, ids) = match Answers::within_all(spec)? {
            Some((entries, ids)) => (entries, Profiles::of_all(), ids),
            None => {
                let entries = spec.entries()?.words;
                let profiles = Profiles::new(entries.iter(), Meanings::builtin());
                (entries, profiles, None)
            }
        };
        let (excluded, offensive) = (spec.excluded_lexicon()?, spec.screened_out());
        Ok(Answers {
            entries,
            profiles,
            ids,
            excluded,
            offensive,
            by_length: OnceLock::new(),
            wanted,
            takes_fillers: spec.is_only(&builtin::ALL) && spec.level.is_none(),
            uses_pools: false,
        })
    }

    /// The profiles of `@all` are saved, and most built-in lists are some of its entries, in its order.
    fn within_all(spec: &DictionarySpec) -> Result<Option<(Lines, Option<Vec<WordId>>)>> {
        if spec.has_file() || !tuning::shortcut() {
            return Ok(None);
        }
        let all = builtin::ALL.entries(None).words;
        if spec.is_only(&builtin::ALL) && spec.level.is_none() {
            return Ok(Some((all, None)));
        }
        let (own, mut ids) = (spec.entries()?.words, Vec::new());
        for id in 0..all.len() {
            if ids.len() < own.len() && all.is_equal(id, &own, ids.len()) {
                ids.push(id);
            }
        }
        Ok((ids.len() == own.len()).then_some((all, Some(ids))))
    }

    pub fn find<'a>(&'a self, question: &Question, weights: &'a Weights) -> Result<Found<'a>> {
        let (meanings, length) = (Meanings::builtin(), question.length());
        let has_fillers = self.takes_fillers && Clue::may_have_fillers(&question.text);
        let own = length.and_then(|length| self.of_length(length));
        let pool = own.filter(|_| self.uses_pools && !has_fillers);
        let pool = pool
            .map(|own| own.pool.get_or_init(|| Pool::new(&own.entries, &self.profiles, meanings)));
        let clue = Clue::new(&question.text, length, pool, weights, meanings)?;

        let mut best = Shortlist::new(self.wanted);
        let ids = length.map(|length| self.ids_of_length(length)).or(self.ids.as_deref());
        for at in 0..ids.map_or(self.entries.len(), <[WordId]>::len) {
            let id = ids.map_or(at, |ids| ids[at]);
            let (profiles, row) = pool.map_or((&self.profiles, id), |pool| (&pool.profiles, at));
            let score = clue.score(profiles, row, best.bar);
            if best.bar.is_none() || score > best.bar {
                self.offer((id, self.entries.get(id)), score, question, &clue, &mut best);
            }
        }
        let spellings = clue.fillers().iter().filter(|_| has_fillers);
        let fillers = Profiles::new(spellings.clone(), meanings);
        for (row, filler) in spellings.enumerate() {
            let score = clue.score(&fillers, row, None);
            self.offer((self.entries.len() + row, filler), score, question, &clue, &mut best);
        }
        Ok(Found { answers: self, clue, fillers, best: best.entries().collect() })
    }

    /// The tests come in the order of their cost.
    fn offer(
        &self,
        (id, entry): (WordId, &[u8]),
        score: Option<f32>,
        question: &Question,
        clue: &Clue,
        best: &mut Shortlist,
    ) {
        let key = question.folding.fold(entry);
        if key.is_empty() || !question.admits(entry, &key) || !self.allows(entry, &key) {
            return;
        }
        match score.map(|score| clue.corrected(score, entry)) {
            Some(None) => {}
            corrected => best.offer(id, key, corrected.flatten()),
        }
    }

    /// Whether it is neither excluded nor offensive.
    pub fn allows(&self, entry: &[u8], key: &[u8]) -> bool {
        !self.excluded.contains(key)
            && self.offensive.as_ref().is_none_or(|all| !all.has(entry, &mut Vec::new()))
    }

    pub fn ids_of_length(&self, length: usize) -> &[WordId] {
        self.of_length(length).map_or(&[], |own| &own.entries)
    }

    fn of_length(&self, length: usize) -> Option<&SameLength> {
        let by_length = self.by_length.get_or_init(|| {
            let (mut all, mut buffer) = (HashMap::<_, SameLength>::new(), Lines::default());
            let keys = self.excluded.folding().folded(&self.entries, &mut buffer);
            let add = |id| all.entry(count(keys.get(id))).or_default().entries.push(id);
            match &self.ids {
                Some(ids) => ids.iter().copied().for_each(add),
                None => (0..keys.len()).for_each(add),
            }
            all
        });
        by_length.get(&length)
    }
}
