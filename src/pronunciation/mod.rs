//! Phones, pronouncing dictionaries, and the ways to say a text.

mod dictionary;
mod entry;
mod file;
mod guess;
mod index;
pub mod phone;
mod pronouncer;
mod text;

pub use dictionary::{Headword, PronouncingDictionary};
pub use file::read_pronunciations;
pub use index::{Hit, SoundIndex};
pub use pronouncer::Pronouncer;
pub use text::{MOST_LISTED, PronouncedText, Pronunciation};
