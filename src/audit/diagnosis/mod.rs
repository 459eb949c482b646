//! Names the flaw behind a biased shuffle, where the evidence fits a known one.
//!
//! A flaw is named only if it explains what was seen, at the right strength. That the test aimed at it
//! rang is not enough: most broken shuffles ring several.

mod cause;
mod monte_carlo;
mod naive;
mod residuals;
mod riffles;
mod rivals;
mod sattolo;
mod seeds;

pub use cause::Cause;

use super::battery::{Repeats, TestStatistics};
use super::evidence::Evidence;

/// A cause, and the sentence that says why it fits.
#[derive(Clone, Debug)]
pub(crate) struct Diagnosis {
    pub(crate) cause: Cause,
    pub(crate) reason: String,
}

/// How much of the strongest evidence a suspect must account for, so that one which merely resembles
/// some other flaw is not blamed for it.
const EVIDENCE_SHARE: f64 = 0.6;

/// Each known flaw. The first that fits is named, so the more specific come first.
const FLAWS: &[fn(&Evidence, &TestStatistics) -> Option<Diagnosis>] = &[
    sattolo::diagnose,
    riffles::in_whole_decks,
    naive::from_a_known_order,
    riffles::in_partial_deals,
    seeds::diagnose,
    naive::from_any_order,
];

pub(super) fn diagnose(evidence: &Evidence, statistics: &TestStatistics) -> Option<Diagnosis> {
    if can_tell_shuffles_apart(evidence, &statistics.repeats) {
        FLAWS.iter().find_map(|flaw| flaw(evidence, statistics))
    } else {
        shows_more_than_the_top(evidence).then(|| seeds::diagnose(evidence, statistics))?
    }
}

/// Whether the decks could show which way of shuffling made them. The random numbering of copies blurs
/// that, and decks that repeat the one before look like any weak shuffle of a carried deck.
pub(super) fn can_tell_shuffles_apart(evidence: &Evidence, repeats: &Repeats) -> bool {
    shows_more_than_the_top(evidence)
        && !evidence.is_randomised()
        && !(repeats.is_excessive() && repeats.is_clustered())
}

/// Very different flaws favour the same top cards.
fn shows_more_than_the_top(evidence: &Evidence) -> bool {
    evidence.shape.dealt > 1 && evidence.shape.cards > 2
}
