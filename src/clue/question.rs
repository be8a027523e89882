//! A clue, with what its closing brackets say about the answer.

use super::enumeration::Enumeration;
use crate::{
    error::Result,
    letters::Folding,
    meaning::{Clue, Meanings},
};

pub struct Question {
    pub(super) clue: Clue,
    enumerations: Vec<Enumeration>,
    pub(super) folding: Folding,
}

impl Question {
    pub fn new(text: &[u8], meanings: &Meanings, folding: Folding) -> Result<Question> {
        Question::with_senses(text, meanings, folding, |_| None)
    }

    /// `senses` may narrow the senses that matter, given the length of an answer.
    pub(super) fn with_senses<'a>(
        mut text: &[u8],
        meanings: &Meanings,
        folding: Folding,
        senses: impl FnOnce(usize) -> Option<&'a [usize]>,
    ) -> Result<Question> {
        let enumerations = Enumeration::split_off(&mut text, folding);
        let senses = enumerations.first().map(Enumeration::length).and_then(senses);
        Ok(Question { clue: Clue::new(text, senses, meanings)?, enumerations, folding })
    }

    /// The number of letters in an answer, if that is given.
    pub(super) fn length(&self) -> Option<usize> {
        self.enumerations.first().map(Enumeration::length)
    }

    #[inline]
    pub(super) fn admits(&self, entry: &[u8], key: &[u8]) -> bool {
        self.enumerations.iter().all(|each| each.admits(entry, key, self.folding))
    }
}
