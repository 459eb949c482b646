//! A file or a stream that a user names, opened only when its turn comes.

use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, BufRead, BufReader, ErrorKind, Read};
use std::path::{Path, PathBuf};

use super::Lines;
use super::cancellable::Cancellable;
use super::encoding::Source;
use crate::error::{Error, Result};
use crate::text::phrase::{grouped, printable};

/// Somewhere to read text from.
pub struct Input {
    name: String,
    origin: Origin,
}

pub(super) enum Origin {
    File(PathBuf),
    Stream(Source),
}

impl Input {
    /// A file, which is opened when it is read.
    pub fn file(path: &Path) -> Self {
        let name = printable(&path.to_string_lossy()).into_owned();
        Self { name, origin: Origin::File(path.to_owned()) }
    }

    /// Any other source, with a name for messages.
    pub fn stream(name: &str, source: impl Read + Send + 'static) -> Self {
        Self { name: printable(name).into_owned(), origin: Origin::Stream(Box::new(source)) }
    }

    /// Standard input.
    pub fn stdin() -> Self {
        Self::stream("standard input", io::stdin())
    }

    /// A command-line argument: a file, or `-` for standard input.
    pub fn from_argument(path: &Path) -> Self {
        if path == Path::new("-") { Self::stdin() } else { Self::file(path) }
    }

    /// What messages and reports call it. It holds no control characters.
    pub(crate) fn name(&self) -> &str {
        &self.name
    }

    /// Its size in bytes, unless it is a stream. A missing file or a folder is refused without opening it.
    pub(crate) fn size(&self) -> Result<Option<u64>> {
        let Origin::File(path) = &self.origin else { return Ok(None) };
        let facts = fs::metadata(path).map_err(|cause| unreadable(&self.name, &cause))?;
        if facts.is_dir() {
            return Err(Error::system(
                format_args!("{} is a folder", self.name),
                "name a file in it",
            ));
        }
        Ok(facts.is_file().then_some(facts.len()))
    }

    /// A hash of a file's size and first `bytes`, by which a copy of it is known. A stream has none.
    pub(super) fn digest(&self, bytes: u64) -> Option<u64> {
        let (Origin::File(path), Ok(Some(size))) = (&self.origin, self.size()) else { return None };
        let mut hasher = DefaultHasher::new();
        // Very short files may be alike by chance.
        (size, fs::canonicalize(path).ok().filter(|_| size < 64)).hash(&mut hasher);
        let mut file = BufReader::new(File::open(path).ok()?.take(bytes));
        while let chunk @ [_, ..] = file.fill_buf().ok()? {
            hasher.write(chunk);
            let length = chunk.len();
            file.consume(length);
        }
        Some(hasher.finish())
    }

    /// Opens it. This waits for the first line, which tells the encoding.
    pub(crate) fn lines(self) -> Result<Lines> {
        self.size()?;
        let source = self.origin.open().map_err(|cause| unreadable(&self.name, &cause))?;
        Lines::new(self.name, source)
    }

    /// Makes a stream fail once `is_cancelled`, however long its writer keeps silent. It fails rather
    /// than ends, so that a line that was cut off is never read as a whole one.
    pub fn cancellable(self, is_cancelled: impl Fn() -> bool + Send + 'static) -> Result<Self> {
        if self.size()?.is_some() {
            return Ok(self);
        }
        Ok(Self::stream(&self.name, Cancellable::new(self.origin, is_cancelled)))
    }
}

impl Origin {
    pub(super) fn open(self) -> io::Result<Source> {
        match self {
            Self::File(path) => Ok(Box::new(File::open(path)?)),
            Self::Stream(source) => Ok(source),
        }
    }
}

/// A path for a message: whole, in quotes and on one line.
pub(crate) fn quoted_path(path: &Path) -> String {
    format!("'{}'", printable(&path.to_string_lossy()))
}

pub(super) fn unreadable(name: &str, cause: &io::Error) -> Error {
    if let Some(own) = cause.get_ref().and_then(|inner| inner.downcast_ref::<Error>()) {
        return own.clone();
    }
    match cause.kind() {
        ErrorKind::NotFound => {
            Error::system(format_args!("there is no file {name}"), "check the name and the folder")
        }
        _ => Error::system(
            format_args!("cannot read {name} ({cause})"),
            "check that it is a file that you may read",
        ),
    }
}

/// The whole of a text file of at most `max_bytes`, with `\n` after every line and no byte-order mark.
///
/// Every error names the file.
pub(crate) fn read_small_file(path: &Path, max_bytes: u64) -> Result<String> {
    let mut lines = Input::file(path).lines()?;
    let mut text = Vec::new();
    while let Some(piece) = lines.next_piece()? {
        text.extend_from_slice(piece.bytes);
        text.extend(piece.ends_line.then_some(b'\n'));
        if lines.bytes_taken() > max_bytes {
            return Err(Error::input(
                format_args!("{} is over the limit of {} bytes", lines.name(), grouped(max_bytes)),
                "check that it is the right file",
            ));
        }
    }
    Ok(String::from_utf8_lossy(&text).into_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_small_file_is_read_whole_or_refused_by_name() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("order.txt");
        let refusal = |path: &Path, limit| read_small_file(path, limit).unwrap_err().to_string();
        assert!(refusal(&path, 9).starts_with("there is no file"));
        assert!(refusal(folder.path(), 9).contains("is a folder"));

        fs::write(&path, "\u{feff}As\r\nKd").unwrap();
        assert_eq!(read_small_file(&path, 9).unwrap(), "As\nKd\n");
        assert!(refusal(&path, 5).contains("order.txt is over the limit of 5 bytes"));

        let long = "♠".repeat(crate::input::LONGEST_LINE) + "\n";
        fs::write(&path, &long).unwrap();
        assert!(read_small_file(&path, 1 << 30).unwrap() == long);
    }
}
