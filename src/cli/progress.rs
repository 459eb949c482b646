//! A progress bar for long work, on a terminal only.

use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressState, ProgressStyle};

use crate::text::phrase::roughly;

/// Work that ends sooner than this shows no bar at all.
const PATIENCE: Duration = Duration::from_millis(400);

/// Cleared from the screen when it is dropped.
pub(super) struct Progress {
    /// indicatif hides it when standard error is no terminal.
    bar: ProgressBar,
    started: Instant,
    /// What an earlier sitting did. The bar leaves it out, as it is no part of the rate.
    earlier: u64,
}

impl Progress {
    /// Counts `things`, such as "hands", from `earlier` up to `total` if that is known.
    pub(super) fn new(things: &'static str, earlier: u64, total: Option<u64>) -> Self {
        let template = match total {
            Some(_) => "{wide_bar} {done}, {rate}, {eta} left ",
            None => "{spinner} {done}, {rate}",
        };
        let style = ProgressStyle::with_template(template)
            .expect("the templates are well formed")
            .with_key("done", move |state: &ProgressState, out: &mut dyn std::fmt::Write| {
                let _ = write!(out, "{} {things}", roughly((earlier + state.pos()) as f64));
            })
            .with_key("rate", |state: &ProgressState, out: &mut dyn std::fmt::Write| {
                let _ = write!(out, "{} a second", roughly(state.per_sec()));
            });
        let bar =
            total.map_or_else(ProgressBar::no_length, |total| ProgressBar::new(total - earlier));
        let bar = bar.with_style(style).with_finish(ProgressFinish::AndClear);

        Self { bar, started: Instant::now(), earlier }
    }

    pub(super) fn set(&self, done: u64) {
        if self.started.elapsed() >= PATIENCE {
            self.bar.set_position(done - self.earlier);
        }
    }

    /// Prints a note without tearing the bar.
    pub(super) fn note(&self, remark: impl std::fmt::Display) {
        self.bar.suspend(|| super::note(remark));
    }
}
