//! The one error type. Every error ends as one line on stderr, so it is little more than text.

use std::{fmt, io};

pub type Result<T = ()> = std::result::Result<T, Error>;

#[derive(Debug)]
pub struct Error(Box<Kind>);

#[derive(Debug)]
enum Kind {
    /// Whoever read our output has gone. Not a failure, but it unwinds like one.
    ClosedPipe,
    /// A cause that does not yet say where it happened.
    Unplaced(String),
    Complete(String),
}

impl Error {
    pub fn new(cause: impl fmt::Display) -> Error {
        Error(Box::new(Kind::Unplaced(cause.to_string())))
    }

    /// An error that no one record caused, and so takes no place.
    pub fn general(cause: impl fmt::Display) -> Error {
        Error(Box::new(Kind::Complete(cause.to_string())))
    }

    pub fn reading(error: &io::Error) -> Error {
        Error::new(describe(error))
    }

    pub fn writing(error: &io::Error) -> Error {
        Error(Box::new(match error.kind() {
            io::ErrorKind::BrokenPipe => Kind::ClosedPipe,
            _ => Kind::Complete(format!("cannot write the output: {}", describe(error))),
        }))
    }

    /// Says where it happened, unless the error already does.
    pub fn at(mut self, place: impl fmt::Display) -> Error {
        if let Kind::Unplaced(cause) = &*self.0 {
            *self.0 = Kind::Complete(format!("{place}: {cause}"));
        }
        self
    }

    /// Says where in a file it happened, and leaves the file to be named.
    pub fn after(self, place: impl fmt::Display) -> Error {
        Error::new(format_args!("{place}: {self}"))
    }

    pub fn at_line(self, file: &str, line: u64) -> Error {
        self.at(format_args!("{file}: line {line}"))
    }

    pub fn is_closed_pipe(&self) -> bool {
        matches!(*self.0, Kind::ClosedPipe)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &*self.0 {
            Kind::ClosedPipe => f.write_str("the output was closed"),
            Kind::Unplaced(text) | Kind::Complete(text) => f.write_str(text),
        }
    }
}

impl std::error::Error for Error {}

/// Returns an error with a formatted cause.
macro_rules! bail {
    ($($cause:tt)*) => {
        return Err($crate::error::Error::new(format_args!($($cause)*)))
    };
}
pub(crate) use bail;

/// A user's text for a message: in quotes, and cut short if it would fill the screen.
pub fn quoted(text: impl AsRef<[u8]>) -> String {
    const MOST_CHARACTERS: usize = 60;
    let text = String::from_utf8_lossy(text.as_ref());
    match text.char_indices().nth(MOST_CHARACTERS) {
        Some((cut, _)) => format!("'{}...'", &text[..cut]),
        None => format!("'{text}'"),
    }
}

/// The system's words, without the "(os error 2)" that Rust adds.
fn describe(error: &io::Error) -> String {
    let mut text = error.to_string();
    text.truncate(text.find(" (os error").unwrap_or(text.len()));
    text
}
