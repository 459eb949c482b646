//! The normal and chi-square distributions.

use std::f64::consts::SQRT_2;

use statrs::function::{erf::erfc_inv, gamma::gamma_ur};

/// P(Z ≥ z) for a standard normal Z.
pub(crate) fn normal_tail(z: f64) -> f64 {
    libm::erfc(z / SQRT_2) / 2.0
}

/// The z whose [`normal_tail`] is `tail`.
pub(crate) fn normal_quantile(tail: f64) -> f64 {
    rounded(SQRT_2 * erfc_inv(2.0 * tail))
}

/// P(X ≥ statistic) for a chi-square X with this many degrees of freedom.
pub(crate) fn chi_square_tail(statistic: f64, freedom: f64) -> f64 {
    if statistic <= 0.0 {
        return 1.0;
    }
    rounded(gamma_ur(freedom / 2.0, statistic.min(1e300) / 2.0))
}

/// Ten digits, which hides that statrs calls the system's `exp` and `ln`.
pub(super) fn rounded(value: f64) -> f64 {
    format!("{value:.9e}").parse().unwrap_or(value)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tails_match_published_tables() {
        assert!((normal_quantile(0.005) - 2.575_829).abs() < 1e-6);
        assert!((normal_tail(2.575_829) - 0.005).abs() < 1e-8);
        assert!((chi_square_tail(21.666, 9.0) - 0.01).abs() < 1e-6);
        assert_eq!((chi_square_tail(0.0, 9.0), chi_square_tail(f64::INFINITY, 9.0)), (1.0, 0.0));
    }
}
