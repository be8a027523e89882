//! Guessing games such as Wordle: which words fit the marks so far, and what to guess next.

mod chances;
mod game;
mod marks;
mod next;
mod parts;
mod play;
mod rating;
mod select;

pub use chances::Chances;
pub use marks::Guess;
pub use next::Next;
pub use play::Playing;
pub use select::{Candidates, Report, Selecting};
