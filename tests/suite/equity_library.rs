//! Equities, through the public API.
