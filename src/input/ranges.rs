//! Ranges from files.
