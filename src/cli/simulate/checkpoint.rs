//! The file that a run saves itself in.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::lock::Lock;
use crate::cli::hand_table;
use crate::cli::output::{check_writable, replace_file, shown};
use crate::cli::stored::Simulation;
use crate::error::{Error, Result};
use crate::report::json_bytes;
use crate::text::phrase::quoted;

/// A checkpoint file that no other process is using.
pub(super) struct Checkpoint {
    path: PathBuf,
    every: Duration,
    due: Instant,
    failing: bool,
    _lock: Lock,
}

impl Checkpoint {
    /// Claims the file, and reads the run in it if it exists. The first save is due at once, so that
    /// even a run that is killed straight away has kept its seed.
    pub(super) fn open(path: &Path, every: Duration) -> Result<(Self, Option<Simulation>)> {
        check_writable(path)?;
        if path.exists() && !path.is_file() {
            let cause =
                format_args!("{} is a device or a pipe, which cannot be read back", shown(path));
            return Err(Error::new(cause, "name a file for the checkpoint"));
        }
        let lock = Lock::take(path)?;
        let earlier = path.exists().then(|| Simulation::read(path)).transpose()?;
        Ok((
            Self { path: path.to_owned(), every, due: Instant::now(), failing: false, _lock: lock },
            earlier,
        ))
    }

    pub(super) fn due(&self) -> Instant {
        self.due
    }

    /// Whether the last save failed.
    pub(super) fn is_failing(&self) -> bool {
        self.failing
    }

    /// Replaces the file whole, or leaves it as it was.
    pub(super) fn save(&mut self, simulation: &Simulation) -> Result<()> {
        let saved = replace_file(&self.path, &json_bytes(&hand_table::document(simulation)));
        (self.due, self.failing) = (Instant::now() + self.every, saved.is_err());
        saved
    }
}

/// Reads `--checkpoint-every`.
pub(super) fn interval(text: &str) -> Result<Duration> {
    const LONGEST: f64 = 1e7;
    match text.trim().parse() {
        Ok(seconds) if seconds > 0.0 && seconds <= LONGEST => Ok(Duration::from_secs_f64(seconds)),
        _ => Err(Error::new(
            format_args!("cannot save every {} seconds", quoted(text)),
            "give a number above 0 and up to 10^7, such as 30 or 0.5",
        )),
    }
}
