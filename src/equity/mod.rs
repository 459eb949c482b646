//! Each player's share of the pot.

mod range;

pub use range::{Combo, Holding, Range, StartingHand};
