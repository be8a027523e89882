//! Input and output: decoding files into lines, lines into records, and writing results.

pub mod csv;
mod fields;
mod input;
pub mod messages;
mod output;
mod reader;
mod source;
mod transcode;

pub use fields::{FieldList, Fields, without_score};
pub use input::{Batch, Held, Input, Record};
pub use output::Output;
pub use reader::{Block, Reader, trim};
pub use source::Source;
pub use transcode::{Encoding, encoding_named};
