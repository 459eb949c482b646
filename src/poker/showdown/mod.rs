//! The full evaluator: which of the 7,462 kinds of five-card hand a set of cards makes.
//!
//! `class` has the rules. `tables` applies them once to every hand, on first use, so that ranking a
//! [`CardSet`] is seven look-ups and no search.

mod card_set;
mod class;
mod key;
mod ranked;
mod strength;
mod tables;
#[cfg(test)]
mod tests;

pub use card_set::CardSet;
pub(crate) use class::{Class, Ranks};
pub use ranked::{HandResult, RankedHand, Showdown, ShownHand};
pub use strength::Strength;
