//! From an experiment to a tally: blocks of rounds on every core, in runs that can stop, resume,
//! be cut into shards and be joined again, always to the same counts.

mod blocks;
#[cfg(test)]
mod calibration;
mod convergence;
mod coverage;
mod experiment;
mod hands;
mod merge;
mod run;
mod shard;
mod simulate;
#[cfg(test)]
mod tests;

pub(crate) use convergence::milestones;
pub(crate) use coverage::{Coverage, Span};
pub use experiment::{DeckMode, Experiment, ExperimentBuilder};
pub(crate) use hands::{Hands, Rounds, parse_amount};
pub(crate) use merge::Merger;
pub(crate) use run::{Outcome, Run};
pub(crate) use shard::Shard;
