//! `wordedit --decipher`: breaking a simple substitution cipher that shows its word breaks.

mod beam;
mod cryptogram;
mod query;
mod shapes;

pub use query::{Decipherer, KnownLetters};
