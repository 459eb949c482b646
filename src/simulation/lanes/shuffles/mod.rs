//! Every other shuffle of a fresh deck, with a round in each lane.
//!
//! These shuffles draw from one stream a block, round after round, and that stream is fixed. The work is
//! to make its draws as a vector for each step of the shuffle, and then to deal from them:
//!
//! ```text
//! for each vector of rounds:
//!     stretches or transposed   make the draws
//!     trace                     follow each dealt place back through the shuffle
//!     five or seven             classify each seat's hand into byte counters
//! ```
//!
//! The plain twin is [`Experiment::count_in_turn`].

mod c_rand;
mod stretches;
mod table;
#[cfg(test)]
mod tests;
mod trace;
mod transposed;
mod xoshiro;

use c_rand::{GlibcStretches, MsvcStretches};
use xoshiro::XoshiroStretches;

use super::BlockRange;
use crate::poker::Tally;
use crate::random::Generator;
use crate::simd::{Job, Kernel, Vector};
use crate::simulation::Experiment;

/// Adds the rounds of these `ranges` to `tally`. Each shuffles the whole of a fresh deck.
pub(crate) fn count_whole_shuffles(
    experiment: &Experiment,
    kernel: Kernel,
    ranges: &mut dyn Iterator<Item = BlockRange>,
    tally: &mut Tally,
) {
    kernel.run(CountRanges { experiment, ranges, tally });
}

struct CountRanges<'a> {
    experiment: &'a Experiment,
    ranges: &'a mut dyn Iterator<Item = BlockRange>,
    tally: &'a mut Tally,
}

impl Job for CountRanges<'_> {
    type Output = ();

    #[inline(always)]
    fn run<V: Vector>(self) {
        let Self { experiment, ranges, tally } = self;
        let (bounds, draws) = (experiment.shuffle.bounds(), stretches::draws(experiment.shuffle));
        let stretches: &mut dyn stretches::Stretches<V> = match experiment.generator {
            Generator::Xoshiro => &mut XoshiroStretches::new(&bounds, draws),
            Generator::GlibcRand => &mut GlibcStretches::new(&bounds, draws),
            Generator::MsvcRand => &mut MsvcStretches::new(&bounds, draws),
            Generator::Mt19937 | Generator::ChaCha => {
                return transposed::count::<V>(experiment, ranges, tally);
            }
        };
        stretches::count(experiment, stretches, ranges, tally);
    }
}
