//! Tiles, and the rules that a command line sets for playing them.

use crate::letters::{Folding, count};

/// Folded letters, and blanks.
#[derive(Clone, Debug, Default)]
pub struct Tiles {
    pub letters: Vec<u8>,
    pub blanks: usize,
}

impl Tiles {
    pub fn new(text: &[u8], folding: Folding) -> Tiles {
        let mut tiles = Tiles::default();
        tiles.set(text, folding);
        tiles
    }

    /// False if `text` surely has none.
    pub fn has_blank(text: &[u8]) -> bool {
        memchr::memchr3(b'?', b'_', b'*', text).is_some()
    }

    pub fn set(&mut self, text: &[u8], folding: Folding) {
        self.letters.clear();
        self.blanks = 0;
        let is_blank =
            |&byte: &u8| byte == b'?' || b"_*".contains(&byte) && folding.drops_punctuation();
        for (at, run) in text.split(is_blank).enumerate() {
            folding.append(run, &mut self.letters);
            self.blanks = at;
        }
    }

    pub fn count(&self) -> usize {
        count(&self.letters) + self.blanks
    }

    pub fn is_empty(&self) -> bool {
        self.letters.is_empty() && self.blanks == 0
    }
}

#[derive(Clone, Debug, Default)]
pub struct Rules {
    pub add: Tiles,
    /// Taken from the word before `add` joins it. A blank here is any one letter.
    pub drop: Tiles,
    /// Tiles may be left over.
    pub within: bool,
    /// A tile may be played any number of times.
    pub reuse: bool,
}

impl Rules {
    /// Whether an answer simply has the word's own letters.
    pub fn are_plain(&self) -> bool {
        self.add.is_empty() && self.drop.is_empty() && !self.within && !self.reuse
    }
}
