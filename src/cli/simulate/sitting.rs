//! One sitting of a run: deals in short slices, and between them shows progress, saves and heeds signals.

use std::time::{Duration, Instant};

use super::checkpoint::Checkpoint;
use crate::cli::interrupt::Interrupt;
use crate::cli::progress::Progress;
use crate::cli::stored::{Simulation, Timing};
use crate::cli::{Exit, note};
use crate::engine::{DeckMode, Run, milestones};
use crate::error::Result;
use crate::lanes::Kernel;
use crate::poker::Tally;
use crate::stats::Alpha;
use crate::text::phrase::counted;

/// Short enough to stop promptly, and long enough that threads seldom wait for each other.
const SLICE: Duration = Duration::from_millis(200);

pub(super) struct Sitting {
    pub(super) run: Run,
    pub(super) pool: rayon::ThreadPool,
    pub(super) kernel: Kernel,
    pub(super) alpha: Alpha,
    /// Spent on dealing, earlier sittings included.
    pub(super) seconds: f64,
    pub(super) checkpoint: Option<Checkpoint>,
}

pub(super) struct Ending {
    pub(super) simulation: Simulation,
    /// The tally at each milestone, if they were kept.
    pub(super) history: Vec<Tally>,
    pub(super) exit: Exit,
    /// How the last checkpoint went. Its failure must not keep the counts from being reported.
    pub(super) saved: Result<()>,
}

impl Sitting {
    pub(super) fn deal(mut self, keeps_history: bool, interrupt: &Interrupt) -> Ending {
        let progress =
            Progress::new("hands", self.run.tally().hands(), Some(self.run.hands_in_all()));
        let target = self.run.target();
        let mut history = Vec::new();
        for stop in milestones(target).filter(|&stop| keeps_history || stop == target) {
            while self.run.reached() < stop && interrupt.exit().is_none() {
                self.save_if_due(&progress);
                let started = Instant::now();
                let due = self.checkpoint.as_ref().map(Checkpoint::due);
                let deadline = due.map_or(started + SLICE, |due| due.min(started + SLICE));
                self.pool.install(|| self.run.advance(self.kernel, stop, Some(deadline)));
                self.seconds += started.elapsed().as_secs_f64();
                progress.set(self.run.tally().hands());
            }
            if keeps_history && self.run.tally().hands() > history.last().map_or(0, Tally::hands) {
                history.push(self.run.tally().clone());
            }
        }
        drop(progress);

        let simulation = self.simulation();
        let saved =
            self.checkpoint.as_mut().map_or(Ok(()), |checkpoint| checkpoint.save(&simulation));
        let exit = interrupt.exit().filter(|_| self.run.reached() < target);
        if exit.is_some() {
            let resumable = self.checkpoint.is_some() && saved.is_ok();
            let next =
                if resumable { "the same command resumes it" } else { "the report is incomplete" };
            note(format_args!(
                "stopped after {}; {next}",
                counted(self.run.tally().hands(), "hand")
            ));
        }
        Ending { simulation, history, exit: exit.unwrap_or(Exit::Done), saved }
    }

    fn save_if_due(&mut self, progress: &Progress) {
        let simulation = self
            .checkpoint
            .as_ref()
            .filter(|file| file.due() <= Instant::now())
            .map(|_| self.simulation());
        if let (Some(checkpoint), Some(simulation)) = (&mut self.checkpoint, simulation) {
            let was_failing = checkpoint.is_failing();
            if let (Err(error), false) = (checkpoint.save(&simulation), was_failing) {
                progress.note(format_args!(
                    "{error}. The run goes on, and the last good checkpoint stays"
                ));
            }
        }
    }

    fn simulation(&self) -> Simulation {
        let outcome = self.run.outcome();
        let serial = outcome.experiment.deck_mode() == DeckMode::Carried;
        let timing = Timing {
            seconds: self.seconds,
            threads: Some(if serial { 1 } else { self.pool.current_num_threads() }),
            kernel: outcome.experiment.runs_in_lanes().then(|| self.kernel.name().to_owned()),
        };
        Simulation { outcome, alpha: self.alpha, timing }
    }
}
