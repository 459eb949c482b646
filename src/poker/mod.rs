//! Poker: what a hand is worth, who gets which card, and the exact odds.

mod category;
mod classify;
mod showdown;

pub(crate) use category::ByCategory;
pub use category::Category;
pub(crate) use classify::classify;
pub use showdown::*;
