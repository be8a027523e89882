//! The answers of cryptic crosswords, and what setters write for them.

use hashbrown::HashMap;

use crate::{
    letters::Folding,
    table::{Cell, Index, Lines, Lists, Stored, hash, stored},
};

/// An answer's later clues count as the last of these.
const PLACES: usize = 128;

/// A row of `terms`.
pub type Term = usize;

pub struct Thesaurus {
    /// Answers and clues alike, of which no two fold to the same.
    terms: Lines,
    by_letters: Index,
    /// For each term: its clues, the most typical first; and the answers that it is a clue for, as
    /// answer times `PLACES` plus its place there.
    clues: Lists,
    answers: Lists,
}
stored!(Thesaurus { terms, by_letters, clues, answers });

/// The lines of `head: item; item`, which the files of `src/data/written/cryptic` are made of.
pub fn listed(text: &str) -> impl Iterator<Item = (&str, impl Iterator<Item = &str>)> {
    text.lines().filter(|line| !line.is_empty() && !line.starts_with('#')).map(|line| {
        let (head, items) = line.split_once(": ").unwrap_or_else(|| panic!("no list: {line}"));
        (head, items.split("; "))
    })
}

impl Thesaurus {
    /// Of words and phrases.
    pub fn synonyms() -> Thesaurus {
        Thesaurus::load(image!("setters-synonyms"))
    }

    /// Of abbreviations, foreign words and the like.
    pub fn stock() -> Thesaurus {
        Thesaurus::load(image!("setters-stock"))
    }

    /// For the build script.
    pub fn compile(text: &str) -> Thesaurus {
        let (mut terms, mut numbers) = (Lines::default(), HashMap::new());
        let mut number = |term: &str| {
            *numbers.entry(Folding::STANDARD.fold(term.as_bytes())).or_insert_with(|| {
                terms.push(term.as_bytes());
                terms.len() - 1
            })
        };
        let (mut pairs, mut counts) = (Vec::new(), HashMap::<Term, usize>::new());
        for (answer, clues) in listed(text) {
            let answer = number(answer);
            // An answer may have several lines.
            let count = counts.entry(answer).or_default();
            for clue in clues {
                pairs.push((answer, *count, number(clue)));
                *count += 1;
            }
        }
        let cell = |number: usize| Cell::new(number as u32);
        let clues = pairs.iter().map(|&(answer, _, clue)| (answer, cell(clue)));
        let answers = (pairs.iter())
            .map(|&(answer, place, clue)| (clue, cell(answer * PLACES + place.min(PLACES - 1))));
        Thesaurus {
            by_letters: Index::of(&terms.iter().map(|own| Folding::STANDARD.fold(own)).collect()),
            clues: Lists::dealt(terms.len(), clues),
            answers: Lists::dealt(terms.len(), answers),
            terms,
        }
    }

    pub fn find(&self, key: &[u8]) -> Option<Term> {
        let is_it = |&term: &Term| Folding::STANDARD.fold(self.spelling(term)) == key;
        self.by_letters.candidates(hash(key)).find(is_it)
    }

    pub fn spelling(&self, term: Term) -> &[u8] {
        self.terms.get(term)
    }

    /// The most typical first.
    pub fn clues_for(&self, answer: Term) -> impl ExactSizeIterator<Item = Term> {
        self.clues.get(answer).iter().map(|clue| clue.get() as Term)
    }

    /// Each with the place that `clue` has among its clues.
    pub fn answers_to(&self, clue: Term) -> impl ExactSizeIterator<Item = (Term, usize)> {
        let numbers = self.answers.get(clue).iter().map(|own| own.get() as usize);
        numbers.map(|own| (own / PLACES, own % PLACES))
    }

    /// Both of those. They may repeat.
    pub fn neighbours(&self, term: Term) -> impl Iterator<Item = Term> {
        self.clues_for(term).chain(self.answers_to(term).map(|(answer, _)| answer))
    }
}
