//! Every other shuffle of a fresh deck, on 64 rounds side by side.
//!
//! These shuffles draw from one stream a block, round after round. So a batch is 64 rounds in a row, and
//! its draws are laid out with a row for each step of the shuffle and a lane for each round:
//!
//! ```text
//! for each batch of 64 rounds:
//!     stretches or transposed   make the draws, from xoshiro or from any other generator
//!     trace                     follow each dealt place back through the shuffle
//!     five or seven             classify each seat's hand into byte counters
//! ```
//!
//! Its plain twin is [`Shuffle::apply`], which `Experiment::decks` calls.

mod stretches;
#[cfg(test)]
mod tests;
mod trace;
mod transposed;

use stretches::Stretches;
use transposed::Transposed;

use super::BlockRange;
use super::block::{count_hands, only};
use super::counters::Counters;
use super::deal::{codes_by_height, heights, trace};
use crate::cards::DECK_SIZE;
use crate::poker::Tally;
use crate::random::{Block, Source};
use crate::shuffle::Shuffle;
use crate::simd::{Job, Jump, Kernel, LANES, Mask, Row, Translation, Vector};
use crate::simulation::Experiment;

/// A shuffle of the whole of a fresh deck, for one experiment.
pub(crate) struct ShuffleDealer {
    experiment: Experiment,
    codes: Option<Translation>,
    /// The bounds of one pass's draws.
    bounds: Vec<u32>,
    /// How many draws a round takes, but for those made again.
    steps: usize,
    jump: Jump,
}

impl ShuffleDealer {
    pub(crate) fn new(experiment: Experiment) -> Self {
        let steps = experiment.shuffle.draws(DECK_SIZE) as usize;
        Self {
            experiment,
            codes: codes_by_height(&experiment.deck_order),
            bounds: experiment.shuffle.bounds(DECK_SIZE as u32),
            steps,
            jump: Stretches::jump(steps),
        }
    }

    /// Adds the rounds of these `ranges` to `tally`.
    pub(crate) fn count(
        &self,
        kernel: Kernel,
        ranges: &mut dyn Iterator<Item = BlockRange>,
        tally: &mut Tally,
    ) {
        kernel.run(CountRanges { dealer: self, ranges, tally });
    }

    #[inline(always)]
    fn draws<V: Vector>(&self, block: Block) -> Draws<'_> {
        match self.experiment.source(block, 0) {
            Source::Xoshiro(words) => {
                Draws::Stretches(Stretches::new(words.0, &self.bounds, self.steps, self.jump))
            }
            source => Draws::Transposed(Transposed::new::<V>(source, &self.bounds, self.steps)),
        }
    }
}

/// One block's draws.
#[expect(clippy::large_enum_variant, reason = "there is one a thread")]
enum Draws<'a> {
    Stretches(Stretches<'a>),
    Transposed(Transposed),
}

struct CountRanges<'a> {
    dealer: &'a ShuffleDealer,
    ranges: &'a mut dyn Iterator<Item = BlockRange>,
    tally: &'a mut Tally,
}

impl Job for CountRanges<'_> {
    type Output = ();

    #[inline(always)]
    fn run<V: Vector>(self) {
        let Self { dealer, ranges, tally } = self;
        let Experiment { seating, shuffle, .. } = dealer.experiment;
        let mut counters = Counters::<V>::new(seating);
        let mut rows = vec![Row::ZERO; dealer.steps];
        let (heights, count) = (heights::<V>(), seating.cards_dealt());
        let (mut swaps, mut cards) = (heights, heights);
        for BlockRange { block, rounds } in ranges {
            let mut draws = dealer.draws::<V>(block);
            for first in (0..rounds.end).step_by(V::WIDTH) {
                let (at, end) = (first as usize % LANES, first + V::WIDTH as u32);
                match &mut draws {
                    _ if at > 0 => {}
                    Draws::Stretches(draws) => draws.fill::<V>(&mut rows),
                    Draws::Transposed(draws) => draws.fill::<V>(&mut rows),
                }
                if end <= rounds.start {
                    continue;
                }
                match shuffle {
                    Shuffle::FisherYates | Shuffle::Sattolo => {
                        let nearest = &heights[usize::from(shuffle == Shuffle::Sattolo)..];
                        for ((swap, row), nearest) in
                            swaps[..count].iter_mut().zip(&rows).zip(nearest)
                        {
                            *swap = nearest.sub(V::load(&row.0[at..]));
                        }
                        trace(&swaps, &heights, count, &mut cards);
                    }
                    Shuffle::Naive(_) => trace::naive(&rows, at, &mut cards[..count]),
                    Shuffle::Riffle(_) => trace::riffle(&rows, at, &mut cards[..count]),
                }
                if let Some(codes) = &dealer.codes {
                    for card in &mut cards[..count] {
                        *card = card.translate(codes);
                    }
                }
                let mut live = heights[0].equals(heights[0]);
                if first < rounds.start || end > rounds.end {
                    live = only::<V>(live, first, &rounds);
                }
                count_hands(seating.game(), &cards[..count], live, &mut counters.seats);
                counters.counted(live.lanes(), tally);
            }
        }
        counters.empty_into(tally);
    }
}
