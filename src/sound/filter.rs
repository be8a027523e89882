//! A set of tests that must all hold for the same pronunciation.

use hashbrown::HashSet;

use super::{
    Pattern, Patterns, alike::Model, automaton::Automaton, distance::PhoneCosts,
    lattice::one_pronunciation_passes,
};
use crate::{
    error::{Result, bail},
    letters::Folding,
    pronunciation::{Inventory, MOST_LISTED, Phone, PronouncedText, Pronouncer},
    tuning,
};

/// How a word can resemble a given one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Likeness {
    Rhymes,
    NearRhymes,
    SoundsLike,
    VowelsLike,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relation {
    Rhyme,
    Homophone,
}

pub struct Filter {
    pub(super) tests: Vec<Automaton>,
    folding: Folding,
    /// Folded words that fail, since a word neither rhymes with nor sounds like itself.
    models: Vec<Vec<u8>>,
    /// For each word to rhyme with nearly: the test of a full rhyme, and its rhymes.
    near_rhymes: Vec<(Automaton, Vec<Model>)>,
    needs_stress: bool,
}

impl Filter {
    pub fn new(folding: Folding) -> Filter {
        Filter {
            tests: Vec::new(),
            folding,
            models: Vec::new(),
            near_rhymes: Vec::new(),
            needs_stress: false,
        }
    }

    /// Requires that the pattern matches, or that it does not.
    pub fn add(&mut self, pattern: &Pattern, wants_match: bool, inventory: &Inventory) -> Result {
        self.needs_stress |= pattern.needs_stress;
        self.tests.push(Automaton::new(pattern, wants_match, inventory)?);
        Ok(())
    }

    pub fn require_like(
        &mut self,
        likeness: Likeness,
        word: &str,
        pronouncer: &Pronouncer,
    ) -> Result {
        let mut model = PronouncedText::default();
        if !pronouncer.pronounce(word.as_bytes(), &mut model) {
            bail!("it has no pronunciation; try a word like it");
        }
        if likeness != Likeness::VowelsLike {
            self.models.push(self.folding.fold(word.as_bytes()));
        }
        let (inventory, patterns) = (pronouncer.inventory(), Patterns(pronouncer.inventory()));
        let pattern = match likeness {
            Likeness::Rhymes => patterns.rhymes(&model),
            Likeness::SoundsLike => patterns.sounds_like(&model)?,
            Likeness::VowelsLike => patterns.vowels_like(&model)?,
            Likeness::NearRhymes => {
                let full = patterns.rhymes(&model);
                let rhymes = Model::of_near_rhymes(&model, &PhoneCosts::new(inventory), inventory);
                self.needs_stress |= full.needs_stress;
                self.near_rhymes.push((Automaton::new(&full, true, inventory)?, rhymes));
                return Ok(());
            }
        };
        self.add(&pattern, true, inventory)
    }

    pub fn needs_stress(&self) -> bool {
        self.needs_stress
    }

    pub fn is_empty(&self) -> bool {
        self.tests.is_empty() && self.near_rhymes.is_empty()
    }

    /// Whether `text` passes the tests that are not on one pronunciation.
    #[inline]
    pub fn admits(&self, text: &[u8], pronounced: &PronouncedText, inventory: &Inventory) -> bool {
        let rhymes_nearly = |(full, models): &(Automaton, Vec<Model>)| {
            let endings = pronounced.endings(inventory);
            let is_near = |phones: &Vec<Phone>| {
                let mut rhyme = inventory.all_bare(&phones[inventory.rhyme_start(phones)..]);
                rhyme.reverse();
                models.iter().any(|model| model.is_like(&rhyme))
            };
            endings.iter().any(is_near) && !endings.iter().any(|phones| full.passes(&[phones]))
        };
        (self.models.is_empty() || !self.models.contains(&self.folding.fold(text)))
            && self.near_rhymes.iter().all(rhymes_nearly)
    }

    #[inline]
    pub fn passes_words(&self, words: &[&[Phone]]) -> bool {
        self.tests.iter().all(|test| test.passes(words))
    }

    /// Whether `text`, which sounds like `pronounced`, passes.
    #[inline]
    pub fn passes(
        &self,
        text: &[u8],
        pronounced: &PronouncedText,
        inventory: &Inventory,
    ) -> Result<bool> {
        let sounds_right = match pronounced.word_count() {
            1 if tuning::shortcut() => {
                pronounced.words().flatten().any(|phones| self.passes_words(&[phones]))
            }
            _ => one_pronunciation_passes(&self.tests.iter().collect::<Vec<_>>(), pronounced)?,
        };
        Ok(sounds_right && self.admits(text, pronounced, inventory))
    }

    /// Whether two different words are related. The second must pass in the pronunciation that
    /// relates it, and so must the first if `tests_first`.
    pub fn relates(
        &self,
        relation: Relation,
        texts: [&[u8]; 2],
        [first, second]: &[PronouncedText; 2],
        tests_first: bool,
        inventory: &Inventory,
    ) -> Result<bool> {
        let is_same_word = self.folding.fold(texts[0]) == self.folding.fold(texts[1]);
        if is_same_word
            || !self.admits(texts[1], second, inventory)
            || tests_first && !self.passes(texts[0], first, inventory)?
        {
            return Ok(false);
        }
        // Lists are far quicker to compare than an automaton is to build, and only they can tell
        // in which pronunciation the first passed.
        let can_list = [first, second].iter().all(|text| text.pronunciation_count() <= MOST_LISTED);
        let must_list = tests_first && !self.tests.is_empty();
        if !(can_list && (must_list || tuning::shortcut())) {
            let pattern = match relation {
                Relation::Rhyme => Patterns(inventory).rhymes(first),
                Relation::Homophone => Patterns(inventory).sounds_like(first)?,
            };
            let like_first = Automaton::new(&pattern, true, inventory)?;
            return one_pronunciation_passes(
                &self.tests.iter().chain([&like_first]).collect::<Vec<_>>(),
                second,
            );
        }
        let compared = |phones: &[Phone]| match relation {
            Relation::Rhyme => inventory.rhyme(phones),
            Relation::Homophone => inventory.all_bare(phones),
        };
        let (mut wanted, mut are_related) = (HashSet::new(), false);
        first.for_each_pronunciation(|pronunciation| {
            wanted.extend(
                (!tests_first || self.passes_words(pronunciation.words))
                    .then(|| compared(pronunciation.phones)),
            );
            Ok(())
        })?;
        second.for_each_pronunciation(|pronunciation| {
            are_related |= self.passes_words(pronunciation.words)
                && wanted.contains(&compared(pronunciation.phones));
            Ok(())
        })?;
        Ok(are_related)
    }
}
