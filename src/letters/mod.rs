//! What counts as the same letter, and the keys that follow from it.
//!
//! All text here is UTF-8: the reader sees to that.

mod anagram;
mod caseless_scripts;
mod codes;
mod digraphs;
mod fold;
mod full_rules;
mod keys;
mod language;
mod memo;
mod phrase;
mod scrabble;
mod sort;
mod split;
mod sums;
#[cfg(vectors)]
mod vector;

pub use anagram::{are_anagrams, letter_sum, letter_sums};
pub use codes::{Code, CodeTable};
pub use fold::Folding;
pub use full_rules::ordinary_form;
pub use keys::{KeyKind, reverse};
pub use language::Language;
pub use phrase::{around_word, with_word};
pub use sort::{sort_all, sort_folded};
pub use split::{
    Spelling, count, count_distinct, has_apostrophe, has_letter, is_lower_case, is_mark, letters,
    phrase_words, tally,
};
pub use sums::Sums;
