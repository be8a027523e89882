//! A clue, with what its closing brackets say about the answer.

use super::enumeration::Enumeration;
use crate::{
    error::Result,
    letters::Folding,
    meaning::{Clue, Meanings, Pool},
};

pub struct Question {
    pub(super) clue: Clue,
    enumerations: Vec<Enumeration>,
    pub(super) folding: Folding,
}

impl Question {
    pub fn new(text: &[u8], meanings: &Meanings, folding: Folding) -> Result<Question> {
        Question::with_pool(text, meanings, folding, |_| None)
    }

    /// `pool` may narrow the entries that matter, given the length of an answer.
    pub(super) fn with_pool<'a>(
        mut text: &[u8],
        meanings: &Meanings,
        folding: Folding,
        pool: impl FnOnce(usize) -> Option<&'a Pool>,
    ) -> Result<Question> {
        let enumerations = Enumeration::split_off(&mut text, folding);
        let pool = enumerations.first().map(Enumeration::length).and_then(pool);
        Ok(Question { clue: Clue::new(text, pool, meanings)?, enumerations, folding })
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
