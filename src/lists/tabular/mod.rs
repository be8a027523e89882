//! Lists in columns.

mod columns;
mod cut;
mod draft;
mod header;
mod picker;
mod reader;
mod verdict;

pub(super) use self::verdict::{recognise, with_named_columns};
pub use self::{
    columns::{Column, Columns},
    picker::Picker,
};
