//! Numbers, names and files as people type, save and read them. Knows nothing of cards.

#[cfg(feature = "cli")]
mod colours;
mod count;
#[cfg(feature = "cli")]
mod encoding;
#[cfg(feature = "cli")]
mod input;
#[cfg(feature = "cli")]
mod lines;
mod names;
pub(crate) mod phrase;

pub(crate) use count::parse_count;
#[cfg(feature = "cli")]
pub(crate) use input::{Input, read_small_file};
#[cfg(feature = "cli")]
pub(crate) use lines::{LONGEST_LINE, Line, Lines};
pub(crate) use names::{Named, spelled_by_name};
