//! Reads the hand histories of poker sites.
