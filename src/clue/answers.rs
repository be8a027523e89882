//! The best answers that a dictionary has for a clue: `--list` and `--solve`.

use std::{ops::Range, sync::OnceLock};

use hashbrown::HashMap;

use super::{Closeness, Question, shortlist::Shortlist};
use crate::{
    error::Result,
    letters::count,
    lexicon::{DictionarySpec, Lexicon, WordId, builtin},
    meaning::{Meanings, Profiles},
    query::{Finding, Query, Sink},
    stream::{Portion, messages},
    table::Lines,
    tuning,
};

/// The entries are not indexed, since that would take as long as to score them all.
pub struct Answers {
    meanings: Meanings,
    entries: Lines,
    profiles: Profiles,
    excluded: Lexicon,
    by_length: OnceLock<HashMap<usize, SameLength>>,
    wanted: usize,
    has_labels: bool,
}

#[derive(Default)]
struct SameLength {
    entries: Vec<WordId>,
    senses: OnceLock<Vec<usize>>,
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
        let offer = |id| self.offer(id, question, &mut best, &mut key);
        match question.length() {
            None => (0..self.entries.len()).for_each(offer),
            Some(length) => {
                self.of_length(length).iter().flat_map(|own| &own.entries).copied().for_each(offer)
            }
        }
        best.entries().try_for_each(|(id, score)| {
            let label = self.has_labels.then(|| Closeness::of_score(score).label());
            visit(label.as_deref().map(str::as_bytes), self.entries.get(id))
        })
    }

    /// The tests come in the order of their cost.
    #[inline]
    fn offer(&self, id: WordId, question: &Question, best: &mut Shortlist, key: &mut Vec<u8>) {
        let (Answers { meanings, profiles, .. }, clue) = (self, &question.clue);
        let score = clue.score(profiles, id, best.bar);
        if best.bar.is_some() && score <= best.bar {
            return;
        }
        let entry = self.entries.get(id);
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

    /// Many clues repay knowing which senses the entries of a length have.
    fn question(&self, text: &[u8]) -> Result<Question> {
        let senses = |length| {
            let own = self.of_length(length)?;
            Some(&own.senses.get_or_init(|| self.profiles.synsets_of(&own.entries))[..])
        };
        Question::with_senses(text, &self.meanings, self.excluded.folding(), senses)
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
            match answers.question(record.word) {
                Ok(question) => answers.find(&question, |label, entry| {
                    sink.put(Finding { label, ..Finding::words(record.line, &[entry]) })
                }),
                // One bad clue should not cost a puzzle the others.
                Err(error) => sink.pause(None).map(|()| messages::error(error)),
            }
        })
    }
}
