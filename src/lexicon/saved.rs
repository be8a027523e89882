//! The indexes that the build script saves, and the one decision between loading and building.

use super::builtin::{self, Builtin};
use crate::{
    letters::Folding,
    table::{Image, Packed, Stored},
};

/// An index of the built-in words under one folding.
pub struct SavedIndex {
    pub folding: Folding,
    pub image: Image,
}

/// The folded words, and perhaps their index. Without that, it is made at the first lookup.
pub struct SavedKeys {
    pub folding: Folding,
    pub keys: Image,
    pub index: Option<Image>,
}

/// The words by their letters.
pub static LETTERS: SavedKeys =
    SavedKeys { folding: Folding::STANDARD, keys: LETTER_KEYS, index: Some(image!("by-letters")) };
/// The same, for a program that seldom looks one up.
pub static UNINDEXED: SavedKeys =
    SavedKeys { folding: Folding::STANDARD, keys: LETTER_KEYS, index: None };
static LETTER_KEYS: Image = image!("letters");
/// The words by the keys that type them.
pub static KEYSTROKES: SavedKeys = SavedKeys {
    folding: Folding::CASE_ONLY,
    keys: image!("keystrokes"),
    index: Some(image!("by-keystrokes")),
};

pub static KEYSTROKE_STARTS: SavedIndex =
    SavedIndex { folding: Folding::CASE_ONLY, image: image!("keystroke-starts") };
pub static ANAGRAMS: SavedIndex =
    SavedIndex { folding: Folding::STANDARD, image: image!("anagrams") };
pub static LETTER_SETS: SavedIndex =
    SavedIndex { folding: Folding::STANDARD, image: image!("by-letter-sets") };
pub static TRIE: SavedIndex = SavedIndex { folding: Folding::STANDARD, image: image!("trie") };

/// The entries of `@all` that repeat an earlier one. None is a word, and they are counted without
/// the words, so that they serve for every level.
pub(super) fn repeats() -> Packed {
    Packed::load(image!("repeats"))
}

impl SavedIndex {
    /// The index, if it is one of `list` under `folding`.
    pub(super) fn of<T: Stored>(&self, list: Option<&Builtin>, folding: Folding) -> Option<T> {
        self.is_of(list, folding).then(|| T::load(self.image))
    }

    pub(super) fn is_of(&self, list: Option<&Builtin>, folding: Folding) -> bool {
        list.is_some_and(|list| list.name == builtin::WORDS.name) && self.folding == folding
    }
}
