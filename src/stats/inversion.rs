//! The tail of a sum of independent draws, at any size, by inverting its characteristic function.
//!
//! Tilt the draws by θ so that the sum S is centred near k. With φ the characteristic function of one
//! tilted draw and K the cumulant function of an untilted one,
//!
//! ```text
//! P(S ≥ k) = e^(nK(θ) − θk) × 1/2π ∫ φ(t)^n e^(−ikt) / (1 − e^(−θ − it)) dt,   −π < t < π.
//! ```
//!
//! This is an identity, not a large-sample approximation. The trapezoid rule on M points errs only by
//! the mass that lies M away from k, and the integrand dies off after some fifty points however large
//! n is. The same steps with θ negative give P(S ≤ k).

use std::f64::consts::PI;

use libm::{atan2, exp, expm1, log1p, sincos};

use super::Distribution;
use super::solve::zero_of;

/// What is dropped from a sum is under e^−36 of it: the precision of an `f64`.
const NEGLIGIBLE: f64 = 36.0;

/// Which way a tail runs from its first value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Side {
    Above,
    Below,
}

impl Side {
    pub(super) fn sign(self) -> f64 {
        match self {
            Self::Above => 1.0,
            Self::Below => -1.0,
        }
    }
}

/// The chance that `trials` draws sum to `first` or beyond it. Accurate to about nine digits where
/// `first` is a possible sum on that `side` of the mean.
pub(super) fn tail(draw: &Distribution, trials: f64, first: f64, side: Side) -> f64 {
    let sign = side.sign();
    // The tilt stays clear of zero, where the integrand has a pole.
    let centring = tilt_towards(draw, trials, first - sign / 2.0);
    let strength = (sign * centring).max(small_tilt(draw, trials));
    let tilt = sign * strength;
    let log_scale = trials * draw.centred_log_mgf(tilt) - tilt * (first - trials * draw.mean());
    if exp(log_scale) == 0.0 {
        return 0.0;
    }

    let tilted = draw.tilted(tilt);
    let mean = tilted.mean();
    let reach = 12.0 * (trials * tilted.variance()).sqrt() + 20.0 * draw.largest() as f64;
    let half = (reach.max((NEGLIGIBLE - log_scale) / strength) / 2.0).ceil();
    let points = 2.0 * half + 1.0;
    // |φ(t)|² ≤ 1 − 4 × adjacent × sin²(t/2), which says when the rest of the sum cannot matter.
    let adjacent: f64 = tilted.chances().windows(2).map(|pair| pair[0] * pair[1]).sum();
    let (decay, pole) = (exp(-strength), -expm1(-strength));

    let mut sum = 1.0 / pole;
    for step in 1..=half as u64 {
        let t = 2.0 * PI * step as f64 / points;
        let (versine, sine) = versine_and_sine(t);
        if trials * adjacent * versine > NEGLIGIBLE {
            break;
        }
        // φ − 1 about the mean, which keeps its digits when φ is within 10^−15 of 1.
        let (mut real, mut imaginary) = (0.0, 0.0);
        for (value, chance) in tilted.points() {
            let (versine, sine) = versine_and_sine(t * (value - mean));
            real -= chance * versine;
            imaginary += chance * sine;
        }
        let log_norm = log1p((real * (2.0 + real) + imaginary * imaginary).max(-1.0));
        let phase = trials * atan2(imaginary, 1.0 + real) + t * (trials * mean - first);
        let (phase_sine, phase_cosine) = sincos(sign * phase);
        let (across, up) = (pole + decay * versine, decay * sine);
        sum += 2.0 * exp(trials * log_norm / 2.0) * (phase_cosine * across + phase_sine * up)
            / (across * across + up * up);
    }
    (exp(log_scale) * sum / points).clamp(0.0, 1.0)
}

/// The tilt that brings the mean of the sum close to `target`, which lies inside the sum's range.
pub(super) fn tilt_towards(draw: &Distribution, trials: f64, target: f64) -> f64 {
    let miss = |tilt| {
        let tilted = draw.tilted(tilt);
        (trials * tilted.mean() - target) / (trials * tilted.variance() + 0.1).sqrt()
    };
    zero_of(miss, 0.0, small_tilt(draw, trials), 0.05)
}

/// A tilt that moves the sum by at most about one standard deviation.
pub(super) fn small_tilt(draw: &Distribution, trials: f64) -> f64 {
    1.0 / ((trials * draw.variance()).sqrt() + draw.largest() as f64)
}

/// `1 − cos(angle)`, without its cancellation near zero, and `sin(angle)`.
fn versine_and_sine(angle: f64) -> (f64, f64) {
    let (sine, cosine) = sincos(angle / 2.0);
    (2.0 * sine * sine, 2.0 * sine * cosine)
}
