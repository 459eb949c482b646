//! A count over independent trials: its tails, its usual range and intervals for its rate.

use std::ops::RangeInclusive;

use super::inversion::{Side, small_tilt, tail, tilt_towards};
use super::solve::{first_where, zero_of};
use super::{Alpha, Distribution};

/// The sum of independent draws from one distribution. With draws of 0 or 1 it is a binomial.
///
/// Its tails are exact, to about nine digits, from one trial to 10^15.
#[derive(Clone, Debug)]
pub(crate) struct Count {
    draw: Distribution,
    trials: u64,
}

impl Count {
    /// `draw` must give 0 some chance.
    pub(crate) fn new(draw: Distribution, trials: u64) -> Self {
        Self { draw, trials }
    }

    /// `chance` must be under 1.
    pub(crate) fn binomial(trials: u64, chance: f64) -> Self {
        Self::new(Distribution::binomial(1, chance), trials)
    }

    pub(crate) fn mean(&self) -> f64 {
        self.trials as f64 * self.draw.mean()
    }

    pub(crate) fn variance(&self) -> f64 {
        self.trials as f64 * self.draw.variance()
    }

    /// The variance, in units of the clumps that the count grows by: how near to normal it is.
    pub(super) fn smoothness(&self) -> f64 {
        self.variance() / (self.draw.clump() * self.draw.clump())
    }

    /// P(count ≥ k).
    pub(crate) fn at_least(&self, k: u64) -> f64 {
        match k {
            0 => 1.0,
            _ if k > self.largest() => 0.0,
            _ if k as f64 - 0.5 > self.mean() => self.tail(k, Side::Above),
            _ => 1.0 - self.tail(k - 1, Side::Below),
        }
    }

    /// P(count ≤ k).
    pub(crate) fn at_most(&self, k: u64) -> f64 {
        match k {
            _ if k >= self.largest() => 1.0,
            _ if k as f64 + 0.5 < self.mean() => self.tail(k, Side::Below),
            _ => 1.0 - self.tail(k + 1, Side::Above),
        }
    }

    /// Twice the smaller tail at `k`, and at most 1.
    pub(crate) fn two_sided(&self, k: u64) -> f64 {
        let mut tails = [Self::at_least as fn(&Self, u64) -> f64, Self::at_most];
        if (k as f64) < self.mean() {
            tails.reverse();
        }
        // The two tails add up to at least 1, so one under a half is the smaller.
        let outer = tails[0](self, k);
        2.0 * if outer <= 0.5 { outer } else { tails[1](self, k).min(0.5) }
    }

    /// The counts whose [`Count::two_sided`] p-value is over alpha.
    pub(crate) fn usual_range(&self, alpha: Alpha) -> RangeInclusive<u64> {
        let half = alpha.get() / 2.0;
        self.first(|k| self.at_most(k) > half)..=self.first(|k| self.at_least(k + 1) <= half)
    }

    /// Bounds on the true mean of one draw, having seen `k`, that cover at least 1 − alpha.
    ///
    /// Each bound is the mean of the exponentially tilted draw under which `k` has a tail of alpha/2.
    /// For a binomial that is the interval of Clopper and Pearson (1934). It leaves out this count's own
    /// mean just when the p-value is under alpha.
    pub(crate) fn interval(&self, k: u64, alpha: Alpha) -> RangeInclusive<f64> {
        let most = self.draw.largest() as f64;
        if self.largest() == 0 {
            return 0.0..=most;
        }
        let trials = self.trials as f64;
        let start = tilt_towards(&self.draw, trials, (k as f64).clamp(0.5, trials * most - 0.5));
        let step = 3.0 * small_tilt(&self.draw.tilted(start), trials);
        // Nearly a z-score, and so nearly straight in the tilt.
        let depth = |tail: f64| (-2.0 * libm::log(tail.max(1e-300))).sqrt();
        let bound = |tail: fn(&Self, u64) -> f64, side: Side| {
            let miss = |tilt| {
                let tilted = Self::new(self.draw.tilted(tilt), self.trials);
                side.sign() * (depth(tail(&tilted, k)) - depth(alpha.get() / 2.0))
            };
            self.draw.tilted(zero_of(miss, start + side.sign() * step, step / 4.0, 1e-8)).mean()
        };
        let low = if k == 0 { 0.0 } else { bound(Self::at_least, Side::Below) };
        let high = if k >= self.largest() { most } else { bound(Self::at_most, Side::Above) };
        low.min(most)..=high
    }

    fn largest(&self) -> u64 {
        self.trials * self.draw.largest()
    }

    fn tail(&self, first: u64, side: Side) -> f64 {
        tail(&self.draw, self.trials as f64, first as f64, side)
    }

