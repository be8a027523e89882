//! Cryptic clues: the query of `wordclue`. `docs/design.md` describes the method.

mod candidates;
mod chart;
mod definitions;
mod device;
mod evidence;
mod explanation;
mod fodder;
mod glosses;
mod indicators;
mod letters;
mod parts;
mod pieces;
mod query;
mod readings;
mod search;
mod shelf;
mod solver;
mod sounds;
mod stand_ins;
mod surface;

pub use evidence::{Amount, Evidence, Weights};
pub use query::Cryptic;
pub use solver::CrypticSolver;
