//! `rand()` from the GNU C library: the top 31 bits of `r[i] = r[i − 3] + r[i − 31]`.

use super::Random;

const LONG_LAG: usize = 31;
const SHORT_LAG: usize = 3;

/// The period of an additive generator of 32-bit words on a primitive trinomial of degree 31 is
/// (2^31 − 1) × 2^31 (Brent, 1994). The 16 × (2^31 − 1) of the manual page is an underestimate.
pub(super) const PERIOD: u64 = ((1 << 31) - 1) << 31;

/// `LONG_LAG` terms in a row, oldest first, or the coefficients that combine them into a later term.
type Terms = [u32; LONG_LAG];

#[derive(Clone, Copy)]
pub(crate) struct GlibcRand {
    terms: Terms,
    /// How many of the terms have been handed out.
    used: usize,
}

impl GlibcRand {
    /// A term is the sum of the two that lie this far before it.
    pub(crate) const LAGS: (usize, usize) = (SHORT_LAG, LONG_LAG);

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

    /// The terms behind the next 31 calls of `rand()`.
    pub(crate) fn next_terms(&self) -> Terms {
        let known = [self.terms, following(self.terms)];
        std::array::from_fn(|at| known.as_flattened()[self.used + at])
    }

    /// Inlined, so that a kernel's wider instructions can serve it.
    #[inline(always)]
    pub(crate) fn jump(&mut self, jump: &GlibcJump) {
        let known = [self.terms, following(self.terms)];
        // One sum more than is needed fills whole vectors.
        let mut sums = [0u32; LONG_LAG + 1];
        for (terms, &factor) in known.as_flattened().windows(sums.len()).zip(&jump.0) {
            for (sum, term) in sums.iter_mut().zip(terms) {
                *sum = sum.wrapping_add(term.wrapping_mul(factor));
            }
        }
        self.terms.copy_from_slice(&sums[..LONG_LAG]);
    }
}

/// Passes over many calls of `rand()`. The recurrence is linear, so the term that many places on combines
/// today's terms by the coefficients of x^calls modulo x^31 − x^28 − 1.
pub(crate) struct GlibcJump(Terms);

impl GlibcJump {
    pub(crate) fn over(calls: u64) -> Self {
        let mut power: Terms = std::array::from_fn(|degree| u32::from(degree == 0));
        for bit in (0..u64::BITS - calls.leading_zeros()).rev() {
            power = square(&power, (calls >> bit & 1) as usize);
        }
        Self(power)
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
            generator.jump(&GlibcJump::over(calls));
            generator.terms
        };
        assert_eq!(after(PERIOD), after(0));
        // 2 and 2^31 − 1 are the period's only prime factors.
        assert_ne!(after(PERIOD / 2), after(0));
        assert_ne!(after(1 << 31), after(0));
    }
}
