//! The grammar of ranges.
