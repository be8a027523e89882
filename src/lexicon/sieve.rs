//! Picking the anagrams of a few words out of a list as it is read.

use crate::{
    error::Result,
    letters::{Folding, Sums, sort_all},
    table::{Index, Lines},
};

pub struct Sieve {
    folding: Folding,
    wanted: Lines,
    index: Index,
    sums: Sums,
    suspects: Lines,
    keys: Lines,
}

impl Sieve {
    pub fn new(words: &Lines, folding: Folding) -> Sieve {
        let (mut wanted, suspects, keys) = Default::default();
        sort_all(folding, words, &mut wanted);
        Sieve {
            folding,
            index: Index::of(&wanted),
            sums: Sums::of(&wanted),
            wanted,
            suspects,
            keys,
        }
    }

    pub fn sift(&mut self, words: &Lines, kept: &mut Lines) -> Result {
        self.suspects.clear();
        match self.folding.is_plain_on_ascii() {
            true => self.sums.sift(words, &mut self.suspects),
            false => self.suspects.append(words)?,
        }
        self.keys.clear();
        sort_all(self.folding, &self.suspects, &mut self.keys);
        for (at, hash) in self.keys.hashes().enumerate() {
            if self.index.candidates(hash).any(|row| self.wanted.is_equal(row, &self.keys, at)) {
                kept.push_line_of(&self.suspects, at);
            }
        }
        kept.check_room(0)
    }
}
