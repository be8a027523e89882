//! `wordedit --decipher`: breaking a simple substitution cipher.

mod beam;
mod cryptogram;
mod key;
mod letter_runs;
mod query;
mod shapes;
mod signs;
mod spaced;
mod unspaced;

pub use key::KnownLetters;
pub use query::Decipherer;
