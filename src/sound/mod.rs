//! Sounds: tests on pronunciations, labels for them, and finding words by them.

mod automaton;
mod filter;
mod find;
mod label;
mod pattern;
mod query;

pub use filter::{Filter, Likeness, Relation};
pub use find::{FindKind, Finder};
pub use label::LabelKind;
pub use pattern::Pattern;
pub use query::{Headwords, Report, SoundQuery, Unknown};
