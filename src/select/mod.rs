//! Choosing words by shape, commonness and meaning, and ranking and sampling what is chosen.

mod criteria;
mod feeds;
mod label;
mod lister;
mod order;
mod related;
mod sample;
mod selector;
mod shape;
mod sources;

pub use criteria::{Criteria, ListTests, require_scores};
pub use feeds::ListBatches;
pub use label::{Labeller, Statistic};
pub use lister::Lister;
pub use order::Order;
pub use related::{RelatedWords, Relatives};
pub use sample::Sampled;
pub use selector::Selector;
pub use shape::Shape;
pub use sources::{Additions, builtin_words, entries_of_kinds};
