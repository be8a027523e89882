//! The best answers that a dictionary has for a clue: `--list` and `--solve`.

use std::{ops::Range, sync::OnceLock};

use hashbrown::HashMap;

use super::{Closeness, Question, shortlist::Shortlist};
use crate::{
    error::{Error, Result},
    letters::count,
    lexicon::{DictionarySpec, Lexicon, Offensive, WordId, builtin},
    meaning::{Meanings, Pool, Profiles},
    query::{Finding, Query, Sink},
    stream::Portion,
    table::Lines,
    tuning,
};

/// The entries are not indexed, since that would take as long as to score them all.
pub struct Answers {
    meanings: Meanings,
    entries: Lines,
    profiles: Profiles,
    excluded: Lexicon,
    offensive: Option<Offensive>,
    by_length: OnceLock<HashMap<usize, SameLength>>,
    wanted: usize,
    has_labels: bool,
}

#[derive(Default)]
struct SameLength {
    entries: Vec<WordId>,
    pool: OnceLock<Pool>,
}

impl Answers {
    pub fn new(
        meanings: Meanings,
        spec: &DictionarySpec,
        wanted: usize,
        has_labels: bool,
    ) -> Result<Answers> {
        let (entries, excluded) = (spec.entries()?.words, spec.excluded_lexicon()?);
        let is_saved = spec.is_only(&builtin::ALL) && spec.level.is_none() && tuning::shortcut();
        let profiles =
            if is_saved { Profiles::of_all() } else { Profiles::new(entries.iter(), &meanings) };
        Ok(Answers {
            meanings,
            entries,
            profiles,
            excluded,
            offensive: spec.screened_out(),
            by_length: OnceLock::new(),
            wanted,
            has_labels,
        })
    }

    /// Visits the best of the entries that fit, each with its label.
    fn find(
        &self,
        question: &Question,
        mut visit: impl FnMut(Option<&[u8]>, &[u8]) -> Result,
    ) -> Result {
        let (mut best, mut key) = (Shortlist::new(self.wanted), Vec::new());
        let own = question.length().map(|length| self.of_length(length));
        let pool = own.flatten().and_then(|own| own.pool.get());
        let ids = own.map(|own| own.map_or(&[][..], |own| &own.entries));
        for at in 0..ids.map_or(self.entries.len(), <[WordId]>::len) {
            let id = ids.map_or(at, |ids| ids[at]);
            let (profiles, row) = pool.map_or((&self.profiles, id), |pool| (&pool.profiles, at));
            let score = question.clue.score(profiles, row, best.bar);
            if best.bar.is_none() || score > best.bar {
                self.offer(id, score, question, &mut best, &mut key);
            }
        }
        best.entries().try_for_each(|(id, score)| {
            let label = self.has_labels.then(|| Closeness::of_score(score).label());
            visit(label.as_deref().map(str::as_bytes), self.entries.get(id))
        })
    }

    /// The tests come in the order of their cost.
    fn offer(
        &self,
        id: WordId,
        score: Option<f32>,
        question: &Question,
        best: &mut Shortlist,
        key: &mut Vec<u8>,
    ) {
        let (meanings, clue) = (&self.meanings, &question.clue);
        let entry = self.entries.get(id);
        if self.offensive.as_ref().is_some_and(|offensive| offensive.has(entry, key)) {
            return;
        }
        let key = question.folding.fold_in(entry, key);
        if key.is_empty() || !question.admits(entry, key) || self.excluded.contains(key) {
            return;
        }
        match score.map(|score| clue.corrected(score, entry, meanings)) {
            Some(None) => {}
            corrected => best.offer(id, key.to_vec(), corrected.flatten()),
        }
    }

    fn of_length(&self, length: usize) -> Option<&SameLength> {
        let by_length = self.by_length.get_or_init(|| {
            let (mut all, mut keys) = (HashMap::<_, SameLength>::new(), Lines::default());
            for (id, key) in
                self.excluded.folding().folded(&self.entries, &mut keys).iter().enumerate()
            {
                all.entry(count(key)).or_default().entries.push(id);
            }
            all
        });
        by_length.get(&length)
    }

    /// Many clues repay a pool of the entries of each length.
    fn question(&self, text: &[u8]) -> Result<Question> {
        let pool = |length| {
            let SameLength { entries, pool } = self.of_length(length)?;
            Some(pool.get_or_init(|| Pool::new(entries, &self.profiles, &self.meanings)))
        };
        Question::with_pool(text, &self.meanings, self.excluded.folding(), pool)
    }
}

/// Its one batch is the whole dictionary.
pub struct Listing {
    pub answers: Answers,
    pub question: Question,
}

impl Query for Listing {
    type Batch = Range<usize>;
    type Scratch = ();
    const USES_THREADS: bool = false;

    fn answer(&self, _: &Range<usize>, (): &mut (), sink: &mut dyn Sink) -> Result {
        self.answers.find(&self.question, |label, entry| {
            sink.put(Finding { label, ..Finding::record(entry) })
        })
    }
}

/// Each record is a clue, and gets its answers appended.
pub struct Solver(pub Answers);

impl Query for Solver {
    type Batch = Portion;
    type Scratch = ();

    fn answer(&self, portion: &Portion, (): &mut (), sink: &mut dyn Sink) -> Result {
        let Solver(answers) = self;
        portion.for_each(|record| {
            // A clue that cannot be read must not cost a puzzle the others.
            let question = answers.question(record.word).map_err(Error::limit)?;
            answers.find(&question, |label, entry| {
                sink.put(Finding { label, ..Finding::words(record.line, &[entry]) })
            })
        })
    }
}
