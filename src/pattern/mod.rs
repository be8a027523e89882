//! Patterns with variables, across words and lists.

mod bindings;
mod bounds;
mod capitals;
mod class;
mod join;
mod matcher;
mod parse;
mod plan;
mod runs;
mod search;
mod selection;
mod sieve;
mod syntax;
mod term_lists;
mod term_search;
mod word_regex;

pub use runs::{BREAK, Machine, Outlook, Prefixes, RunFinder, RunSearch, Words};
pub use selection::{EntrySelection, Selection, Test};
pub use syntax::Pattern;
pub use term_lists::TermLists;
pub use term_search::TermSearch;
pub use word_regex::WordRegex;
