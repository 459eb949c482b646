//! Ranges of starting hands.
