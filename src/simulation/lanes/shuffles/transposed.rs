//! Draws from a generator that cannot jump ahead cheaply. They are made round after round, in loops that
//! the compiler vectorises, and then transposed so that each round has a lane.

use super::table::Table;
use crate::cards::DECK_SIZE;
use crate::poker::Tally;
use crate::random::Random;
use crate::simd::{LANES, Vector};
use crate::simulation::Experiment;
use crate::simulation::lanes::BlockRange;
use crate::simulation::lanes::bulk::Bulk;

/// The bytes that [`Vector::interleave`] works within.
const TILE: usize = 16;

/// Adds the rounds of these `ranges` to `tally`.
pub(super) fn count<V: Vector>(
    experiment: &Experiment,
    ranges: &mut dyn Iterator<Item = BlockRange>,
    tally: &mut Tally,
) {
    let mut table = Table::<V>::new(experiment);
    // Words are made for this many passes at once.
    let bounds = experiment.shuffle.bounds().repeat(TILE);
    let mut words = vec![0; bounds.len()];
    // A vector of rounds, and room for a tile to read past the last.
    let length = V::WIDTH * table.draws.len();
    let mut draws = vec![0; length + TILE];
    for BlockRange { block, rounds } in ranges {
        let mut bulk = Bulk::new::<V>(experiment.source(block, rounds.start));
        for first in rounds.clone().step_by(V::WIDTH) {
            for draws in draws[..length].chunks_exact_mut(bounds.len()) {
                bulk.fill::<V>(&mut words);
                if !V::outlined(
                    #[inline(always)]
                    || high_halves(&words, &bounds, draws),
                ) {
                    draw_in_turn::<V>(&words, &mut bulk, &bounds, draws);
                }
            }
            V::outlined(
                #[inline(always)]
                || transpose(&draws, &mut table.draws),
            );
            table.count(V::WIDTH.min((rounds.end - first) as usize), tally);
        }
    }
    table.empty_into(tally);
}

/// Lemire's draws. Returns whether they stand, which is sure unless a product's low half is small.
#[inline(always)]
fn high_halves(words: &[u32], bounds: &[u32], draws: &mut [u8]) -> bool {
    let mut least = u32::MAX;
    for ((draw, &word), &bound) in draws.iter_mut().zip(words).zip(bounds) {
        *draw = ((u64::from(word) * u64::from(bound)) >> 32) as u8;
        least = least.min(word.wrapping_mul(bound));
    }
    least >= DECK_SIZE as u32
}

/// Draws from `words` one at a time, and takes another from `bulk` for each that is surplus.
#[cold]
fn draw_in_turn<V: Vector>(words: &[u32], bulk: &mut Bulk, bounds: &[u32], draws: &mut [u8]) {
    let mut words = words.iter().copied();
    let mut random = || {
        words.next().unwrap_or_else(|| {
            let mut word = [0];
            bulk.fill::<V>(&mut word);
            word[0]
        })
    };
    draws.iter_mut().zip(bounds).for_each(|(draw, &bound)| *draw = random.below(bound) as u8);
}

/// Turns the draws of a vector of rounds, one round after another, into a vector for each step.
#[inline(always)]
fn transpose<V: Vector>(draws: &[u8], by_step: &mut [V]) {
    let steps = by_step.len();
    for (first, by_step) in (0..).step_by(TILE).zip(by_step.chunks_mut(TILE)) {
        let mut tile = [V::splat(0); TILE];
        for (lane, vector) in tile.iter_mut().enumerate() {
            let mut bytes = [0; LANES];
            for part in (0..V::WIDTH).step_by(TILE) {
                bytes[part..][..TILE]
                    .copy_from_slice(&draws[(part + lane) * steps + first..][..TILE]);
            }
            *vector = V::load(&bytes);
        }
        // Each perfect shuffle moves one bit of a byte's round into its place, and one the other way.
        for _ in 0..TILE.ilog2() {
            let before = tile;
            for (at, pair) in tile.as_chunks_mut().0.iter_mut().enumerate() {
                *pair = before[at].interleave(before[at + TILE / 2]);
            }
        }
        by_step.copy_from_slice(&tile[..by_step.len()]);
    }
}
