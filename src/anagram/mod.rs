//! Anagrams: classes of the input, and the words and phrases that a rack of tiles makes.

mod classes;
mod dictionary;
mod grouping;
mod index;
mod loose;
mod packed;
mod phrase;
mod rack;
mod sieve;
mod solver;

pub use classes::{Class, SortedClasses};
pub use grouping::for_each_class;
pub use rack::{Rules, Tiles};
pub use solver::{Answers, Query, Solver};
