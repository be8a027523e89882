//! Choosing words by shape, commonness and meaning, and ranking and sampling what is chosen.

mod feeds;
mod figure;
mod linker;
mod lister;
mod rank;
mod sample;
mod selector;
mod shape;
mod sources;
mod word_regex;
mod word_tests;

pub use feeds::{EntryBatches, ListBatches};
pub use figure::{Figure, FigureKind};
pub use linker::{Linker, Sought};
pub use lister::Lister;
pub use rank::{Measure, Ranker};
pub use sample::Sampled;
pub use selector::Selector;
pub use shape::Shape;
pub use sources::{Additions, builtin_words, entries_of_kind};
pub use word_regex::WordRegex;
pub use word_tests::{Membership, Standing, WordTests, require_scores};
