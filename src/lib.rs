//! How often does each poker hand really come up, and is this shuffle fair?

// Each module imports only from those above it.
mod error;

mod text;

mod cards;

mod stats;

mod random;

mod poker;

mod shuffle;

mod lanes;

mod engine;

mod audit;

#[cfg(feature = "cli")]
mod report;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;

#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals;

pub use audit::*;
pub use cards::*;
pub use engine::{DeckMode, Experiment, ExperimentBuilder};
pub use error::Error;
pub use poker::*;
pub use random::{Generator, Random};
pub use shuffle::{Passes, Shuffle};
pub use stats::Alpha;
