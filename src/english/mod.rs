//! How likely a word or a phrase is: as English, or by a list's own counts.
//!
//! A cost is a negated logarithm of a probability, as a whole number, so that sums are the same on
//! every CPU. docs/design.md describes the model.

mod likelihood;
mod pairs;
mod scale;
mod vocabulary;

pub use likelihood::{Likelihood, Piece, fame_cost};
pub use pairs::Pairs;
pub use scale::Scale;
pub use vocabulary::{Vocabulary, Zipf, warn_if_foreign};

/// Lower is likelier.
pub type Cost = i64;

/// The cost of being ten times less likely. It is fine enough to tell counts in the millions apart.
pub const TENFOLD: Cost = 1_000_000_000;
