//! Phones, pronouncing dictionaries, and the ways to say a text.

pub mod arpabet;
mod dictionary;
mod file;
mod guess;
mod index;
mod inventory;
mod ipa;
mod light_ending;
mod numerals;
mod pronouncer;
mod speller;
mod text;

pub use dictionary::{Corrections, Headword, PronouncingDictionary};
pub use file::read_pronunciations;
pub use index::{BuiltinSounds, Extent, Hit, Shape, SoundIndex};
pub use inventory::{Inventory, Named};
pub use pronouncer::{Guessing, Pronouncer};
pub use speller::Speller;
pub use text::{MOST_LISTED, PronouncedText, Pronunciation};

/// A byte, so that a pronunciation is a string, which arenas can hold and regular expressions can
/// match. An [`Inventory`] says what it stands for.
pub type Phone = u8;
