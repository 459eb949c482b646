//! The distribution of a count in one fair deal, and the p-value of its total over many.

use crate::stats::{Count, Distribution, normal_tail};

/// A p-value over this raises no alarm at any alpha, so the normal approximation will do for it.
const NORMAL_APPROXIMATION_ABOVE: f64 = 0.05;

pub(super) enum NullDistribution {
    /// The chances of 0, 1, 2 and so on.
    Exact(Vec<f64>),
    /// For a sum of uniform variables, whose tails are lighter than the normal's.
    Normal { mean: f64, variance: f64 },
}

impl NullDistribution {
    pub(super) fn mean_and_variance(&self) -> (f64, f64) {
        match self {
            Self::Exact(chances) => {
                let draw = Distribution::new(chances.clone());
                (draw.mean(), draw.variance())
            }
            Self::Normal { mean, variance } => (*mean, *variance),
        }
    }

    /// The two-sided p-value of a total over this many decks.
    pub(super) fn two_sided(&self, total: u64, decks: u64) -> f64 {
        let (mean, variance) = self.mean_and_variance();
        let gap = total as f64 - decks as f64 * mean;
        let normal = 2.0 * normal_tail((gap.abs() - 0.5) / (decks as f64 * variance).sqrt());
        let Self::Exact(chances) = self else { return normal };
        if normal > NORMAL_APPROXIMATION_ABOVE {
            return normal;
        }
        // A `Count` starts at 0, so values too unlikely ever to occur are cut off below.
        let least = chances.iter().take_while(|&&chance| chance < 1e-200).count();
        let count = Count::new(Distribution::new(chances[least..].to_vec()), decks);
        let tail = if gap < 0.0 { Count::at_most } else { Count::at_least };
        total.checked_sub(least as u64 * decks).map_or(0.0, |rest| 2.0 * tail(&count, rest))
    }
}
