//! Dictionaries: the built-in list, lists from files, and looking words up in either.

mod builtin;
mod choice;
pub mod list;
mod words;

pub use builtin::names;
pub use choice::{Choice, Origin};
pub use words::{Entries, Keys, Lexicon, LookupBuffers, Weights, WordId};
