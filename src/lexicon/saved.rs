//! The indexes that the build script saves, and the one decision between loading and building.

use super::builtin::{self, Builtin};
use crate::{letters::Folding, table::Stored};

/// An index of the built-in words under one folding.
pub struct SavedIndex {
    pub folding: Folding,
    pub image: &'static [u8],
}

/// The words by their letters.
pub static LETTERS: SavedIndex =
    SavedIndex { folding: Folding::STANDARD, image: image!("by-letters") };
/// The words by the keys that type them.
pub static KEYSTROKES: SavedIndex =
    SavedIndex { folding: Folding::CASE_ONLY, image: image!("by-keystrokes") };
pub static ANAGRAMS: SavedIndex =
    SavedIndex { folding: Folding::STANDARD, image: image!("anagrams") };
pub static LETTER_SETS: SavedIndex =
    SavedIndex { folding: Folding::STANDARD, image: image!("by-letter-sets") };

/// The `saved` index if it is one of `list` under `folding`, or else a new one.
pub(super) fn or_build<T: Stored>(
    saved: &SavedIndex,
    list: Option<&Builtin>,
    folding: Folding,
    build: impl FnOnce() -> T,
) -> T {
    let is_of_words = list.is_some_and(|list| list.name == builtin::WORDS.name);
    if is_of_words && saved.folding == folding { T::load(saved.image) } else { build() }
}
