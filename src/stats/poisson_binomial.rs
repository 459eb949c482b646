//! The number of successes in independent trials whose chances differ.

use libm::{exp, lgamma, log, log1p};

/// Chances under this are dropped, so that no product of two underflows.
const NEGLIGIBLE: f64 = 1e-150;

/// Twice the smaller tail at `successes`. Each group is a number of trials, and their one chance, which
/// is neither 0 nor 1. It is exact down to about 10^-140, and errs high beyond.
pub(crate) fn poisson_binomial_two_sided(groups: &[(u64, f64)], successes: u64) -> f64 {
    let (mut least, mut chances) = (0, vec![1.0]);
    for &(trials, chance) in groups {
        let (skipped, group) = trimmed(binomial_chances(trials, chance));
        let mut sums = vec![0.0; chances.len() + group.len() - 1];
        for (shift, weight) in group.iter().enumerate() {
            sums[shift..]
                .iter_mut()
                .zip(&chances)
                .for_each(|(sum, chance)| *sum += weight * chance);
        }
        let (more_skipped, sums) = trimmed(sums);
        (least, chances) = (least + skipped + more_skipped, sums);
    }
    let tail = |holds: fn(&u64, &u64) -> bool| -> f64 {
        let counts = (least as u64..).zip(&chances);
        counts.filter(|(count, _)| holds(count, &successes)).map(|(_, chance)| chance).sum()
    };
    let dropped = NEGLIGIBLE * 1e10;
    (2.0 * tail(u64::le).min(tail(u64::ge)) + dropped).min(1.0)
}

fn binomial_chances(trials: u64, chance: f64) -> Vec<f64> {
    let ln_factorial = |count: u64| lgamma(count as f64 + 1.0);
    let (all, hit, miss) = (ln_factorial(trials), log(chance), log1p(-chance));
    let of = |hits: u64| {
        let ways = all - ln_factorial(hits) - ln_factorial(trials - hits);
        exp(ways + hits as f64 * hit + (trials - hits) as f64 * miss)
    };
    (0..=trials).map(of).collect()
}

/// How many negligible chances come first, and the chances that matter. They have one peak.
fn trimmed(mut chances: Vec<f64>) -> (usize, Vec<f64>) {
    let skipped = chances.iter().take_while(|&&chance| chance < NEGLIGIBLE).count();
    chances.retain(|&chance| chance >= NEGLIGIBLE);
    (skipped, chances)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::stats::Count;

    #[test]
    fn groups_with_one_chance_make_a_binomial() {
        for successes in [1200, 1490, 1500, 1800] {
            let split =
                poisson_binomial_two_sided(&[(2000, 0.3), (0, 0.5), (3000, 0.3)], successes);
            let whole = Count::binomial(5000, 0.3).two_sided(successes);
            assert!((split / whole - 1.0).abs() < 1e-7, "{successes}: {split} {whole}");
        }
    }

    #[test]
    fn different_chances_multiply() {
        let both = poisson_binomial_two_sided(&[(1, 0.1), (1, 0.4)], 2);
        assert!((both - 2.0 * 0.04).abs() < 1e-12);
    }
}
