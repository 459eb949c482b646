//! The file that a run saves itself in.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::lock::Lock;
use crate::cli::output::{check_writable, replace_file};
use crate::cli::progress_bar::ProgressBar;
use crate::error::{Error, Result};
use crate::input::quoted_path;
use crate::simulation::{Session, Simulation};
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
            let cause = format_args!(
                "{} is a device or a pipe, which cannot be read back",
                quoted_path(path)
            );
            return Err(Error::setting(cause, "name a file for the checkpoint"));
        }
        let lock = Lock::take(path)?;
        let earlier = path.exists().then(|| Simulation::read(path)).transpose()?;
        Ok((
            Self { path: path.to_owned(), every, due: Instant::now(), failing: false, _lock: lock },
            earlier,
        ))
    }

    /// Gives the time until the next save is due. A failure is noted once, and stops nothing.
    pub(super) fn save_if_due(&mut self, session: &Session, bar: &ProgressBar) -> Duration {
        let was_failing = self.failing;
        if self.due <= Instant::now()
            && let Err(error) = self.save(&session.simulation())
            && !was_failing
        {
            bar.note(format_args!("{error}. The run goes on, and the last good checkpoint stays"));
        }
        self.due.saturating_duration_since(Instant::now())
    }

    /// Replaces the file whole, or leaves it as it was.
    pub(super) fn save(&mut self, simulation: &Simulation) -> Result<()> {
        let saved = replace_file(&self.path, simulation.to_json().as_bytes());
        (self.due, self.failing) = (Instant::now() + self.every, saved.is_err());
        saved
    }
}

/// Reads `--checkpoint-every`.
pub(super) fn interval(text: &str) -> Result<Duration> {
    const LONGEST: f64 = 1e7;
    match text.trim().parse() {
        Ok(seconds) if seconds > 0.0 && seconds <= LONGEST => Ok(Duration::from_secs_f64(seconds)),
        _ => Err(Error::setting(
            format_args!("cannot save every {} seconds", quoted(text)),
            "give a number above 0 and up to 10^7, such as 30 or 0.5",
        )),
    }
}
