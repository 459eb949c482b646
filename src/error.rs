//! The one error type.

use std::fmt;

/// Why a request was refused: one line that names the cause and then the remedy.
///
/// The wording is for people and may improve between releases.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    message: String,
}

/// The result of anything here that can be refused.
pub(crate) type Result<T> = std::result::Result<T, Error>;

impl Error {
    /// Both halves are asked for, so that no message leaves the reader without a way on.
    pub(crate) fn new(cause: impl fmt::Display, remedy: impl fmt::Display) -> Self {
        Self { message: format!("{cause}; {remedy}") }
    }

    /// Says where the error arose: a file, a line or an option.
    pub(crate) fn at(self, place: impl fmt::Display) -> Self {
        Self { message: format!("{place}: {}", self.message) }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}
