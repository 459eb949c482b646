//! Plays one block of trials from its own random streams, and tallies it.

use rand::SeedableRng;
use rand_xoshiro::Xoshiro256PlusPlus;

use super::Sampler;
use super::batch::{BATCH, Lanes, Played, Words};
use super::counts::{Counts, Trial};
use crate::equity::spot::MAX_PLAYERS;
use crate::equity::tally::{Tally, Winners, set_bits};
use crate::random::{Block, Key};
use crate::simd::{Job, Mask, Vector, XoshiroStreams};

/// The stream of a block that deals the ranges. Those before it fill the lanes.
const DEALER_STREAM: usize = 8;

/// The first `trials` of a block.
pub(super) struct PlayBlock<'a> {
    pub(super) sampler: &'a Sampler,
    pub(super) block: Block,
    pub(super) trials: u64,
}

impl PlayBlock<'_> {
    pub(super) fn dealer_generator(&self) -> Xoshiro256PlusPlus {
        Xoshiro256PlusPlus::from_seed(
            Key::new(self.sampler.seed, self.block, DEALER_STREAM).bytes(),
        )
    }
}

impl Job for PlayBlock<'_> {
    type Output = Tally;

    #[inline(always)]
    fn run<V: Vector>(self) -> Tally {
        let Sampler { layout, dealer, seed, breakdown } = self.sampler;
        let (mut streams, mut rng) =
            (XoshiroStreams::keyed(*seed, self.block), self.dealer_generator());
        let (mut lanes, mut dealt) = (Lanes::<V>::new(layout), dealer.room());
        let mut boards: Vec<Played> =
            (0..dealer.boards_per_deal).map(|_| Played::new(layout, *breakdown)).collect();
        let (mut counts, mut trials) = (Counts::new(self.sampler, self.trials), Vec::new());
        let counts_in_lanes = dealer.has_independent_trials() && !breakdown;
        let mut sole_wins = [V::splat(0); MAX_PLAYERS];
        let sole_wins = &mut sole_wins[..layout.holes.len()];
        while counts.wanted() > 0 {
            dealer.deal(&mut rng, &mut dealt);
            for played in &mut boards {
                for at in (0..BATCH).step_by(V::WIDTH) {
                    lanes.play(at, &mut streams, &dealt, played);
                }
            }
            if counts_in_lanes && counts.wanted() >= BATCH as u64 {
                count_in_lanes(&boards[0], sole_wins, &mut counts);
                continue;
            }
            for (lane, &weight) in dealt.weights.iter().enumerate() {
                trials.clear();
                trials.extend(boards.iter().filter_map(|played| Trial::of(layout, played, lane)));
                counts.add_deal(weight, &mut trials);
            }
        }
        for (player, wins) in sole_wins.iter().enumerate() {
            let bytes = wins.to_bytes();
            let words = bytes.as_chunks().0.iter().map(|&word| u64::from(u16::from_le_bytes(word)));
            counts.add_wins(player, words.sum());
        }
        counts.into_tally()
    }
}

/// Counts the pots that one player takes in vectors, and only the split ones one by one.
///
/// A block is short enough that no word of `sole_wins` overflows.
#[inline(always)]
fn count_in_lanes<V: Vector>(played: &Played, sole_wins: &mut [V], counts: &mut Counts<'_>) {
    let (zero, one) = (V::splat(0), V::splat16(1));
    for at in (0..BATCH).step_by(V::WIDTH) {
        let (high, low) = (played.high.load::<V>(at), played.low.load::<V>(at));
        let paid = [high[0].or(low[0]), high[1].or(low[1])];
        let mut bit = one;
        for wins in sole_wins.iter_mut() {
            *wins = wins.sub16(paid[0].equals16(bit)).sub16(paid[1].equals16(bit));
            bit = bit.add16(bit);
        }
        let rejected = paid[0].narrow16(paid[1]).equals(zero).lanes();
        counts.add_trials(V::WIDTH as u64 - u64::from(rejected));
        let others = paid[0].and(paid[0].sub16(one)).narrow16(paid[1].and(paid[1].sub16(one)));
        for lane in set_bits(others.min(V::splat(1)).exceeds(zero).bits()) {
            let trial = Words::trial_in(at, lane);
            counts.add_pot(Winners { high: played.high.get(trial), low: played.low.get(trial) });
        }
    }
}
