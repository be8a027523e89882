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

pub use classes::SortedClasses;
pub use grouping::Classes;
pub use rack::{Rules, Tiles};
pub use solver::{Answers, Query, Solver};
