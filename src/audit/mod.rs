//! Tests a series of shuffled decks for bias, and says what is wrong.

#[cfg(feature = "cli")]
pub(crate) mod log;
