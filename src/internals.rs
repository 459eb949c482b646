//! Hooks for this project's benchmarks and fuzzers. They are no part of the API, and change freely.

#[cfg(feature = "input")]
pub use crate::input::decks::properties as log_properties;
use crate::random::{Block, Seed};
use crate::simd::Kernel;
pub use crate::simulation::lanes::stages::Stage;
use crate::simulation::lanes::{BlockRange, Dealer, stages};
use crate::simulation::{Experiment, Rounds};

/// Runs a kernel as far as `stage`, on this thread, over whole blocks of Fisher-Yates from a
/// fresh deck. Returns how many hands those blocks hold.
pub fn run_kernel(experiment: &Experiment, kernel: Kernel, stage: Stage, blocks: u64) -> u64 {
    assert!(experiment.is_partial_shuffle());
    let seed = Seed::new(experiment.seed()).unwrap();
    let dealer =
        Dealer::new(experiment.seating(), experiment.generator(), seed, *experiment.deck_order());
    let whole = |block| BlockRange { block: Block(block), rounds: 0..Rounds::BLOCK as u32 };
    stages::run(&dealer, kernel, stage, &mut (0..blocks).map(whole));
    Rounds(blocks * Rounds::BLOCK).hands(experiment.seating())
}
