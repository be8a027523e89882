//! Dictionaries: their entries, the weights of those, and their indexes.

mod allowed;
mod alphabet;
mod anagrams;
pub mod builtin;
mod entries;
mod feed;
mod letter_sets;
mod list_name;
mod lookup;
mod offensive;
mod sieve;
mod spec;
mod unions;
mod words;

pub use allowed::Allowed;
pub use entries::{Entries, Weights, WordId};
pub use feed::{EntryBatches, EntryFeed};
pub use letter_sets::{LetterSets, Wanted, letter_set};
pub use list_name::ListName;
pub use lookup::LookupBuffers;
pub use offensive::Offensive;
pub use spec::{DictionarySpec, Screen};
pub use words::{Lexicon, START};
