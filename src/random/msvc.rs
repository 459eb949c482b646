//! `rand()` from Microsoft's C library: bits 16 to 30 of a linear congruential generator.

use super::Random;

/// Bit 31 of the state never reaches the output.
pub(super) const PERIOD: u64 = 1 << 31;

#[derive(Clone, Copy)]
pub(crate) struct MsvcRand(u32);

impl MsvcRand {
    pub(crate) const MULTIPLIER: u32 = 214_013;
    pub(crate) const INCREMENT: u32 = 2_531_011;

    pub(super) fn srand(seed: u32) -> Self {
        Self(seed)
    }

    pub(crate) fn state(self) -> u32 {
        self.0
    }

    #[inline]
    pub(super) fn rand(&mut self) -> u32 {
        self.0 = self.0.wrapping_mul(Self::MULTIPLIER).wrapping_add(Self::INCREMENT);
        (self.0 >> 16) & 0x7fff
    }

    /// Passes over `calls` calls of `rand()`, by squaring the step (Brown, 1994).
    pub(crate) fn jump(&mut self, mut calls: u64) {
        let (mut multiplier, mut increment) = (Self::MULTIPLIER, Self::INCREMENT);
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

impl Random for MsvcRand {
    #[inline]
    fn below(&mut self, bound: u32) -> u32 {
        self.rand() % bound
    }
}
