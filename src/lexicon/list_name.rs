//! What stands on a command line where a list belongs.

use std::path::Path;

use super::builtin::Builtin;
use crate::{error::Result, stream::Source};

#[derive(Clone)]
pub enum ListName {
    Builtin(&'static Builtin),
    File(Source),
}

impl ListName {
    /// `@name` is a built-in list, unless there is a file of that name.
    pub fn new(path: &Path) -> Result<ListName> {
        match path.to_str().filter(|text| text.starts_with('@')) {
            Some(name) if !name.contains('/') && path.symlink_metadata().is_err() => {
                Builtin::named(name).map(ListName::Builtin)
            }
            _ => Ok(ListName::File(Source::operand(path))),
        }
    }

    pub fn all(paths: &[impl AsRef<Path>]) -> Result<Vec<ListName>> {
        paths.iter().map(|path| ListName::new(path.as_ref())).collect()
    }

    pub fn is(&self, builtin: &Builtin) -> bool {
        matches!(self, ListName::Builtin(list) if list.name == builtin.name)
    }

    pub fn is_stdin(&self) -> bool {
        matches!(self, ListName::File(Source::Stdin))
    }

    pub fn is_file(&self) -> bool {
        matches!(self, ListName::File(_))
    }
}
