//! Meaning: parts of speech, word forms, parts, synonyms, antonyms and definitions from WordNet;
//! kinds; how close two meanings are; facts about names; and the synonyms of crossword setters.

mod antonyms;
mod closeness;
mod definitions;
mod exceptions;
mod facts;
mod forms;
mod function_words;
mod kinds;
mod part_of_speech;
mod readings;
mod senses;
mod spelling;
mod taxonomy;
mod thesaurus;
mod wordnet;

pub use closeness::{Amount, Clue, Evidence, KnownPhrases, Meanings, Pool, Profiles, Weights};
pub use definitions::Definitions;
pub use exceptions::Exceptions;
pub use facts::{Fact, Facts};
pub use forms::{Forms, Inflection};
pub use function_words::is_function_word;
pub use kinds::{Kind, Kinds, SharedKind, WrittenKinds};
pub use part_of_speech::PartOfSpeech;
pub use senses::{Link, Relation};
pub use taxonomy::Sense;
pub use thesaurus::{Term, Thesaurus, listed};
pub use wordnet::WordNet;
