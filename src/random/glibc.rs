//! `rand()` from the GNU C library: the top 31 bits of `r[i] = r[i − 3] + r[i − 31]`.

use std::cell::Cell;

use super::Random;

const LONG_LAG: usize = 31;
const SHORT_LAG: usize = 3;

/// The period of an additive generator of 32-bit words on a primitive trinomial of degree 31 is
/// (2^31 − 1) × 2^31 (Brent, 1994). The 16 × (2^31 − 1) of the manual page is an underestimate.
pub(super) const PERIOD: u64 = ((1 << 31) - 1) << 31;

/// `LONG_LAG` terms in a row, oldest first, or the coefficients that combine them into a later term.
type Terms = [u32; LONG_LAG];

pub(crate) struct GlibcRand {
    terms: Terms,
    /// How many of the terms have been handed out.
    used: usize,
}

impl GlibcRand {
    pub(super) fn srand(seed: u32) -> Self {
        // The table is filled by Park and Miller's generator, from the seed taken as a signed word.
        let mut word = seed.max(1) as i32;
        let mut terms: Terms = std::array::from_fn(|_| {
            let term = word as u32;
            word = (i64::from(word) * 16_807).rem_euclid(i32::MAX.into()) as i32;
            term
        });
        terms.rotate_left(SHORT_LAG);
        let mut generator = Self { terms, used: LONG_LAG };
        (0..10).for_each(|_| generator.terms = following(generator.terms));
        generator
    }

    #[inline]
    pub(super) fn rand(&mut self) -> u32 {
        if self.used >= LONG_LAG {
            self.terms = following(self.terms);
            self.used = 0;
        }
        self.used += 1;
        self.terms[self.used - 1] >> 1
    }

    /// As a call of `rand()` for each of at least 31 `numbers`, but faster.
    #[inline(always)]
    pub(crate) fn fill(&mut self, numbers: &mut [u32]) {
        let unused = &[self.terms, following(self.terms)];
        numbers[..LONG_LAG].copy_from_slice(&unused.as_flattened()[self.used..][..LONG_LAG]);
        // The latest terms stay in registers: to load what has just been stored is slow.
        let mut latest: [u32; SHORT_LAG] = numbers[LONG_LAG - SHORT_LAG..].as_chunks().0[0];
        let terms = Cell::from_mut(numbers).as_slice_of_cells();
        let (groups, rest) = terms[LONG_LAG..].as_chunks::<SHORT_LAG>();
        for (group, earlier) in groups.iter().zip(terms.as_chunks::<SHORT_LAG>().0) {
            for at in 0..SHORT_LAG {
                latest[at] = latest[at].wrapping_add(earlier[at].get());
                group[at].set(latest[at]);
            }
        }
        for ((term, earlier), latest) in
            rest.iter().zip(&terms[SHORT_LAG * groups.len()..]).zip(latest)
        {
            term.set(latest.wrapping_add(earlier.get()));
        }
        self.terms.copy_from_slice(&numbers[numbers.len() - LONG_LAG..]);
        self.used = LONG_LAG;
        numbers.iter_mut().for_each(|term| *term >>= 1);
    }

    /// Passes over `calls` calls of `rand()`. The recurrence is linear, so the term that many places on
    /// combines today's terms by the coefficients of x^calls modulo x^31 − x^28 − 1.
    pub(super) fn jump(&mut self, calls: u64) {
        let mut power: Terms = std::array::from_fn(|degree| u32::from(degree == 0));
        for bit in (0..u64::BITS - calls.leading_zeros()).rev() {
            power = square(&power, (calls >> bit & 1) as usize);
        }
        let known = [self.terms, following(self.terms)];
        self.terms = std::array::from_fn(|first| {
            let products = known.as_flattened()[first..].iter().zip(power);
            products.fold(0u32, |sum, (term, factor)| sum.wrapping_add(term.wrapping_mul(factor)))
        });
    }
}

impl Random for GlibcRand {
    #[inline]
    fn below(&mut self, bound: u32) -> u32 {
        self.rand() % bound
    }
}

/// The next `LONG_LAG` terms.
#[inline]
fn following(mut terms: Terms) -> Terms {
    for at in 0..LONG_LAG {
        terms[at] = terms[at].wrapping_add(terms[(at + LONG_LAG - SHORT_LAG) % LONG_LAG]);
    }
    terms
}

/// `polynomial² × x^shift`, reduced by x^31 = x^28 + 1.
fn square(polynomial: &Terms, shift: usize) -> Terms {
    let mut product = [0u32; 2 * LONG_LAG];
    for (degree, left) in polynomial.iter().enumerate() {
        for (sum, right) in product[degree + shift..].iter_mut().zip(polynomial) {
            *sum = sum.wrapping_add(left.wrapping_mul(*right));
        }
    }
    for degree in (LONG_LAG..product.len()).rev() {
        for lag in [SHORT_LAG, LONG_LAG] {
            product[degree - lag] = product[degree - lag].wrapping_add(product[degree]);
        }
    }
    std::array::from_fn(|degree| product[degree])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_stream_repeats_after_its_period_and_no_sooner() {
        let after = |calls| {
            let mut generator = GlibcRand::srand(1);
            generator.jump(calls);
            generator.terms
        };
        assert_eq!(after(PERIOD), after(0));
        // 2 and 2^31 − 1 are the period's only prime factors.
        assert_ne!(after(PERIOD / 2), after(0));
        assert_ne!(after(1 << 31), after(0));
    }
}
