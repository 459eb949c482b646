//! A score test along the exact bias of the naive swap loop, the commonest shuffling bug. It needs far
//! fewer decks than the whole card-by-place table does.

use super::{Finding, Method, Requirement, TestKind, TestOutcome, TestSpec};
use crate::audit::evidence::{Basis, Evidence};
use crate::audit::naive_loop::NaiveLoop;
use crate::audit::pattern::Pattern;

pub(super) const TEST: TestSpec = TestSpec {
    kind: TestKind::NaiveSwapPattern,
    name: "naive swap pattern",
    looks_for: "the mark of the commonest bug",
    method: Method::Tables(judge),
};

/// The score is a sum over the cards dealt, and is near its limit from this many on.
const FEWEST_CARDS: u64 = 200;
const FEWEST_DECKS: u64 = 10;

fn judge(evidence: &Evidence, basis: Basis) -> TestOutcome {
    let needed = FEWEST_CARDS.div_ceil(evidence.shape.dealt as u64).max(FEWEST_DECKS);
    Requirement::decks(needed, evidence, basis)?;
    let series = evidence.series(basis);
    let mut parts = Vec::new();
    for pattern in NaiveLoop::PLAIN.map(|naive| Pattern::of_loop(naive, evidence.shape)) {
        for relative in &series.relative_orders {
            let overlay = pattern.through(series, relative);
            if overlay.is_visible() {
                let effect = format!(
                    "compared with {}, cards favour the places that a naive swap loop favours, \
                     {:.0}% as strongly",
                    relative.reference,
                    100.0 * overlay.strength().max(0.0),
                );
                parts.push(Finding::new(overlay.tail(), effect));
            }
        }
    }
    Requirement::CardsDealt(2).unless(!parts.is_empty())?;
    Ok(Finding::strongest(parts))
}
