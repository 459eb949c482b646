//! The kernel cut short after each stage, for the benchmarks.

use std::hint::black_box;

use super::block::Lanes;
use super::supply::{Words, with_words};
use super::{BlockRange, Dealer};
use crate::poker::Tally;
use crate::simd::Kernel;
use crate::simd::{Job, Vector};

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

/// Works through these ranges, each from the start of its block, as far as `stage`.
pub(crate) fn run(
    dealer: &Dealer,
    kernel: Kernel,
    stage: Stage,
    ranges: &mut dyn Iterator<Item = BlockRange>,
) {
    if stage == Stage::Classify {
        let mut tally = Tally::new(dealer.seating);
        dealer.count(kernel, ranges, &mut tally);
        black_box(tally);
    } else {
        kernel.run(CutShort { dealer, stage, ranges });
    }
}

struct CutShort<'a> {
    dealer: &'a Dealer,
    stage: Stage,
    ranges: &'a mut dyn Iterator<Item = BlockRange>,
}

impl Job for CutShort<'_> {
    type Output = ();

    #[inline(always)]
    fn run<V: Vector>(self) {
        let Self { dealer, stage, ranges } = self;
        let surplus = dealer.pairings.iter().map(|pairing| f64::from(pairing.surplus()) / 65536.0);
        let live: f64 = surplus.map(|share| 1.0 - share).product();
        let mut lanes = Lanes::<V>::new(dealer);
        for BlockRange { block, rounds } in ranges {
            let mut supply = dealer.supply::<V>(block);
            // As many vectors as the whole job takes, on average.
            for _ in 0..=(f64::from(rounds.end) / live) as usize / V::WIDTH {
                if stage == Stage::Generate {
                    with_words!(supply, V, |words| for _ in &dealer.pairings {
                        black_box::<V>(V::or(words.next(), words.next()));
                    });
                    continue;
                }
                black_box(lanes.draw(&mut supply));
                if stage == Stage::Deal {
                    black_box(lanes.deal());
                }
            }
            black_box(&lanes);
        }
    }
}
