//! Hooks for this project's benchmarks and fuzzers. They are no part of the API, and change freely.

#[cfg(feature = "cli")]
pub use crate::audit::{log_properties, stream_log};
use crate::engine::{Experiment, Rounds};
pub use crate::lanes::stages::Stage;
use crate::lanes::{Dealer, Kernel, Stretch, stages};
use crate::random::{Block, Seed};

/// The names of the kernels that this CPU can run, fastest first.
pub fn kernels() -> Vec<&'static str> {
    Kernel::available().map(Kernel::name).collect()
}

/// Runs the named kernel as far as `stage`, on this thread, over whole blocks of an experiment that
/// runs in the lanes. Returns how many hands those blocks hold.
pub fn run_kernel(experiment: &Experiment, kernel: &str, stage: Stage, blocks: u64) -> u64 {
    assert!(experiment.runs_in_lanes());
    let (kernel, seed) = (kernel.parse().unwrap(), Seed::new(experiment.seed()).unwrap());
    let dealer =
        Dealer::new(experiment.seating(), experiment.generator(), seed, *experiment.deck_order());
    let whole = |block| Stretch { block: Block(block), rounds: 0..Rounds::BLOCK as u32 };
    stages::run(&dealer, kernel, stage, &mut (0..blocks).map(whole));
    Rounds(blocks * Rounds::BLOCK).hands(experiment.seating())
}
