//! Meaning: parts of speech, word forms, parts, synonyms, antonyms and definitions from WordNet;
//! kinds; how close two meanings are; and facts about names.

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
mod wordnet;

pub use closeness::{Amount, Clue, KnownPhrases, Meanings, Pool, Profiles, Weights};
pub use definitions::Definitions;
pub use exceptions::Exceptions;
pub use facts::{Fact, Facts};
pub use forms::Forms;
pub use kinds::{Kind, Kinds, SharedKind, WrittenKinds};
pub use part_of_speech::PartOfSpeech;
pub use senses::{Link, Relation};
pub use taxonomy::Sense;
pub use wordnet::WordNet;
