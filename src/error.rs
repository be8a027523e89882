//! The one error type. Every error ends as one line on stderr, so it is little more than text.

use std::{fmt, io, mem};

pub type Result<T = ()> = std::result::Result<T, Error>;

#[derive(Debug)]
pub struct Error(Kind);

#[derive(Debug)]
enum Kind {
    /// Nobody wants more output. Not a failure, but it unwinds like one.
    Unwanted,
    /// A search has what it was asked for. Whoever started it catches this.
    Enough,
    Failure(Box<Failure>),
}

#[derive(Debug)]
struct Failure {
    text: String,
    /// Whether it says where it happened, or needs no place.
    is_placed: bool,
    is_limit: bool,
}

impl Error {
    pub const UNWANTED: Error = Error(Kind::Unwanted);
    pub const ENOUGH: Error = Error(Kind::Enough);

    pub fn new(cause: impl fmt::Display) -> Error {
        Error::failure(cause.to_string(), false, false)
    }

    /// An error that no one record caused, and so takes no place.
    pub fn general(cause: impl fmt::Display) -> Error {
        Error::failure(cause.to_string(), true, false)
    }

    /// A line has passed a limit. That costs only the line, and the run goes on.
    pub fn limit(cause: impl fmt::Display) -> Error {
        Error::failure(cause.to_string(), false, true)
    }

    #[cold]
    fn failure(text: String, is_placed: bool, is_limit: bool) -> Error {
        Error(Kind::Failure(Box::new(Failure { text, is_placed, is_limit })))
    }

    pub fn reading(error: &io::Error) -> Error {
        Error::new(describe(error))
    }

    pub fn writing(error: &io::Error) -> Error {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Error::UNWANTED,
            _ => Error::general(format_args!("cannot write the output: {}", describe(error))),
        }
    }

    /// Says where it happened, unless the error already does.
    pub fn at(mut self, place: impl fmt::Display) -> Error {
        if let Kind::Failure(failure) = &mut self.0
            && !mem::replace(&mut failure.is_placed, true)
        {
            failure.text = format!("{place}: {}", failure.text);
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

    pub fn is_unwanted(&self) -> bool {
        matches!(self.0, Kind::Unwanted)
    }

    pub fn is_limit(&self) -> bool {
        matches!(&self.0, Kind::Failure(failure) if failure.is_limit)
    }
}

/// Whether a search ended early with [`Error::ENOUGH`].
#[inline]
pub fn had_enough(outcome: Result) -> Result<bool> {
    match outcome {
        Err(Error(Kind::Enough)) => Ok(true),
        other => other.map(|()| false),
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Kind::Unwanted | Kind::Enough => f.write_str("no more results are wanted"),
            Kind::Failure(failure) => f.write_str(&failure.text),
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

/// The same for [`Error::limit`].
macro_rules! refuse {
    ($($cause:tt)*) => {
        return Err($crate::error::Error::limit(format_args!($($cause)*)))
    };
}
pub(crate) use refuse;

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
