//! Distributions on a few small whole numbers.

use libm::{exp, expm1, log, log1p};

/// The chances of 0, 1, 2 and so on, up to the largest value that can occur.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Distribution(Vec<f64>);

impl Distribution {
    /// Chances in proportion to `weights`, at least one of which is positive.
    pub(crate) fn new(mut weights: Vec<f64>) -> Self {
        while weights.last() == Some(&0.0) {
            weights.pop();
        }
        let total: f64 = weights.iter().sum();
        Self(weights.into_iter().map(|weight| weight / total).collect())
    }

    /// How many of `trials` independent trials succeed.
    pub(crate) fn binomial(trials: usize, chance: f64) -> Self {
        let mut chances = vec![0.0; trials + 1];
        chances[0] = 1.0;
        for trial in 1..=trials {
            for value in (0..=trial).rev() {
                let below = value.checked_sub(1).map_or(0.0, |below| chances[below]);
                chances[value] = chances[value] * (1.0 - chance) + below * chance;
            }
        }
        Self::new(chances)
    }

    pub(crate) fn chances(&self) -> &[f64] {
        &self.0
    }

    pub(super) fn largest(&self) -> u64 {
        self.0.len() as u64 - 1
    }

    /// The expected value of `function`.
    pub(crate) fn expect(&self, function: impl Fn(f64) -> f64) -> f64 {
        self.points().map(|(value, chance)| chance * function(value)).sum()
    }

    pub(crate) fn mean(&self) -> f64 {
        self.expect(|value| value)
    }

    pub(crate) fn variance(&self) -> f64 {
        let mean = self.mean();
        self.expect(|value| (value - mean) * (value - mean))
    }

    /// The size of the steps in which a sum of these values moves, judged from the third and fourth
    /// cumulants: 1 for a rare event that comes singly, and more for one that comes in clumps.
    pub(super) fn clump(&self) -> f64 {
        let (mean, variance) = (self.mean(), self.variance());
        let third = self.expect(|value| (value - mean) * (value - mean) * (value - mean));
        let squared = |value: f64| (value - mean) * (value - mean);
        let fourth =
            self.expect(|value| squared(value) * squared(value)) - 3.0 * variance * variance;
        (third.abs() / variance).max((fourth.abs() / variance).sqrt()).max(1.0)
    }

    /// The distribution with each chance multiplied by e^(tilt × value).
    pub(super) fn tilted(&self, tilt: f64) -> Self {
        self.reweighted(|value| tilt * value)
    }

    /// ln E[e^(tilt × (X − mean))], accurate even when multiplied by 10^15 trials.
    pub(super) fn centred_log_mgf(&self, tilt: f64) -> f64 {
        let mean = self.mean();
        let peak = self.peak(|value| tilt * (value - mean));
        if peak < 500.0 {
            log1p(self.expect(|value| expm1(tilt * (value - mean))))
        } else {
            peak + log(self.expect(|value| exp(tilt * (value - mean) - peak)))
        }
    }

    /// The distribution nearest to this one, in relative entropy, that has the given mean and the given
    /// expected number of pairs, E[X(X − 1)/2]. The two should be close to this one's own.
    pub(crate) fn with_moments(mut self, mean: f64, mean_pairs: f64) -> Self {
        let pairs = |value: f64| value * (value - 1.0) / 2.0;
        if self.largest() < 2 {
            return Self::binomial(1, mean);
        }
        // Newton's method on the two tilts, whose Jacobian is the covariance of the two moments.
        for _ in 0..8 {
            let (now, now_pairs) = (self.mean(), self.expect(pairs));
            let spread = self.variance();
            let shared = self.expect(|value| (value - now) * (pairs(value) - now_pairs));
            let spread_pairs = self.expect(|value| pairs(value) * (pairs(value) - now_pairs));
            let determinant = spread * spread_pairs - shared * shared;
            let (gap, gap_pairs) = (mean - now, mean_pairs - now_pairs);
            let tilt = (gap * spread_pairs - gap_pairs * shared) / determinant;
            let tilt_pairs = (gap_pairs * spread - gap * shared) / determinant;
            self = self.reweighted(|value| tilt * value + tilt_pairs * pairs(value));
        }
        self
    }

    /// If this is how many of `of` items are marked: how many among `kept` items picked at random are.
    pub(crate) fn thinned(&self, of: usize, kept: usize) -> Self {
        let mut chances = self.0.clone();
        chances.resize(of + 1, 0.0);
        for items in (kept + 1..=of).rev() {
            let stays = |marked| chances[marked] * (items - marked) as f64;
            let drops = |marked| chances[marked] * marked as f64;
            chances = (0..items)
                .map(|marked| (stays(marked) + drops(marked + 1)) / items as f64)
                .collect();
        }
        Self::new(chances)
    }

    /// The values that can occur, with their chances.
    pub(super) fn points(&self) -> impl Iterator<Item = (f64, f64)> {
        (0u32..).map(f64::from).zip(self.0.iter().copied()).filter(|&(_, chance)| chance > 0.0)
    }

    fn reweighted(&self, log_weight: impl Fn(f64) -> f64) -> Self {
        let peak = self.peak(&log_weight);
        let weight =
            |(value, chance): (u32, &f64)| chance * exp((log_weight(value.into()) - peak).min(0.0));
        Self::new((0..).zip(&self.0).map(weight).collect())
    }

    fn peak(&self, function: impl Fn(f64) -> f64) -> f64 {
        self.points().map(|(value, _)| function(value)).fold(f64::MIN, f64::max)
    }
}

#[cfg(test)]
mod tests {
    use super::Distribution;

    #[test]
    fn a_thinned_binomial_is_a_binomial() {
        let thinned = Distribution::binomial(23, 0.3).thinned(23, 2);
        for (chance, expected) in thinned.chances().iter().zip([0.49, 0.42, 0.09]) {
            assert!((chance - expected).abs() < 1e-14, "{thinned:?}");
        }
    }

    #[test]
    fn moments_are_matched_to_the_last_digits() {
        let (mean, pairs) = (1.5e-5, 1.3e-10);
        let matched = Distribution::binomial(10, 1.5e-6).with_moments(mean, pairs);
        assert!((matched.mean() / mean - 1.0).abs() < 1e-14);
        assert!((matched.expect(|x| x * (x - 1.0) / 2.0) / pairs - 1.0).abs() < 1e-14);
    }
}
