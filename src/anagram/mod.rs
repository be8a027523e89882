//! Anagrams: classes of the input, and the words and phrases that a rack of tiles makes.

mod best;
mod classes;
mod grouping;
mod options;
mod phrase;
mod playable;
mod rack;
mod solver;
mod tiles;

pub use classes::SortedClasses;
pub use grouping::Classes;
pub use options::SearchOptions;
pub use solver::Solver;
pub use tiles::{Rules, Tiles};
