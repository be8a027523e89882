//! What each run of a clue's words may mean.

use std::collections::BTreeMap;

use super::{
    evidence::{Amount, Evidence::*},
    glosses::{Glossary, Glosses, OF_PIECE},
    letters::Letters,
    shelf::{Closeness, Shelf},
    surface::{Surface, Words},
};
use crate::{letters::Folding, lexicon::builtin, meaning::Profiles};

pub const LONGEST_RUN: usize = 4;
/// Closeness alone offers so many pieces for a word.
const CLOSEST: usize = 80;
/// It chooses among the words that are so short and so common.
const LONGEST_PIECE: usize = 7;
const LEAST_ZIPF: f32 = 2.6;
const SHORTEST_ECHO: usize = 4;

/// All that gives pieces. They come from English at large, whatever the dictionary of answers.
pub struct Phrasebook {
    pub glossary: Glossary,
    short_words: Shelf,
}

pub struct StandIns<'a> {
    phrasebook: &'a Phrasebook,
    glosses: BTreeMap<Words, Glosses>,
    /// Those of a longer run.
    none: Glosses,
    /// To the short words, of each telling word.
    closeness: BTreeMap<Words, Closeness>,
}

impl Phrasebook {
    pub fn builtin() -> Phrasebook {
        let (all, profiles) = (builtin::ALL.entries(None).words, Profiles::of_all());
        let is_short = |word: &[u8]| {
            (2..=LONGEST_PIECE).contains(&word.len()) && word.iter().all(u8::is_ascii_lowercase)
        };
        let ids =
            (0..all.len()).filter(|&id| profiles.zipf(id) >= LEAST_ZIPF && is_short(all.get(id)));
        let short_words = Shelf::new(&all, &profiles, ids, Folding::STANDARD);
        Phrasebook { glossary: Glossary::builtin(), short_words }
    }

    pub fn stand_ins(&self, clue: &Surface, telling: Words) -> StandIns<'_> {
        let glosses = |run| (run, self.glossary.of(clue.text(run), clue.stem(run)));
        let closeness = |word| (word, self.short_words.closeness(clue.stem(word), None));
        StandIns {
            phrasebook: self,
            none: Glosses::default(),
            glosses: clue.runs(LONGEST_RUN).chain([clue.all()]).map(glosses).collect(),
            closeness: telling.iter().map(Words::one).map(closeness).collect(),
        }
    }
}

impl StandIns<'_> {
    pub fn glosses(&self, run: Words) -> &Glosses {
        self.glosses.get(&run).unwrap_or(&self.none)
    }

    /// All that `run` may stand for, in order.
    pub fn pieces(&self, run: Words) -> Vec<Letters> {
        let (shelf, glosses) = (&self.phrasebook.short_words, self.glosses(run));
        let closest =
            self.closeness.get(&run).map(|own| own.closest(0..shelf.letters.len(), CLOSEST));
        let mut all = Vec::from_iter(
            glosses.letters().chain(closest.into_iter().flatten().map(|row| shelf.letters[row])),
        );
        all.sort_unstable();
        all.dedup();
        all
    }

    /// Whether `run` may be shown to give `letters`. What heads a setter's list is meant
    /// innocently, as ASS is for a fool.
    pub fn is_polite(&self, run: Words, letters: Letters) -> bool {
        self.glosses(run).get(letters).is_head() || self.phrasebook.glossary.is_polite(letters)
    }

    /// The evidence that `run`, which is spelled as `own`, stands for `letters`.
    pub fn amounts(
        &self,
        run: Words,
        own: Letters,
        letters: Letters,
    ) -> impl Iterator<Item = Amount> {
        let (shelf, glosses) = (&self.phrasebook.short_words, self.glosses(run));
        let row = shelf.find(letters).next();
        let closeness = self.closeness.get(&run).zip(row).map(|(all, row)| all.of(row));
        let [score, share] = closeness.unwrap_or_default();
        let shared = own.iter().zip(letters.iter()).take_while(|(a, b)| a == b).count();
        let is_echo =
            shared >= SHORTEST_ECHO || shared > 2 && shared == own.len().min(letters.len());
        let amounts = [
            (Piece, 1.0),
            (PieceScore, score),
            (PieceShare, share),
            (PieceCommonness, row.map_or(0.0, |row| shelf.zipf(row) - LEAST_ZIPF)),
            (PieceLetters, letters.len() as f32 - 3.0),
            (PieceOfOneLetter, f32::from(letters.len() == 1)),
            (PieceWords, run.count() as f32 - 1.0),
            (PieceUntied, f32::from(!glosses.get(letters).is_direct())),
            (PieceUnscored, f32::from(closeness.is_none())),
            (PieceOfSlightWord, f32::from(run.count() == 1 && !self.closeness.contains_key(&run))),
            (PieceEcho, f32::from(is_echo)),
        ];
        amounts.into_iter().chain(glosses.amounts(letters, OF_PIECE))
    }

    pub fn is_word(&self, letters: Letters) -> bool {
        let Phrasebook { glossary, short_words } = self.phrasebook;
        letters.len() <= 2
            || short_words.find(letters).next().is_some()
            || glossary.is_familiar(&letters.to_vec())
    }

    /// If `letters` are a short word, its closeness to the closest of some `words`.
    pub fn closeness(&self, words: Words, letters: Letters) -> Option<f32> {
        let row = self.phrasebook.short_words.find(letters).next()?;
        let each = words.iter().filter_map(|at| self.closeness.get(&Words::one(at)));
        each.map(|own| own.of(row)[0]).reduce(f32::max)
    }
}
