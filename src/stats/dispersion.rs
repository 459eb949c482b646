//! How far a table of counts strays from equal cells, when each trial marks several cells at once.

use std::ops::AddAssign;

use statrs::function::gamma::gamma_lr;

use super::tails::rounded;
use super::{Count, chi_square_tail};

/// How many coincidences (two trials that mark one cell) must be expected for the tails to hold.
const COINCIDENCES: f64 = 100.0;

/// The chance that any cell of a fair table reaches the cap on counts.
const CAPPED: f64 = 0.05;

/// What one trial does to a table. Every trial marks equally many cells, each with equal chance.
#[derive(Clone, Debug)]
pub(crate) struct CellModel {
    pub(crate) cells: f64,
    pub(crate) chance: f64,
    /// The eigenvalues of the marks' covariance matrix, each with its multiplicity.
    pub(crate) spectrum: Vec<(f64, f64)>,
}

impl CellModel {
    /// Each trial marks one cell, as in Pearson's test.
    pub(crate) fn one_of(cells: f64) -> Self {
        Self { cells, chance: 1.0 / cells, spectrum: vec![(1.0 / cells, cells - 1.0)] }
    }

    /// The fewest trials whose [`Dispersion`] can be trusted.
    pub(crate) fn trials_needed(&self) -> u64 {
        (0.5 + (0.25 + 2.0 * COINCIDENCES / self.shared_marks()).sqrt()).ceil() as u64
    }

    /// How many cells two trials both mark, on average.
    fn shared_marks(&self) -> f64 {
        self.cells * self.chance * self.chance
    }

    fn trace(&self, power: impl Fn(f64) -> f64) -> f64 {
        self.spectrum.iter().map(|&(value, times)| times * power(value)).sum()
    }

    /// The count at which a cell stops adding to the upper tail's statistic.
    fn cap(&self, trials: u64) -> u64 {
        if trials as f64 * trials as f64 * self.shared_marks() < CAPPED {
            return 2;
        }
        Count::binomial(trials, self.chance).first_rare(CAPPED / self.cells)
    }
}

/// The sum of squared gaps between counts and their mean, with its first three cumulants.
///
/// The sum is twice the number of coincidences, plus a constant. That is a degenerate U-statistic,
/// whose cumulants are known for any number of trials. Independent tables add.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Dispersion {
    squares: f64,
    /// One overfull cell gives `squares` a heavier tail than any chi-square has. This has none.
    capped_squares: f64,
    mean: f64,
    variance: f64,
    /// The limit of `variance` for many trials, which is a little larger.
    limit_variance: f64,
    /// An upper bound.
    third_cumulant: f64,
    coincidences: f64,
}

impl Dispersion {
    /// Cells that `counts` leaves out are empty.
    pub(crate) fn new(
        cell_model: &CellModel,
        trials: u64,
        counts: impl Iterator<Item = u64>,
    ) -> Self {
        let (cap, n) = (cell_model.cap(trials), trials as f64);
        let square = |count: u64| (count as f64 - n * cell_model.chance).powi(2);
        let (mut squares, mut capped_squares, mut empty) = (0.0, 0.0, cell_model.cells);
        for count in counts {
            squares += square(count);
            capped_squares += square(count.min(cap));
            empty -= 1.0;
        }
        let pairs = n * (n - 1.0) / 2.0;
        let spread = cell_model.trace(|value| value * value);
        let present = cell_model.spectrum.iter().filter(|&&(_, times)| times > 0.0);
        let largest = present.map(|&(value, _)| value).fold(0.0, f64::max);
        let pair_skew = spread.max(3.0 * spread - 2.0 * cell_model.shared_marks());
        Self {
            squares: squares + empty * square(0),
            capped_squares: capped_squares + empty * square(0),
            mean: n * cell_model.trace(|value| value),
            variance: 4.0 * pairs * spread,
            limit_variance: 2.0 * n * n * spread,
            third_cumulant: 8.0 * pairs * (pair_skew + 2.0 * (n - 2.0) * largest * spread),
            coincidences: pairs * cell_model.shared_marks(),
        }
    }

