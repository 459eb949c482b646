//! Users' files: text in, checked values out.

mod cancellable;
mod colours;
mod counts;
mod deck_order;
pub mod decks;
mod encoding;
pub mod histories;
mod lines;
mod ranges;
mod simulations;
mod source;

pub use deck_order::deck_order;
pub(crate) use lines::{LONGEST_LINE, Line, Lines};
#[cfg(feature = "cli")]
pub(crate) use ranges::{file_named, sides};
pub use ranges::{players, range};
pub use source::Input;
pub(crate) use source::{quoted_path, read_small_file};
