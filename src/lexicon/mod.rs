//! Dictionaries: their entries, the weights of those, and their indexes.

mod allowed;
mod anagrams;
pub mod builtin;
mod entries;
mod feed;
mod keys;
mod letter_sets;
mod list_name;
mod lookup;
mod saved;
mod sieve;
mod spec;
mod spellings;
mod storage;
mod words;

pub use allowed::Allowed;
pub use anagrams::Anagrams;
pub use entries::{Entries, Weights, WordId};
pub use feed::EntryFeed;
pub use letter_sets::{LetterSets, Wanted, letter_set};
pub use list_name::ListName;
pub use lookup::LookupBuffers;
pub use saved::{KEYSTROKES, LETTERS, SavedKeys, UNINDEXED};
pub use spec::DictionarySpec;
pub use storage::StoredWords;
pub use words::{Lexicon, START};
