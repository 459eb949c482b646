//! The sampled method: random deals and boards, 64 at a time, in blocks that any thread can play.
//!
//! ```text
//! for each batch of a block:
//!     dealer           give the ranges their hands, one deal a lane
//!     batch            draw the other cards in lanes, around those
//!     holdem, omaha    work out every hand's strength, and from those the winners
//!     counts           tally them
//! ```
//!
//! The lanes are written once over [`Vector`](crate::simd::Vector). `plain` plays the same trials one at a
//! time, with the plain evaluator.

mod alias;
mod batch;
mod block;
mod counts;
mod dealer;
mod holdem;
mod layout;
mod omaha;
#[cfg(test)]
mod plain;
mod strength;

use std::ops::ControlFlow;

use rayon::prelude::*;

use self::block::PlayBlock;
use self::dealer::Dealer;
use self::layout::Layout;
use super::spot::Table;
use super::tally::Tally;
use crate::error::Result;
use crate::progress::{Monitor, Progress};
use crate::random::{Block, Seed};
use crate::simd::Kernel;

/// The trials in a block. Each block has random streams of its own.
const BLOCK: u64 = 1 << 16;

/// When to stop.
#[derive(Clone, Copy, Debug)]
pub(super) enum Goal {
    Trials(u64),
    /// When no player's standard error is more than this.
    StdError(f64),
}

/// A table, made ready to be sampled.
pub(super) struct Sampler {
    layout: Layout,
    dealer: Dealer,
    seed: Seed,
    breakdown: bool,
}

impl Sampler {
    pub(super) fn new(table: &Table, seed: Seed, breakdown: bool) -> Result<Self> {
        let layout = Layout::new(table);
        let dealer = Dealer::new(&table.ranges(), &layout.deck)?;
        Ok(Self { layout, dealer, seed, breakdown })
    }

    /// Samples on the current rayon pool, unless the monitor cancels.
    ///
    /// The goal is looked at only after rounds whose lengths follow from the trials before them, so the
    /// number of threads cannot change where the run ends.
    pub(super) fn run(
        &self,
        goal: Goal,
        kernel: Kernel,
        monitor: &mut dyn Monitor,
    ) -> Option<Tally> {
        let mut tally = Tally::new(self.layout.holes.len(), self.breakdown);
        while let Some(Round { end, total }) = Round::next(goal, &tally) {
            while tally.showdowns < end {
                self.play_wave(end, kernel, &mut tally);
                let progress = Progress { done: tally.showdowns, total, unit: "trials" };
                if let ControlFlow::Break(()) = monitor(progress) {
                    return None;
                }
            }
        }
        Some(tally)
    }

    /// Plays as many of the blocks before trial `end` as take a fraction of a second.
    fn play_wave(&self, end: u64, kernel: Kernel, tally: &mut Tally) {
        let is_quick = self.dealer.has_independent_trials()
            && !self.layout.rules.is_omaha()
            && !self.breakdown;
        let length = rayon::current_num_threads() * if is_quick { 32 } else { 4 };
        let blocks: Vec<u64> =
            (tally.showdowns / BLOCK..end.div_ceil(BLOCK)).take(length).collect();
        let play = |block: u64| {
            let trials = BLOCK.min(end - block * BLOCK);
            kernel.run(PlayBlock { sampler: self, block: Block(block), trials })
        };
        let tallies: Vec<Tally> = blocks.into_par_iter().map(play).collect();
        tallies.iter().for_each(|more| tally.merge(more));
    }
}

/// The trials up to the next look at the goal.
struct Round {
    end: u64,
    /// How many trials the whole run seems to need.
    total: Option<u64>,
}

impl Round {
    /// `None` once the goal is met.
    fn next(goal: Goal, tally: &Tally) -> Option<Self> {
        let done = tally.showdowns;
        match goal {
            Goal::Trials(trials) => {
                (done < trials).then_some(Self { end: trials, total: Some(trials) })
            }
            Goal::StdError(_) if done == 0 => Some(Self { end: BLOCK, total: None }),
            Goal::StdError(wanted) => {
                let worst =
                    tally.players.iter().map(|player| player.all.std_error()).fold(0.0, f64::max);
                let needed = ((worst / wanted) * (worst / wanted) * done as f64) as u64;
                // An early guess is rough, so it is made again before the run has grown much.
                let end = needed.clamp(done + 1, 16 * done).next_multiple_of(BLOCK);
                (worst > wanted).then_some(Self { end, total: Some(needed.max(end)) })
            }
        }
    }
}
