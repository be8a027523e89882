//! Phones, pronouncing dictionaries, and the ways to say a text.

pub mod arpabet;
mod dictionary;
mod file;
mod graph;
mod guess;
mod guessing;
mod index;
mod inventory;
mod ipa;
mod light_ending;
mod numerals;
mod pronouncer;
mod saved;
mod speller;
mod text;

pub use dictionary::{Headword, PronouncingDictionary};
pub use file::read_pronunciations;
pub use graph::{Node, PhoneGraph};
pub use guessing::Guessing;
pub use index::{BuiltinSounds, Ending, Extent, Hit, SoundIndex};
pub use inventory::{Inventory, Named};
pub use pronouncer::Pronouncer;
pub use saved::WordSounds;
pub use speller::Speller;
pub use text::{MOST_LISTED, PronouncedText, Pronunciation};

/// A byte, so that a pronunciation is a string, which arenas can hold and regular expressions can
/// match. An [`Inventory`] says what it stands for.
pub type Phone = u8;

/// For each place, the phones that may stand there, without their stress.
pub type Shape = Vec<Vec<Phone>>;
