//! Sounds: pronouncing dictionaries, tests on pronunciations, and finding words by them.

mod automaton;
mod dictionary;
mod entry;
mod file;
mod filter;
mod find;
mod guess;
mod index;
mod label;
mod pattern;
mod phone;
mod pronounce;
mod utterance;

pub use dictionary::Pronunciations;
pub use file::read_pronunciations;
pub use filter::{Filter, Likeness, Relation};
pub use find::{FindKind, Finder};
pub use label::LabelKind;
pub use pattern::Pattern;
pub use pronounce::Pronouncer;
pub use utterance::Utterance;

use crate::{data, table::Stored};

impl Pronunciations {
    pub fn builtin() -> Pronunciations {
        Pronunciations::load(data::PRONUNCIATIONS)
    }
}
