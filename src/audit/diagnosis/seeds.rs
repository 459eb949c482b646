//! A small seed space: the decks look drawn at random from a pool of well-shuffled ones.

use super::{Cause, Diagnosis};
use crate::audit::battery::{Clues, Repeats, TestKind, WINDOW, neighbour_scatter};
use crate::audit::evidence::{Basis, Evidence, Reference};
use crate::audit::words::{ballpark, two_digits};
use crate::text::phrase::{counted, grouped};

/// The largest share of the possible deals that the pool may hold.
const SMALL: f64 = 0.02;

pub(super) fn diagnose(evidence: &Evidence, clues: &Clues) -> Option<Diagnosis> {
    let Repeats { repeats, repeated_deals, matching_pairs, windows, period, .. } = clues.repeats;
    let decks = evidence.decks();
    if repeats >= 2 && repeats + windows == decks {
        return one_seed(evidence, clues);
    }
    // One deal that comes back is a stacked deck or a line logged twice. A period is a cycle or a clock.
    if repeated_deals < 2 || period.is_some() {
        return None;
    }
    let (full, rest) = ((decks / WINDOW as u64) as f64, (decks % WINDOW as u64) as f64);
    let over_windows = |of: &dyn Fn(f64) -> f64| full * of(WINDOW as f64) + of(rest);
    let seeds = pool_size(repeats as f64, |pool| {
        over_windows(&|decks| decks + pool * libm::expm1(decks * libm::log1p(-1.0 / pool)))
    });
    let expected_pairs = over_windows(&|decks| decks * (decks - 1.0) / 2.0) / seeds;
    let equally_likely = matching_pairs <= 1.5 * expected_pairs + 2.0;
    // A pool of random decks scatters by this much. One of decks that are only cut scatters far more.
    let well_shuffled =
        neighbour_scatter(evidence, Basis::Fresh).ratio() <= 2.0 * (1.0 + decks as f64 / seeds);
    (seeds <= SMALL * evidence.shape.deals() && equally_likely && well_shuffled).then(|| Diagnosis {
        cause: Cause::SmallSeedSpace { seeds: two_digits(seeds) },
        reason: format!(
            "{} of the {} repeat an earlier one, as they would if there were only about {} seeds, \
             or {:.0} bits of seed.",
            grouped(repeats),
            counted(decks, "deck"),
            ballpark(seeds),
            libm::log2(seeds),
        ),
    })
}

/// Every deck is the same. That is a fixed seed, unless the deck was never shuffled.
fn one_seed(evidence: &Evidence, clues: &Clues) -> Option<Diagnosis> {
    let unshuffled = clues.averages.iter().any(|average| {
        (average.kind, average.observed) == (TestKind::FixedPoints, evidence.shape.dealt as f64)
            && average.reference != Reference::Previous
    });
    (!unshuffled).then(|| Diagnosis {
        cause: Cause::SmallSeedSpace { seeds: 1 },
        reason: "Every deck is the same, as it is when each gets the same seed.".into(),
    })
}

/// The size of pool that is expected to give this many repeats. A larger pool gives fewer.
fn pool_size(repeats: f64, expected_repeats: impl Fn(f64) -> f64) -> f64 {
    let (mut low, mut high) = (1.0, 1e18);
    for _ in 0..50 {
        let middle = f64::sqrt(low * high);
        (low, high) =
            if expected_repeats(middle) > repeats { (middle, high) } else { (low, middle) };
    }
    high
}