    /// Whether there were trials enough for the two tails.
    pub(crate) fn is_reliable(&self) -> bool {
        self.coincidences >= COINCIDENCES
    }

    /// The sum of squares as a multiple of its mean.
    pub(crate) fn ratio(&self) -> f64 {
        self.squares / self.mean
    }

    /// The chance of counts at least this uneven. One coincidence is taken off for continuity.
    pub(crate) fn upper_tail(&self) -> f64 {
        skewed_tail(self.capped_squares - 2.0 - self.mean, self.variance, self.third_cumulant)
    }

    /// The chance of counts at least this even. Two coincidences are added for continuity.
    pub(crate) fn lower_tail(&self) -> f64 {
        let scale = self.limit_variance / self.mean;
        rounded(gamma_lr(self.mean / scale, (self.squares + 4.0) / scale))
    }
}

impl AddAssign for Dispersion {
    fn add_assign(&mut self, other: Self) {
        self.squares += other.squares;
        self.capped_squares += other.capped_squares;
        self.mean += other.mean;
        self.variance += other.variance;
        self.limit_variance += other.limit_variance;
        self.third_cumulant += other.third_cumulant;
        self.coincidences += other.coincidences;
    }
}

/// The chance of exceeding the mean by `excess`, from the shifted and scaled chi-square with these
/// cumulants (Pearson's type III). A skew to the left is taken as nearly none, which errs high.
pub(crate) fn skewed_tail(excess: f64, variance: f64, third_cumulant: f64) -> f64 {
    let skewness = (third_cumulant / (variance * variance.sqrt())).max(0.003);
    let freedom = 8.0 / (skewness * skewness);
    chi_square_tail(freedom + excess * (2.0 * freedom / variance).sqrt(), freedom)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn many_trials_give_pearsons_chi_square() {
        let counts = [1_001_000, 999_000, 1_001_500, 998_500];
        let dispersion = Dispersion::new(&CellModel::one_of(4.0), 4_000_000, counts.into_iter());
        let pearson = chi_square_tail(6.5, 3.0);
        assert!((dispersion.upper_tail() - pearson).abs() < 1e-5);
        assert!((dispersion.lower_tail() - (1.0 - pearson)).abs() < 1e-5);
    }

    #[test]
    fn the_lower_tail_keeps_its_digits_far_out() {
        let tail =
            Dispersion::new(&CellModel::one_of(100.0), 10_000, [100; 100].into_iter()).lower_tail();
        assert!((1e-200..1e-100).contains(&tail), "{tail:e}");
    }

    /// Every way for the throws of a four-sided die to fall, with its exact chance.
    #[test]
    fn both_tails_hold_their_level_at_the_fewest_trials() {
        let cell_model = CellModel::one_of(4.0);
        let trials = cell_model.trials_needed();
        let ln_factorial = |count: u64| libm::lgamma(count as f64 + 1.0);
        let mut outcomes = Vec::new();
        for a in 0..=trials {
            for b in 0..=trials - a {
                for c in 0..=trials - a - b {
                    let counts = [a, b, c, trials - a - b - c];
                    let ways = ln_factorial(trials) - counts.map(ln_factorial).iter().sum::<f64>();
                    let chance = libm::exp(ways - trials as f64 * libm::log(4.0));
                    outcomes
                        .push((Dispersion::new(&cell_model, trials, counts.into_iter()), chance));
                }
            }
        }
        assert!(outcomes[0].0.is_reliable());
        for tail in [Dispersion::upper_tail, Dispersion::lower_tail] {
            for level in [0.05, 1e-2, 1e-3, 1e-5, 1e-8, 1e-11] {
                let alarms = outcomes.iter().filter(|(dispersion, _)| tail(dispersion) <= level);
                assert!(alarms.map(|(_, chance)| chance).sum::<f64>() <= level, "{level}");
            }
        }
    }
}
