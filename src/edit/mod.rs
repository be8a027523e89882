//! Letter edits: parsing them, applying them in a row, and looking up what comes out.

mod apply;
mod best_split;
mod chain;
mod costs;
mod decipher;
mod decode;
mod editor;
mod gaps;
mod groups;
mod ladder;
mod layout;
mod neighbours;
mod position;
mod prose;
mod recipe;
mod rotate;
mod scrambles;
mod shuffle;
mod split;
mod step;
mod strangers;

pub use best_split::ANY_NUMBER;
pub use decipher::{Decipherer, KnownLetters};
pub use decode::Decoder;
pub use editor::Editor;
pub use ladder::Ladder;
pub use recipe::Recipe;
pub use shuffle::Shuffler;
pub use step::{Step, StepKind};
