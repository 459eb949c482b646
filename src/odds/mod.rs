//! The exact odds of each hand, and what luck can make of them.

mod luck;
mod table;

pub use luck::Luck;
pub use table::{CategoryOdds, OddsTable, Sample};
