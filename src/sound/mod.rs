//! Sounds: tests on pronunciations, labels for them, and finding words by them.

mod alike;
mod automaton;
mod distance;
mod expression;
mod features;
mod filter;
mod find;
mod label;
mod lattice;
mod pattern;
mod query;
mod replacement;
mod results;
mod runs;
mod shapes;

pub use filter::{Filter, Likeness, Relation};
pub use find::{FindKind, Finder, Wanted};
pub use label::LabelKind;
pub use pattern::{Pattern, Patterns};
pub use query::{Headwords, Report, Searches, SoundQuery, Unknown};
pub use replacement::Replacement;
