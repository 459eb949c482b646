//! The one error type.

use std::fmt;

/// Why a request was refused. It prints as one line: the place, the cause and then the remedy.
///
/// The wording is for people and may improve between releases. Programs should match on the kind.
///
/// ```
/// use pokerodds::{Deck, ErrorKind};
///
/// let error = "As Kd\nAs".parse::<Deck>().unwrap_err();
/// assert_eq!((error.kind(), error.place()), (ErrorKind::Input, Some("line 2")));
/// assert_eq!(error.cause(), "As is repeated");
/// assert_eq!(error.remedy(), "a deck holds each card once");
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Error(Box<Details>);

#[derive(Clone, PartialEq, Eq)]
struct Details {
    kind: ErrorKind,
    cause: String,
    remedy: String,
    place: Option<String>,
}

/// What an [`Error`] lays the blame on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A setting is unknown, out of range or at odds with another.
    Setting,
    /// Cards, or the contents of a file, are wrong or ambiguous.
    Input,
    /// The operating system refused: a file is missing, say, or a disk is full.
    System,
    /// The work was cancelled before it had a result.
    Cancelled,
}

/// The result of anything here that can be refused.
pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

impl Error {
    /// Both halves are asked for, so that no message leaves the reader without a way on.
    pub(crate) fn new(
        kind: ErrorKind,
        cause: impl fmt::Display,
        remedy: impl fmt::Display,
    ) -> Self {
        let (cause, remedy) = (cause.to_string(), remedy.to_string());
        Self(Box::new(Details { kind, cause, remedy, place: None }))
    }

    pub(crate) fn setting(cause: impl fmt::Display, remedy: impl fmt::Display) -> Self {
        Self::new(ErrorKind::Setting, cause, remedy)
    }

    pub(crate) fn input(cause: impl fmt::Display, remedy: impl fmt::Display) -> Self {
        Self::new(ErrorKind::Input, cause, remedy)
    }

    pub(crate) fn system(cause: impl fmt::Display, remedy: impl fmt::Display) -> Self {
        Self::new(ErrorKind::System, cause, remedy)
    }

    /// Says where the error arose. The wider place is given last, and printed first.
    pub(crate) fn at(mut self, place: impl fmt::Display) -> Self {
        let within = self.0.place.map(|within| format!(": {within}")).unwrap_or_default();
        self.0.place = Some(format!("{place}{within}"));
        self
    }

    /// What is to blame.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// What is wrong.
    pub fn cause(&self) -> String {
        spell_settings(&self.0.cause, as_code)
    }

    /// What to do about it.
    pub fn remedy(&self) -> String {
        spell_settings(&self.0.remedy, as_code)
    }

    /// Where it arose, such as a file and a line.
    pub fn place(&self) -> Option<&str> {
        self.0.place.as_deref()
    }

    /// The whole line, with each [`Setting`] spelled as the reader knows it.
    pub(crate) fn message(&self, spell: fn(&str) -> String) -> String {
        let Details { cause, remedy, place, .. } = &*self.0;
        let place = place.as_ref().map(|place| format!("{place}: ")).unwrap_or_default();
        place + &spell_settings(&format!("{cause}; {remedy}"), spell)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message(as_code))
    }
}

impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Error").field(&self.kind()).field(&self.to_string()).finish()
    }
}

impl std::error::Error for Error {}

/// The name of a setting, in an error's cause or remedy. A library user reads `` `skip_columns` ``
/// where the command prints `--skip-columns`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Setting(pub(crate) &'static str);

/// Stands on both sides of a setting's name. Messages escape the control characters in users' text.
const SETTING_MARK: char = '\u{1}';

impl fmt::Display for Setting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{SETTING_MARK}{}{SETTING_MARK}", self.0)
    }
}

fn spell_settings(text: &str, spell: fn(&str) -> String) -> String {
    let pieces = text.split(SETTING_MARK).enumerate();
    pieces.map(|(at, piece)| if at % 2 == 1 { spell(piece) } else { piece.to_owned() }).collect()
}

fn as_code(name: &str) -> String {
    format!("`{name}`")
}
