//! Where bytes come from.

use std::{
    fs::{self, File},
    io::{self, Cursor, IsTerminal},
    path::{Path, PathBuf},
};

use super::{ByteStream, messages};
use crate::error::{Error, Result};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    Stdin,
    File(PathBuf),
    /// The lines of `-e`.
    Arguments(Vec<u8>),
}

impl Source {
    pub fn operand(path: &Path) -> Source {
        if path == Path::new("-") { Source::Stdin } else { Source::File(path.to_owned()) }
    }

    /// The error for a command line on which two readers want standard input.
    pub fn stdin_twice() -> Error {
        Error::new("standard input can be read only once; give the words with -e, or name a file")
    }

    pub fn name(&self) -> String {
        match self {
            Source::Stdin => "standard input".to_owned(),
            Source::File(path) => path.display().to_string(),
            Source::Arguments(_) => "-e".to_owned(),
        }
    }

    /// Such an operand is taken first, since `-q` may stop the run before it would be reported.
    pub fn is_missing(&self) -> bool {
        matches!(self, Source::File(path) if !path.exists())
    }

    /// Whether it can be read twice, and without waiting for anyone.
    pub fn is_regular_file(&self) -> bool {
        // Some systems reopen /dev/stdin and /dev/fd/N at the offset where they stand.
        matches!(self, Source::File(path)
            if !path.starts_with("/dev") && fs::metadata(path).is_ok_and(|file| file.is_file()))
    }

    /// Refuses a file that is also standard output, since a filter would never reach its end.
    pub fn check_is_not_output(&self) -> Result {
        #[cfg(unix)]
        {
            use rustix::fs::{FileType, fstat, stat};
            let own = match self {
                Source::Stdin => fstat(io::stdin()),
                Source::File(path) => stat(path),
                Source::Arguments(_) => return Ok(()),
            };
            if let (Ok(own), Ok(output)) = (own, fstat(io::stdout()))
                && (own.st_dev, own.st_ino) == (output.st_dev, output.st_ino)
                && FileType::from_raw_mode(own.st_mode) == FileType::RegularFile
                && own.st_size > 0
            {
                return Err(Error::new("the input file is also the output").at(self.name()));
            }
        }
        Ok(())
    }

    pub(super) fn open(&self) -> Result<ByteStream> {
        Ok(match self {
            Source::Stdin => {
                if io::stdin().is_terminal() {
                    messages::hint(
                        "reading standard input: waiting for a word on each line, then Ctrl-D",
                    );
                }
                Box::new(io::stdin())
            }
            Source::File(path) => Box::new(File::open(path).map_err(|e| Error::reading(&e))?),
            Source::Arguments(text) => Box::new(Cursor::new(text.clone())),
        })
    }
}
