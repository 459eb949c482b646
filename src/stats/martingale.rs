//! Tests that hold when each trial's chance depends on the trials before it.
//!
//! A likelihood ratio averages at most 1 under the null hypothesis, and so does a mean of several: it is
//! an e-value. By Ville's inequality its reciprocal is a p-value, for any number of trials.

use libm::{exp, exp2, log};

/// The alternatives multiply every trial's odds by e^±λ, with λ from 0.01 to 82 in steps of √2.
const SMALLEST_TILT: f64 = 0.01;
const TILTS: u8 = 27;

/// Trials whose chances were each known just before the trial.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct SequentialTrials {
    pub(crate) trials: u64,
    pub(crate) successes: u64,
    /// The sum of the chances.
    pub(crate) expected: f64,
}

impl SequentialTrials {
    /// Adds a draw from `items`, of which `favourable` succeed. A foregone result tells nothing.
    #[inline]
    pub(crate) fn add_draw(&mut self, favourable: u32, items: u32, succeeded: bool) {
        if 0 < favourable && favourable < items {
            self.trials += 1;
            self.successes += u64::from(succeeded);
            self.expected += f64::from(favourable) / f64::from(items);
        }
    }

    /// Two-sided. Each likelihood ratio takes all chances at their mean, which by Jensen's inequality
    /// can only lower it.
    pub(crate) fn p_value(&self) -> f64 {
        let trials = self.trials as f64;
        let chance = (self.expected / trials.max(1.0)).min(1.0);
        let log_ratio = |tilt: f64| {
            tilt * self.successes as f64 - trials * log(1.0 - chance + chance * exp(tilt))
        };
        let tilts = (0..TILTS).map(|step| SMALLEST_TILT * exp2(f64::from(step) / 2.0));
        mixture_p_value(&Vec::from_iter(tilts.flat_map(|tilt| [tilt, -tilt]).map(log_ratio)))
    }
}

/// The p-value of the mean of some e-values, given their logs.
pub(crate) fn mixture_p_value(logs: &[f64]) -> f64 {
    exp(-log_mean_exp(logs)).min(1.0)
}

/// ln of the mean of e^x, without overflow.
pub(crate) fn log_mean_exp(logs: &[f64]) -> f64 {
    let peak = logs.iter().copied().fold(f64::MIN, f64::max);
    peak + log(logs.iter().map(|value| exp(value - peak)).sum::<f64>() / logs.len() as f64)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Every run of 16 draws from an urn that gains a ball of the colour drawn, with its exact chance.
    #[test]
    fn the_level_holds_when_chances_follow_earlier_draws() {
        let outcomes = Vec::from_iter((0..1u32 << 16).step_by(2).map(|draws| {
            let (mut trials, mut red, mut chance) = (SequentialTrials::default(), 1, 1.0);
            for (bit, balls) in (1..16).zip(4..) {
                let is_red = draws >> bit & 1 == 1;
                trials.add_draw(red, balls, is_red);
                chance *= f64::from(if is_red { red } else { balls - red }) / f64::from(balls);
                red += u32::from(is_red);
            }
            (trials.p_value(), chance)
        }));
        for level in [0.5, 0.2, 0.05] {
            let alarms: f64 =
                outcomes.iter().filter(|(p, _)| *p <= level).map(|(_, chance)| chance).sum();
            assert!(alarms <= level && (alarms > 0.0 || level < 0.5), "{level}: {alarms}");
        }
    }

    #[test]
    fn an_event_that_never_comes_costs_little_more_than_its_own_chance() {
        let never = SequentialTrials { trials: 100, successes: 0, expected: 25.0 };
        assert!((1.0..8.0).contains(&(never.p_value() / 0.75f64.powi(100))));
        assert_eq!(SequentialTrials::default().p_value(), 1.0);
    }
}
