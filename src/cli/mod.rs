//! What several programs share: options, the runner and its threads, and the printer.

mod completions;
mod criteria;
mod help;
mod options;
mod order;
mod pairs;
mod printer;
mod role;
mod runner;
mod transformer;
mod values;
mod workers;

pub use criteria::CriteriaArgs;
pub use options::{DictionaryArgs, InputArgs, LetterArgs};
pub use order::{OrderArgs, best, count_or_all};
pub use printer::{ListStyle, Printer};
pub use role::{Dictionary, Origin, Request, Roles, select_from};
pub use runner::{Program, run};
pub use transformer::TransformArgs;
pub use values::{ListValue, one_of, parsed, positive, whole, word_counts, word_number};
pub use workers::answer;
