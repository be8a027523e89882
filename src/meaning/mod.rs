//! Meaning, from WordNet: parts of speech, kinds, synonyms and antonyms.

mod function_words;
mod kinds;
mod senses;
mod wordnet;

pub use kinds::{Kind, Sense};
pub use senses::{Link, PartOfSpeech, Relation};
pub use wordnet::WordNet;
