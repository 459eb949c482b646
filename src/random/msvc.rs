//! `rand()` from Microsoft's C library: bits 16 to 30 of a linear congruential generator.

use super::Random;

/// Bit 31 of the state never reaches the output.
pub(super) const PERIOD: u64 = 1 << 31;

const MULTIPLIER: u32 = 214_013;
const INCREMENT: u32 = 2_531_011;

/// The multipliers and increments that take 1, 2, 3... steps at once.
static STEPS: ([u32; 256], [u32; 256]) = {
    let (mut multipliers, mut increments) = ([MULTIPLIER; 256], [INCREMENT; 256]);
    let mut at = 1;
    while at < multipliers.len() {
        multipliers[at] = multipliers[at - 1].wrapping_mul(MULTIPLIER);
        increments[at] = increments[at - 1].wrapping_mul(MULTIPLIER).wrapping_add(INCREMENT);
        at += 1;
    }
    (multipliers, increments)
};

pub(crate) struct MsvcRand(u32);

impl MsvcRand {
    pub(super) fn srand(seed: u32) -> Self {
        Self(seed)
    }

    #[inline]
    pub(super) fn rand(&mut self) -> u32 {
        self.0 = self.0.wrapping_mul(MULTIPLIER).wrapping_add(INCREMENT);
        output(self.0)
    }

    /// As a call of `rand()` for each of `numbers`, in a loop that the compiler vectorises.
    #[inline(always)]
    pub(crate) fn fill(&mut self, numbers: &mut [u32]) {
        let (multipliers, increments) = &STEPS;
        for numbers in numbers.chunks_mut(multipliers.len()) {
            let state = self.0;
            let after =
                |at: usize| state.wrapping_mul(multipliers[at]).wrapping_add(increments[at]);
            self.0 = after(numbers.len() - 1);
            for (at, number) in numbers.iter_mut().enumerate() {
                *number = output(after(at));
            }
        }
    }

    /// Passes over `calls` calls of `rand()`, by squaring the step (Brown, 1994).
    pub(super) fn jump(&mut self, mut calls: u64) {
        let (mut multiplier, mut increment) = (MULTIPLIER, INCREMENT);
        while calls > 0 {
            if calls & 1 == 1 {
                self.0 = self.0.wrapping_mul(multiplier).wrapping_add(increment);
            }
            increment = increment.wrapping_mul(multiplier.wrapping_add(1));
            multiplier = multiplier.wrapping_mul(multiplier);
            calls >>= 1;
        }
    }
}

#[inline(always)]
fn output(state: u32) -> u32 {
    (state >> 16) & 0x7fff
}

impl Random for MsvcRand {
    #[inline]
    fn below(&mut self, bound: u32) -> u32 {
        self.rand() % bound
    }
}
