//! How likely a word or a phrase is: as English, or by a list's own counts.
//!
//! A cost is a negated logarithm of a probability, as a whole number, so that sums are the same on
//! every CPU. docs/design.md describes the model.

mod babble;
mod choices;
mod graph;
mod letter_ngrams;
mod likelihood;
mod onward;
mod pairs;
mod phrases;
mod scale;
mod triples;
mod vocabulary;

pub use graph::{Edge, WordGraph};
pub use letter_ngrams::LetterNgrams;
pub use likelihood::{Likelihood, Piece, fame_cost};
pub use pairs::Pairs;
pub use phrases::Phrases;
pub use scale::Scale;
pub use triples::Triples;
pub use vocabulary::{Vocabulary, Zipf, warn_if_foreign};

/// Lower is likelier.
pub type Cost = i64;

/// The cost of being ten times less likely. It is fine enough to tell counts in the millions apart.
pub const TENFOLD: Cost = 1_000_000_000;

/// The cost of what cannot be. A few of them add up without overflow.
const NEVER: Cost = Cost::MAX / 8;
