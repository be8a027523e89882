//! Patterns with variables, across words and lists.

mod bindings;
mod bounds;
mod class;
mod join;
mod matcher;
mod parse;
mod plan;
mod query;
mod search;
mod sieve;
mod syntax;

pub use query::{Selection, TermSearch};
pub use syntax::Pattern;
