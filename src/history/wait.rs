//! The longest wait for something that each hand brings by chance.

use serde::Serialize;

/// The most hands in a row that did not bring it. The first and the last wait count too.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Wait {
    /// Its length.
    pub hands: u64,
    /// The chance that as many fair hands hold a wait at least this long.
    pub chance_as_long: f64,
}

impl Wait {
    /// `arrivals` says of each hand whether it brought the thing, as each does with this `chance`.
    pub(super) fn longest(arrivals: impl ExactSizeIterator<Item = bool>, chance: f64) -> Self {
        let (hands, mut current, mut longest) = (arrivals.len(), 0, 0);
        for has_arrived in arrivals {
            current = if has_arrived { 0 } else { current + 1 };
            longest = longest.max(current);
        }
        Self { hands: longest as u64, chance_as_long: chance_of_wait(longest, hands, chance) }
    }
}

/// The first such wait ends at a given hand if an arrival came just before it, and no such wait before that.
pub(super) fn chance_of_wait(length: usize, hands: usize, chance: f64) -> f64 {
    let wait = libm::pow(1.0 - chance, length as f64);
    // The answers for the last `length + 1` numbers of hands, as a ring.
    let mut recent = vec![0.0; length + 1];
    recent[length] = wait;
    let mut answer = wait;
    for place in (0..=length).cycle().take(hands - length) {
        answer += (1.0 - recent[place]) * chance * wait;
        recent[place] = answer;
    }
    answer.min(1.0)
}
