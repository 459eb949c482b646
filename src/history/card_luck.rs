//! How good the hole cards were, on average.

use serde::Serialize;

use crate::equity::StartingHand;
use crate::stats::normal_tail;

/// Each starting hand's equity against one random hand, in ten-thousandths. A test works it out afresh.
#[rustfmt::skip]
pub(super) const EQUITY: [u16; StartingHand::COUNT] = [
    8520, 6704, 6621, 6539, 6460, 6278, 6194, 6098, 5991, 5992, 5903, 5822, 5738,
    6532, 8240, 6340, 6257, 6179, 5999, 5831, 5754, 5664, 5579, 5488, 5405, 5321,
    6443, 6146, 7993, 6026, 5947, 5766, 5602, 5430, 5361, 5277, 5186, 5102, 5017,
    6356, 6057, 5813, 7747, 5753, 5566, 5402, 5232, 5061, 4999, 4907, 4823, 4738,
    6272, 5974, 5729, 5525, 7501, 5403, 5233, 5064, 4894, 4722, 4653, 4569, 4484,
    6077, 5781, 5536, 5325, 5153, 7206, 5080, 4912, 4743, 4572, 4386, 4326, 4242,
    5987, 5602, 5360, 5149, 4972, 4810, 6916, 4794, 4624, 4454, 4270, 4087, 4027,
    5884, 5519, 5177, 4968, 4791, 4630, 4505, 6624, 4537, 4368, 4185, 4004, 3816,
    5768, 5422, 5102, 4784, 4609, 4449, 4324, 4232, 6328, 4313, 4133, 3953, 3767,
    5770, 5331, 5012, 4718, 4425, 4267, 4143, 4051, 3994, 6032, 4145, 3969, 3785,
    5673, 5233, 4913, 4619, 4350, 4067, 3945, 3855, 3801, 3816, 5702, 3864, 3683,
    5584, 5143, 4822, 4528, 4259, 4002, 3748, 3660, 3608, 3626, 3515, 5369, 3598,
    5493, 5051, 4730, 4435, 4167, 3910, 3683, 3458, 3408, 3428, 3320, 3230, 5033,
];

/// The mean and the standard deviation of that equity, over all hands.
pub(super) const MEAN: f64 = 0.5;
pub(super) const STD_DEV: f64 = 0.099_095;

/// The mean of fewer hands is too skewed for the normal tail.
const FEWEST_HANDS: u64 = 100;

/// The mean equity of the player's hole cards against one random hand.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct CardLuck {
    /// The player's mean.
    pub observed: f64,
    /// A fair deal's, which is a half.
    pub expected: f64,
    /// The gap, in standard deviations.
    pub z_score: f64,
    /// Two-sided. There is none under 100 hands.
    pub p_value: Option<f64>,
}

impl CardLuck {
    pub(super) fn new(counts: &[u64; StartingHand::COUNT]) -> Self {
        let hands: u64 = counts.iter().sum();
        let total: u64 =
            counts.iter().zip(EQUITY).map(|(count, each)| count * u64::from(each)).sum();
        let observed = total as f64 / 1e4 / hands as f64;
        let z_score = (observed - MEAN) / STD_DEV * (hands as f64).sqrt();
        let p_value = (hands >= FEWEST_HANDS).then(|| 2.0 * normal_tail(z_score.abs()));
        Self { observed, expected: MEAN, z_score, p_value }
    }
}
