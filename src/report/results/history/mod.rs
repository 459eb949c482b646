//! The report of `history`.
