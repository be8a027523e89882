//! Meaning, from WordNet: parts of speech, word forms, kinds, parts, synonyms, antonyms and
//! definitions; how close two meanings are; and facts about names.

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
mod wordnet;

pub use closeness::{Clue, Meanings, Pool, Profiles};
pub use definitions::Definitions;
pub use exceptions::Exceptions;
pub use facts::{Fact, Facts};
pub use forms::Forms;
pub use kinds::{Kind, Sense};
pub use part_of_speech::PartOfSpeech;
pub use senses::{Link, Relation};
pub use wordnet::WordNet;
