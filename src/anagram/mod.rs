//! Anagrams: classes of the input, and the words and phrases that a rack of tiles makes.

mod best;
mod class;
mod copies;
mod grouping;
mod groups;
mod hands;
mod items;
mod options;
mod phrase;
mod piles;
mod plan;
mod playable;
mod rack;
mod sets;
mod solver;
mod sorted;
mod sparse_map;
mod tiles;

pub use grouping::Classes;
pub use options::SearchOptions;
pub use piles::{Counted, Dealer};
pub use solver::Solver;
pub use sorted::{KeyedWords, SortedClasses};
pub use tiles::{Rules, Tiles};
