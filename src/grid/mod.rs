//! Boards of letters, as in Boggle and word searches, and the words that can be traced on them.

mod board;
mod pasted;
mod query;
mod row;
mod trace;

pub use board::Board;
pub use pasted::PastedBoards;
pub use query::{GridQuery, Report};
pub use trace::Rules;
