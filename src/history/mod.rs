//! Tests on a player's hands.
