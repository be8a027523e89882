//! Boards of letters, as in Boggle and word searches, and the words that can be traced on them.

mod board;
mod query;
mod trace;

pub use board::{Board, append_pasted_row};
pub use query::{GridQuery, Report};
pub use trace::Rules;
