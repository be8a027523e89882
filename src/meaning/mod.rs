//! Meaning, from WordNet: parts of speech, word forms, kinds, parts, synonyms and antonyms.

mod antonyms;
mod exceptions;
mod forms;
mod function_words;
mod kinds;
mod readings;
mod senses;
mod spelling;
mod wordnet;

pub use forms::Forms;
pub use kinds::{Kind, Sense};
pub use senses::{Link, PartOfSpeech, Relation};
pub use wordnet::WordNet;
