//! The report of `equity`.
