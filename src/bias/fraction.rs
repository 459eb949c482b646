//! Exact probabilities, whose terms can run to thousands of digits.

use std::fmt;

use num_bigint::BigUint;
use num_integer::Integer;
use num_traits::ToPrimitive;

/// So many paths out of so many. It prints in its lowest terms.
#[derive(Clone, Debug)]
pub(crate) struct Fraction {
    numerator: BigUint,
    denominator: BigUint,
}

impl Fraction {
    pub(super) fn new(numerator: BigUint, denominator: BigUint) -> Self {
        Self { numerator, denominator }
    }

    /// For a fraction under 2^64. Either term alone may be too large for an `f64`.
    pub(crate) fn to_f64(&self) -> f64 {
        let shift = 128 + self.denominator.bits().saturating_sub(self.numerator.bits());
        let quotient = (&self.numerator << shift) / &self.denominator;
        libm::scalbn(quotient.to_f64().unwrap_or(f64::INFINITY), -(shift as i32))
    }
}

impl fmt::Display for Fraction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let common = self.numerator.gcd(&self.denominator);
        write!(f, "{}/{}", &self.numerator / &common, &self.denominator / &common)
    }
}
