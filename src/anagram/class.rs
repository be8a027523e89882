//! One anagram class.

use crate::{
    letters::Folding,
    table::{Distinct, Lines},
};

/// The words of one class, each spelling once.
pub struct Class {
    folding: Folding,
    min_size: usize,
    spellings: Distinct,
    /// The different folded words, gathered only until there are enough.
    folded: Distinct,
    buffer: Vec<u8>,
}

impl Class {
    /// A class that counts once it has `min_size` different folded words.
    pub fn new(folding: Folding, min_size: usize) -> Class {
        let (spellings, folded, buffer) = Default::default();
        Class { folding, min_size, spellings, folded, buffer }
    }

    #[inline]
    pub fn add(&mut self, word: &[u8]) {
        if self.spellings.insert(word) && self.words().is_none() {
            let folded = self.folding.fold_in(word, &mut self.buffer);
            if !folded.is_empty() {
                self.folded.insert(folded);
            }
        }
    }

    /// The words, if there are enough different ones.
    pub fn words(&self) -> Option<&Lines> {
        (self.folded.lines().len() >= self.min_size).then(|| self.spellings.lines())
    }

    pub fn clear(&mut self) {
        self.spellings.clear();
        self.folded.clear();
    }
}