    /// The first count that passes a test which turns true in a tail no thinner than alpha allows.
    fn first(&self, passes: impl Fn(u64) -> bool) -> u64 {
        let reach = 8.0 * self.variance().sqrt() + 20.0 * self.draw.largest() as f64;
        first_where((self.mean() - reach) as u64..(self.mean() + reach) as u64, passes)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ROYAL: f64 = 4.0 / 2_598_960.0;
    const PAIR: f64 = 1_098_240.0 / 2_598_960.0;

    #[track_caller]
    fn assert_close(value: f64, expected: f64, tolerance: f64) {
        assert!((value - expected).abs() <= tolerance * expected, "{value:e} is not {expected:e}");
    }

    /// Singles, a few doubles and a rare clump of 23: royal flushes at a full hold'em table.
    fn clumpy() -> Distribution {
        let mut weights = vec![0.0; 24];
        (weights[0], weights[1], weights[2], weights[23]) = (1.0, 2e-2, 1e-4, 5e-5);
        Distribution::new(weights)
    }

    /// The plain twin of the inversion: adds one draw at a time.
    fn convolved(draw: &Distribution, trials: u64) -> Vec<f64> {
        (0..trials).fold(vec![1.0], |sums, _| {
            let mut next = vec![0.0; sums.len() + draw.chances().len() - 1];
            for (sum, chance) in sums.iter().enumerate() {
                next[sum..]
                    .iter_mut()
                    .zip(draw.chances())
                    .for_each(|(to, add)| *to += chance * add);
            }
            next
        })
    }

    #[test]
    fn binomial_tails_match_scipy_up_to_a_trillion_trials() {
        assert_close(Count::binomial(500_000, ROYAL).at_least(5), 1.191_578_871e-3, 1e-8);
        assert_close(
            Count::binomial(100_000_000, PAIR).at_least(42_260_000),
            0.265_357_829_1,
            1e-8,
        );
        assert_close(
            Count::binomial(1_000_000_000_000, ROYAL).at_least(1_545_000),
            9.171_965_954e-7,
            1e-8,
        );
    }

    #[test]
    fn tails_match_plain_convolution() {
        let draws = [Distribution::binomial(1, ROYAL), Distribution::binomial(10, PAIR), clumpy()];
        for (draw, trials) in
            draws.iter().flat_map(|draw| [1, 2, 7, 60].map(|trials| (draw, trials)))
        {
            let (count, sums) = (Count::new(draw.clone(), trials), convolved(draw, trials));
            for k in 0..sums.len().min(400) {
                let (above, below): (f64, f64) = (sums[k..].iter().sum(), sums[..=k].iter().sum());
                if above.min(below) > 1e-250 {
                    assert_close(count.at_least(k as u64), above, 1e-8);
                    assert_close(count.at_most(k as u64), below, 1e-8);
                }
            }
        }
    }

    #[test]
    fn binomial_intervals_match_scipy() {
        // scipy.stats.beta.ppf(0.005, k, n - k + 1) and beta.ppf(0.995, k + 1, n - k).
        let cases = [
            (10, 0, 0.000000000e+00, 4.112959813e-01),
            (10, 10, 5.887040187e-01, 1.000000000e+00),
            (500_000, 1, 1.002508360e-08, 1.486016345e-05),
            (1_000, 420, 3.797613887e-01, 4.610109218e-01),
            (1_000_000_000_000, 1_539_000, 1.535806399e-06, 1.542198359e-06),
        ];
        for (trials, k, low, high) in cases {
            let interval = Count::binomial(trials, 0.3).interval(k, Alpha::default());
            assert_close(*interval.start(), low, 1e-7);
            assert_close(*interval.end(), high, 1e-7);
        }
    }

    #[test]
    fn p_value_interval_and_usual_range_agree_and_err_at_most_alpha() {
        let alpha = Alpha::default();
        for (draw, trials) in [(clumpy(), 150), (Distribution::binomial(5, PAIR), 30)] {
            let (count, sums) = (Count::new(draw.clone(), trials), convolved(&draw, trials));
            let usual = count.usual_range(alpha);
            for k in 0..=150 {
                assert_eq!(count.two_sided(k) > alpha.get(), usual.contains(&k), "{k}");
                assert_eq!(
                    count.interval(k, alpha).contains(&draw.mean()),
                    usual.contains(&k),
                    "{k}"
                );
            }
            assert!(usual.map(|k| sums[k as usize]).sum::<f64>() >= 1.0 - alpha.get());
        }
    }

    #[test]
    fn wild_counts_get_intervals_that_hold_them() {
        for trials in [1, 1_000, 40_000_000_000_000] {
            for draw in
                [clumpy(), Distribution::binomial(23, ROYAL), Distribution::binomial(23, PAIR)]
            {
                for k in [0, 1, trials, trials * 22, trials * 23 - 1, trials * 23] {
                    let interval = Count::new(draw.clone(), trials).interval(k, Alpha::default());
                    let rate = k as f64 / trials as f64;
                    let slack = 1e-12 * rate;
                    assert!(
                        *interval.start() <= rate + slack && rate - slack <= *interval.end(),
                        "{k} of {trials}: {interval:?}"
                    );
                }
            }
        }
    }
}
