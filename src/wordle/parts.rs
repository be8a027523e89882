//! Words as their *parts*. A part is a letter with all the places that it has in a word.

use hashbrown::HashMap;

use crate::{letters::letters, table::Distinct};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Part {
    /// Its number among the letters that have been met.
    pub letter: usize,
    /// A bit for each.
    pub places: u64,
}

/// A place in [`Parts::all`]. Words of one length share a few hundred parts.
pub type PartId = usize;

#[derive(Default)]
pub struct Parts {
    pub all: Vec<Part>,
    ids: HashMap<Part, PartId>,
    letters: Distinct,
}

impl Parts {
    /// For a folded word of up to 64 letters.
    pub fn of(&mut self, word: &[u8]) -> Vec<PartId> {
        let mut own: Vec<Part> = Vec::new();
        for (place, letter) in letters(word).enumerate() {
            let letter = self.letters.number(letter);
            match own.iter_mut().find(|part| part.letter == letter) {
                Some(part) => part.places |= 1 << place,
                None => own.push(Part { letter, places: 1 << place }),
            }
        }
        let id = |part| {
            *self.ids.entry(part).or_insert_with(|| {
                self.all.push(part);
                self.all.len() - 1
            })
        };
        own.into_iter().map(id).collect()
    }
}
