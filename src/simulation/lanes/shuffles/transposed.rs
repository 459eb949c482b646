//! A batch's draws from a generator that is fast in order: they are made round after round, in loops that
//! the compiler vectorises, and then transposed.

use crate::cards::DECK_SIZE;
use crate::random::{Random, Source};
use crate::simd::{LANES, Row, Vector};
use crate::simulation::lanes::bulk::Bulk;

/// How many rounds are transposed together: the bytes that [`Vector::interleave`] works within.
const TILE: usize = 16;

pub(super) struct Transposed {
    bulk: Bulk,
    /// The bounds of [`TILE`] passes, whose numbers are made at once.
    bounds: Vec<u32>,
    /// For a C generator, `(2^32 − 1) / bound` for each.
    reciprocals: Option<Vec<u32>>,
    numbers: Vec<u32>,
    /// The draws of [`TILE`] rounds, and room for a vector to read past the last.
    draws: Vec<u8>,
}

impl Transposed {
    #[inline(always)]
    pub(super) fn new<V: Vector>(source: Source, bounds: &[u32], steps: usize) -> Self {
        let is_c_rand = matches!(source, Source::GlibcRand(_) | Source::MsvcRand(_));
        let reciprocals =
            || Vec::from_iter(bounds.iter().map(|bound| u32::MAX / bound)).repeat(TILE);
        Self {
            bulk: Bulk::new::<V>(source),
            bounds: bounds.repeat(TILE),
            reciprocals: is_c_rand.then(reciprocals),
            numbers: vec![0; TILE * bounds.len()],
            draws: vec![0; TILE * steps + LANES],
        }
    }

    /// Makes the next batch's draws.
    #[inline(always)]
    pub(super) fn fill<V: Vector>(&mut self, rows: &mut [Row]) {
        let Self { bulk, bounds, reciprocals, numbers, draws } = self;
        for lane in (0..LANES).step_by(TILE) {
            for draws in draws[..TILE * rows.len()].chunks_exact_mut(bounds.len()) {
                bulk.fill::<V>(numbers);
                if let Some(reciprocals) = reciprocals {
                    V::outlined(
                        #[inline(always)]
                        || remainders(numbers, bounds, reciprocals, draws),
                    );
                } else if !V::outlined(
                    #[inline(always)]
                    || high_halves(numbers, bounds, draws),
                ) {
                    draw_in_turn::<V>(numbers, bulk, bounds, draws);
                }
            }
            V::outlined(
                #[inline(always)]
                || transpose::<V>(draws, rows, lane),
            );
        }
    }
}

/// `number % bound` for numbers under 2^31, by Barrett reduction: the quotient is at most 1 short.
#[inline(always)]
fn remainders(numbers: &[u32], bounds: &[u32], reciprocals: &[u32], draws: &mut [u8]) {
    for (((draw, &number), &bound), &reciprocal) in
        draws.iter_mut().zip(numbers).zip(bounds).zip(reciprocals)
    {
        let quotient = ((u64::from(number) * u64::from(reciprocal)) >> 32) as u32;
        let rest = number - quotient * bound;
        *draw = rest.min(rest.wrapping_sub(bound)) as u8;
    }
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

/// Moves [`TILE`] rounds of `draws` into that many lanes of `rows`, from `lane` on.
#[inline(always)]
fn transpose<V: Vector>(draws: &[u8], rows: &mut [Row], lane: usize) {
    let steps = rows.len();
    for (first, rows) in (0..).step_by(V::WIDTH).zip(rows.chunks_mut(V::WIDTH)) {
        let mut tile = [V::splat(0); TILE];
        for (round, vector) in tile.iter_mut().enumerate() {
            *vector = V::load(&draws[round * steps + first..]);
        }
        // Each perfect shuffle moves one bit of a byte's round into its place, and one the other way.
        for _ in 0..TILE.ilog2() {
            let before = tile;
            for (at, pair) in tile.as_chunks_mut().0.iter_mut().enumerate() {
                *pair = before[at].interleave(before[at + TILE / 2]);
            }
        }
        for (step, vector) in tile.into_iter().enumerate() {
            let bytes = vector.to_bytes();
            for part in 0..V::WIDTH / TILE {
                if let Some(row) = rows.get_mut(part * TILE + step) {
                    row.0[lane..][..TILE].copy_from_slice(&bytes[part * TILE..][..TILE]);
                }
            }
        }
    }
}
