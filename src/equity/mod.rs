//! Each player's share of the pot.

mod range;
