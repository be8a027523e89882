//! Input and output: decoding files into lines, lines into records, and writing text.

mod batch;
pub mod csv;
mod fields;
mod held;
mod input;
pub mod messages;
mod numbered_lines;
mod output;
mod portions;
mod reader;
mod record;
mod source;
mod transcode;

pub use batch::{Batch, Feed, Rows};
pub use fields::{FieldList, Fields, without_score};
pub use held::{Held, Replay};
pub use input::Input;
pub use output::Output;
pub use portions::{Portion, Portions};
pub use reader::{Block, LONGEST_LINE, LONGEST_LIST, Reader, trim};
pub use record::Record;
pub use source::{ByteStream, Source};
pub use transcode::{Encoding, encoding_named};
