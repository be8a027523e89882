//! Input and output: decoding files into lines, lines into records or rows, and writing text.

mod batch;
mod decode;
mod fields;
mod held;
mod input;
pub mod json;
pub mod messages;
mod numbered_lines;
mod output;
mod portions;
mod reader;
mod record;
mod row;
mod sheet;
mod source;

pub use batch::{Batch, Feed, Rows};
pub use decode::{ByteStream, Encoding, encoding_named};
pub use fields::{FieldList, Fields, without_score};
pub use held::{Held, Replay};
pub use input::Input;
pub use output::Output;
pub use portions::{Portion, Portions};
pub use reader::{Block, LONGEST_LINE, LONGEST_LIST, Reader, check_text, trim};
pub use record::Record;
pub use row::{LONGEST_ROW, Row, RowReader, Separator, unquoted};
pub use sheet::{HEAD_LINES, Sheet, content, is_blank, is_comment, is_rule};
pub use source::Source;
