//! Bounded draws.

/// Where a shuffle gets its random numbers.
///
/// Any closure that returns 32 random bits is one, and its draws are exactly uniform. Implement the
/// trait yourself to test a way of drawing too, such as `byte % bound`.
///
/// ```
/// use pokerodds::Random;
///
/// let mut state = 1u64;
/// let mut lcg = || {
///     state = state.wrapping_mul(6364136223846793005).wrapping_add(1);
///     (state >> 32) as u32
/// };
/// assert!(lcg.below(52) < 52);
/// ```
pub trait Random {
    /// A number from 0 to `bound − 1`. Shuffles ask only for bounds from 1 to the size of the deck.
    fn below(&mut self, bound: u32) -> u32;
}

impl<F: FnMut() -> u32> Random for F {
    #[inline]
    fn below(&mut self, bound: u32) -> u32 {
        lemire(bound, self)
    }
}

/// A generator from the rand family, drawn from 32 bits at a time.
pub(crate) struct Words<R>(pub(crate) R);

impl<R: rand::Rng> Random for Words<R> {
    #[inline]
    fn below(&mut self, bound: u32) -> u32 {
        lemire(bound, || self.0.next_u32())
    }
}

/// Lemire (2019): the high half of `word × bound`, unless the low half is one of the `2^32 % bound`
/// values that would make some results likelier than others.
#[inline]
fn lemire(bound: u32, mut word: impl FnMut() -> u32) -> u32 {
    loop {
        let product = u64::from(word()) * u64::from(bound);
        let low = product as u32;
        if low >= bound || low >= bound.wrapping_neg() % bound {
            return (product >> 32) as u32;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::lemire;

    #[test]
    fn draws_again_just_when_the_word_is_surplus() {
        // 2^32 % 3 is 1, so 0 is the one word that is thrown away.
        let mut words = [0, u32::MAX, 1].into_iter();
        assert_eq!(lemire(3, || words.next().unwrap()), 2);
        assert_eq!(lemire(3, || words.next().unwrap()), 0);
    }
}
