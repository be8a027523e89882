//! `wordedit --decode`: from the key that a code gives, back to the likeliest text.

mod key;
mod machine;
mod query;

pub use query::Decoder;
