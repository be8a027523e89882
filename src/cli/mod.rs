//! What several programs share: options, the runner and its threads, and the printer.

mod best;
mod completions;
mod criteria;
mod dictionary;
mod help;
mod listing;
mod options;
mod order;
mod pairs;
mod printer;
mod runner;
mod transformer;
mod values;
mod workers;

pub use best::{ALL, BestArgs, best};
pub use criteria::CriteriaArgs;
pub use dictionary::{Dictionary, Origin};
pub use listing::select_from;
pub use options::{DictionaryArgs, InputArgs, LetterArgs};
pub use order::OrderArgs;
pub use printer::{ListStyle, Printer};
pub use runner::{Program, run};
pub use transformer::TransformArgs;
pub use values::{ListValue, one_of, parsed, positive, whole, word_counts, word_number};
pub use workers::answer;
