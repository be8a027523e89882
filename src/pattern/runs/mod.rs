//! `wordmatch --words`: the likeliest runs of entries that match a term.

mod automaton;
mod cuts;
mod regex_machine;
mod search;
mod term_machine;
mod walk;
mod words;

pub use search::RunSearch;
