//! The likeliest runs of entries that match a term, for `wordmatch --words`, or any other machine.

mod automaton;
mod cuts;
mod finder;
mod prefixes;
mod regex_machine;
mod search;
mod term_machine;
mod walk;
mod words;

pub use automaton::{BREAK, Machine, Outlook};
pub use finder::RunFinder;
pub use prefixes::Prefixes;
pub use search::RunSearch;
pub use words::Words;
