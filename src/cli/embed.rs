//! What the Python package borrows from the command, so that the two take the same values.

use std::path::PathBuf;

use super::{Failure, output};
use crate::error::Result;
use crate::report::Report;
use crate::simulation::parse_amount;

pub use super::compare::seeds;

/// Reads a count of `things` such as `2.5M`.
pub fn amount(text: &str, things: &str) -> Result<u64> {
    parse_amount(text, things)
}

/// Writes a file as `-o` does: in the format of its ending, and whole or not at all.
pub fn save(report: &Report, path: PathBuf, view: Option<&str>, decimal_comma: bool) -> Result<()> {
    let args = output::Args::of_file(path, view, decimal_comma);
    match args.prepare(&output::ViewSpec::of(report))?.write_files(report) {
        Err(Failure::Error(error)) => Err(error),
        _ => Ok(()),
    }
}
