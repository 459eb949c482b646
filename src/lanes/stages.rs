//! The kernel cut short after each stage, for the benchmarks.

use std::hint::black_box;

use super::block::Lanes;
use super::supply::{Supply, Words, with_words};
use super::vector::{Job, Vector};
use super::{Dealer, Kernel, LANES};
use crate::poker::Tally;
use crate::random::Block;

/// How far the kernel goes. Each stage includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Makes the random words.
    Generate,
    /// Turns the words into swaps.
    Draw,
    /// Traces the dealt cards.
    Deal,
    /// Classifies and counts the hands: the whole job.
    Classify,
}

/// Works through the first `rounds` of a block as far as `stage`.
pub(crate) fn run(dealer: &Dealer, kernel: Kernel, stage: Stage, block: Block, rounds: u32) {
    if stage == Stage::Classify {
        let mut tally = Tally::new(dealer.seating);
        dealer.count(kernel, block, 0..rounds, &mut tally);
        black_box(tally);
    } else {
        // As many batches as the whole job takes, on average.
        let live: f64 = dealer
            .pairings
            .iter()
            .map(|pairing| 1.0 - f64::from(pairing.surplus()) / 65536.0)
            .product();
        let batches = (f64::from(rounds) / live) as usize / LANES + 1;
        kernel.run(CutShort { dealer, stage, block, batches });
    }
}

struct CutShort<'a> {
    dealer: &'a Dealer,
    stage: Stage,
    block: Block,
    batches: usize,
}

impl Job for CutShort<'_> {
    type Output = ();

    #[inline(always)]
    fn run<V: Vector>(self) {
        let mut lanes = Lanes::<V>::new(self.dealer, self.block);
        let rows = 2 * self.dealer.pairings.len();
        let mut supply = Supply::new(self.dealer.generator, self.dealer.seed, self.block, rows);
        for _ in 0..self.batches * LANES / V::WIDTH {
            if self.stage == Stage::Generate {
                with_words!(supply, V, |words| for _ in 0..rows {
                    black_box::<V>(words.next());
                });
                continue;
            }
            black_box(lanes.draw());
            if self.stage == Stage::Deal {
                black_box(lanes.deal());
            }
        }
        black_box(&lanes);
    }
}
