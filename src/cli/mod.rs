//! What the programs share: the runner, common options, and the shapes of their output.

mod answers;
mod listener;
mod lister;
mod options;
mod pairs;
mod print;
mod runner;
mod selection;
mod transformer;
mod values;

pub use answers::AnswerStyle;
pub use listener::{Listener, Report, Unknown};
pub use lister::Lister;
pub use options::{DictionaryArgs, InputArgs, LetterArgs};
pub use print::Printer;
pub use runner::run;
pub use selection::{Chosen, SelectionArgs};
pub use transformer::TransformArgs;
pub use values::{one_of, parsed, positive};
