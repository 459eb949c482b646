//! Stored simulations, from files and folders.

use std::path::{Path, PathBuf};

use super::read_small_file;
use crate::error::{Error, Result};
use crate::input::quoted_path;
use crate::simulation::Simulation;

/// Room for a merge of a million shards with a gap after each.
const LARGEST_FILE: u64 = 1 << 27;

impl Simulation {
    /// Opens a checkpoint, a shard's file or any other simulation's JSON. Every error names the file.
    pub fn read(path: &Path) -> Result<Self> {
        let text = read_small_file(path, LARGEST_FILE)?;
        Self::from_json(&text).map_err(|error| error.at(quoted_path(path)))
    }
}

/// The file itself, or a folder's JSON files, of which there must be at least one.
pub fn json_files(path: &Path) -> Result<Vec<PathBuf>> {
    let Ok(entries) = path.read_dir() else { return Ok(vec![path.to_owned()]) };
    let is_json =
        |file: &PathBuf| file.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("json"));
    let mut files = Vec::from_iter(entries.flatten().map(|entry| entry.path()).filter(is_json));
    files.sort();
    if files.is_empty() {
        let cause = format_args!("{} holds no .json files", quoted_path(path));
        return Err(Error::input(cause, "name the shards' files"));
    }
    Ok(files)
}
