//! SCOWL's words and names.

use super::{Entries, Keys, Lexicon};
use crate::{data, letters::Folding, table::Stored};

impl Lexicon {
    /// The built-in words, compared by their letters.
    pub fn builtin(folding: Folding) -> Lexicon {
        with_stored_keys(folding, Folding::Standard, data::WORDS_BY_LETTERS)
    }

    /// The built-in words, compared by the keys that type them. It is a function of its own so
    /// that a program links only the index that it uses.
    pub fn builtin_keystrokes(folding: Folding) -> Lexicon {
        with_stored_keys(folding, Folding::CaseOnly, data::WORDS_BY_KEYSTROKES)
    }
}

fn with_stored_keys(wanted: Folding, stored: Folding, keys: &'static [u8]) -> Lexicon {
    let entries = Entries::load(data::WORDS);
    if wanted == stored {
        Lexicon::with_keys(entries, wanted, Keys::load(keys))
    } else {
        Lexicon::new(entries, wanted)
    }
}

/// The proper names, and the words that are written with a capital.
pub fn names() -> Entries {
    Entries::load(data::NAMES)
}
