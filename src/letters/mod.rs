//! What counts as the same letter, and the keys that follow from it.
//!
//! All text here is UTF-8: the reader sees to that.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod fold;
mod keys;
mod language;
mod sort;
mod split;
mod sums;

pub use fold::{Folding, ordinary_form};
pub use keys::{KeyKind, reverse};
pub use language::Language;
pub use sort::{sort_all, sort_folded};
pub use split::{Spelling, around_word, count, has_letter, is_mark, letters, phrase_words, tally};
pub use sums::Sums;
