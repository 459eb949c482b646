//! The shuffles, one file each.

pub(crate) mod bias;
mod choice;
mod fisher_yates;
mod naive;
mod riffle;
mod sattolo;

pub use choice::{Passes, Shuffle};
pub(crate) use fisher_yates::fisher_yates_from;
