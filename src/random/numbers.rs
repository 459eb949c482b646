//! A generator's own output.

use super::{Generator, Seed, Source};
use crate::error::Result;

/// A generator's numbers, without end, as `pokerodds rng` prints them.
pub struct Numbers(Source);

impl Generator {
    /// Its numbers when it is seeded as its authors seed it. [`Generator::seeded`] is for shuffles.
    ///
    /// ```
    /// let numbers = pokerodds::Generator::MsvcRand.numbers(1)?;
    /// assert_eq!((numbers.bits(), numbers.take(2).collect()), (15, vec![41, 18_467]));
    /// # Ok::<(), pokerodds::Error>(())
    /// ```
    pub fn numbers(self, seed: u64) -> Result<Numbers> {
        Source::native(self, Seed::new(seed)?).map(Numbers)
    }
}

impl Numbers {
    /// How many bits each has.
    pub fn bits(&self) -> u32 {
        self.0.bits()
    }
}

impl Iterator for Numbers {
    type Item = u64;

    #[inline]
    fn next(&mut self) -> Option<u64> {
        Some(self.0.next_number())
    }
}
