//! Keeps a run that has not finished from being written over.

use std::fs;
use std::path::{Path, PathBuf};

use super::file::{destination, replace_file, unwritable};
use crate::cli::note;
use crate::error::Result;
use crate::input::quoted_path;
use crate::simulation::Simulation;

/// If the file is an unfinished run that the `replacement` does not continue, copies it and says so.
pub(super) fn keep_unfinished(path: &Path, replacement: &[u8]) -> Result<()> {
    let old = path.is_file().then(|| Simulation::read(path).ok()).flatten();
    let Some(old) = old.filter(|old| !old.is_complete()) else { return Ok(()) };
    let new = Simulation::from_json(&String::from_utf8_lossy(replacement));
    if new.is_ok_and(|new| new.continues(&old)) {
        return Ok(());
    }
    let read = || Ok((destination(path)?, fs::read(path)?));
    let (file, bytes) = read().map_err(|cause| unwritable(path, &cause))?;
    // It does not end in .json, so that merging its folder leaves it out.
    let name = |copy: u32| file.with_extension(format!("unfinished-{copy}"));
    let copy: PathBuf = (1..).map(name).find(|name| !name.exists()).expect("names without end");
    replace_file(&copy, &bytes)?;
    note(format_args!(
        "{} held an unfinished run, which is kept as {}; --checkpoint resumes it",
        quoted_path(path),
        quoted_path(&copy)
    ));
    Ok(())
}
