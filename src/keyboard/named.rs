//! The layout that a command line names.

use std::path::Path;

use super::{
    file::read_layout,
    layout::{Layout, SHORT_NAMES, builtin_layouts},
};
use crate::{
    error::{Result, bail, quoted},
    stream::{Encoding, Reader, Source},
    suggest::suggestions,
};

/// The built-in layout of that name, or else the one in that file.
pub fn open_layout(name: &Path, encoding: Option<Encoding>) -> Result<Layout> {
    let text = name.to_string_lossy();
    if let Some(layout) = Layout::builtin(&text) {
        return Ok(layout);
    }
    if name.exists() || text.contains(['/', '.']) {
        return read_layout(Reader::open(&Source::File(name.to_owned()), encoding)?);
    }
    let names = builtin_layouts().map(|(name, _)| name).chain(SHORT_NAMES);
    let near = suggestions(&text, names);
    bail!("no layout or file is named {}{near}; --layouts lists them", quoted(&*text))
}
