//! Sounds: tests on pronunciations, labels for them, and finding words by them.

mod automaton;
mod expression;
mod filter;
mod find;
mod label;
mod lattice;
mod near;
mod pattern;
mod query;

pub use filter::{Filter, Likeness, Relation};
pub use find::{FindKind, Finder, Replacement};
pub use label::LabelKind;
pub use pattern::{Pattern, Patterns};
pub use query::{Headwords, Report, SoundQuery, Unknown};
