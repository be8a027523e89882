//! The entries that are worth parsing: those that a definition or the wordplay points to.

use hashbrown::HashSet;

use super::{
    chart::Chart,
    definitions::Definition,
    evidence::{Amount, Evidence::*},
    glosses::Glossary,
    letters::Letters,
    parts::Parts,
    search,
    shelf::{Row, Shelf, best},
    surface::Surface,
};
use crate::{
    clue::{Answers, Question},
    letters::phrase_words,
    lexicon::WordId,
};

/// So many are parsed for their definitions alone.
const DEFINED: usize = 150;
/// So many are taken from the wordplay, and so many of those are parsed.
const PLAYED: usize = 1000;
const PLAYED_AND_DEFINED: usize = 250;
/// How much closer a name must be than the plain word of the same letters.
const NAME_HANDICAP: f32 = 0.15;

/// The entries that one clue may have for its answer.
pub struct Field<'a> {
    pub question: &'a Question,
    pub clue: &'a Surface,
    pub answers: &'a Answers,
    /// Those of the `answers` that have the right `length`.
    pub shelf: &'a Shelf,
    pub length: usize,
    pub glossary: &'a Glossary,
}

/// An entry, with what each definition gains by it.
pub struct Candidate {
    pub row: Row,
    pub letters: Letters,
    pub gains: Vec<f32>,
    /// The best definition's score.
    promise: f32,
}

impl Field<'_> {
    /// Those to be parsed, and as many others as are wanted. No two have the same letters.
    pub fn candidates(&self, definitions: &[Definition], chart: &Chart) -> [Vec<Candidate>; 2] {
        let &Field { question, answers, shelf, length, .. } = self;
        let is_admitted = Vec::from_iter(
            shelf.keys.iter().enumerate().map(|(row, key)| question.admits(self.entry(row), key)),
        );
        let admitted = Vec::from_iter((0..is_admitted.len()).filter(|&row| is_admitted[row]));
        let mut played =
            search::promising(chart.materials(), chart.parts, definitions, (shelf, length));
        played.retain(|&row, _| is_admitted[row]);

        let mut rows = best(played.iter().map(|(&row, &gain)| (row, gain)), PLAYED);
        rows.extend(
            definitions.iter().flat_map(|own| own.glossed(length)).filter(|&row| is_admitted[row]),
        );
        // Some of the closest will be spellings of one word, or not be allowed.
        let closest = answers.wanted.saturating_mul(2).max(DEFINED);
        for own in definitions.iter().filter(|own| own.has_own_closeness) {
            rows.extend(own.closeness.closest(admitted.iter().copied(), closest));
        }
        rows.sort_unstable();
        rows.dedup();

        let mut all = Vec::from_iter(
            rows.into_iter().map(|row| self.candidate(row, definitions, chart.parts)),
        );
        all.sort_by(|a, b| b.promise.total_cmp(&a.promise));
        let by_both =
            all.iter().filter_map(|own| Some((own.row, own.promise + played.get(&own.row)?)));
        let by_both = HashSet::<Row>::from_iter(best(by_both, PLAYED_AND_DEFINED));

        let (mut seen, mut parsed, mut others) = (HashSet::new(), Vec::new(), Vec::new());
        for own in all {
            let is_parsed = seen.len() < DEFINED || by_both.contains(&own.row);
            if (is_parsed || seen.len() < answers.wanted)
                && answers.allows(self.entry(own.row), shelf.keys.get(own.row))
                && seen.insert(own.letters)
            {
                if is_parsed { &mut parsed } else { &mut others }.push(own);
            }
        }
        [parsed, others]
    }

    fn candidate(&self, row: Row, definitions: &[Definition], parts: &Parts) -> Candidate {
        let (own, mut promise) = (parts.weights.sum(self.amounts(row)), f32::MIN);
        let gain = |definition: &Definition| {
            let score = own + parts.weights.sum(definition.amounts(row));
            promise = promise.max(score);
            score + parts.gain(definition.taken(), [])
        };
        Candidate {
            row,
            letters: self.shelf.letters[row],
            gains: definitions.iter().map(gain).collect(),
            promise,
        }
    }

    /// Of the entries that have a row's letters, the one that suits the `definition`.
    pub fn spelling(&self, row: Row, definition: &Definition) -> WordId {
        let Field { question, answers, shelf, .. } = self;
        let is_fit = |&row: &Row| {
            let (entry, key) = (self.entry(row), shelf.keys.get(row));
            question.admits(entry, key) && answers.allows(entry, key)
        };
        let score = |row: Row| {
            let capitals = self.entry(row).iter().any(u8::is_ascii_uppercase);
            definition.closeness.of(row)[0] - NAME_HANDICAP * f32::from(capitals)
        };
        let rows = shelf.find(shelf.letters[row]).filter(is_fit);
        shelf.ids[best(rows.map(|row| (row, score(row))), 1)[0]]
    }

    fn entry(&self, row: Row) -> &[u8] {
        self.answers.entries.get(self.shelf.ids[row])
    }

    /// What speaks for an entry however the clue is read.
    pub fn amounts(&self, row: Row) -> [Amount; 6] {
        let (entry, key, zipf) = (self.entry(row), self.shelf.keys.get(row), self.shelf.zipf(row));
        let (is_name, is_phrase) =
            (entry[0].is_ascii_uppercase(), phrase_words(entry).nth(1).is_some());
        [
            (Commonness, zipf),
            (Rare, f32::from(zipf < 1.0)),
            (LongName, f32::from(is_name && is_phrase)),
            (Familiar, f32::from(self.glossary.is_familiar(key))),
            (UnmarkedPhrase, f32::from(is_phrase && !self.question.has_breaks())),
            (InClue, f32::from(self.clue.words.iter().any(|word| word.stem == key))),
        ]
    }

    /// The evidence that the answer is none of the candidates.
    pub fn absent(&self, parts: &Parts) -> Vec<Amount> {
        vec![
            (Absent, 1.0),
            (AbsentLetters, self.length as f32),
            (AbsentPhrase, f32::from(self.question.has_breaks())),
            (AbsentKnown, self.question.known_letters() as f32),
            (AbsentWords, parts.telling(self.clue.all()).count() as f32),
        ]
    }
}
