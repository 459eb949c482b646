//! Where the upper tail of a count becomes rare.

use libm::{exp, lgamma, log};

use super::Count;
use super::solve::first_where;

impl Count {
    /// The smallest k with P(count ≥ k) ≤ `tail`. It may be a count that cannot occur.
    pub(crate) fn first_rare(&self, tail: f64) -> u64 {
        let far = (self.mean() + 12.0 * self.variance().sqrt()) as u64 + 40;
        first_where(self.mean() as u64..far, |count| self.at_least(count) <= tail)
    }
}

/// P(X ≥ k) for a Poisson X whose mean is positive and at most a few hundred.
pub(crate) fn poisson_tail(k: u64, mean: f64) -> f64 {
    let chance = |x: u64| exp(x as f64 * log(mean) - mean - lgamma(x as f64 + 1.0));
    if k as f64 <= mean {
        return 1.0 - (0..k).map(chance).sum::<f64>();
    }
    (k..k + 40 + (10.0 * mean.sqrt()) as u64).map(chance).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_rare_count_is_the_first() {
        let count = Count::binomial(1000, 0.02);
        let first = count.first_rare(1e-9);
        assert!(count.at_least(first) <= 1e-9 && count.at_least(first - 1) > 1e-9);
        assert_eq!(Count::binomial(3, 0.5).first_rare(0.01), 4);
    }

    #[test]
    fn poisson_tails_are_right_on_both_sides_of_the_mean() {
        assert_eq!(poisson_tail(0, 1e-30), 1.0);
        assert!((poisson_tail(1, 1e-30) / 1e-30 - 1.0).abs() < 1e-12);
        assert!((poisson_tail(2, 3.0) - (1.0 - 4.0 * exp(-3.0))).abs() < 1e-12);
        assert!((poisson_tail(3, 1.0) - (1.0 - 2.5 * exp(-1.0))).abs() < 1e-12);
    }
}
