//! How often each card lands in each place: the whole table, and its worst cell.

use super::{Finding, Method, Requirement, TestKind, TestOutcome, TestSpec};
use crate::audit::Shape;
use crate::audit::evidence::{Basis, Evidence};
use crate::stats::{Marking, Scatter};

pub(super) const OVERALL: TestSpec = TestSpec {
    kind: TestKind::CardByPlace,
    name: "card by place",
    looks_for: "many cards that favour some places",
    method: Method::Tables(overall),
};

pub(super) const WORST_CELL: TestSpec = TestSpec {
    kind: TestKind::WorstCardAndPlace,
    name: "worst card and place",
    looks_for: "one card that favours one place",
    method: Method::Tables(|evidence, basis| Ok(worst_cell(evidence, basis))),
};

/// For whole decks the second eigenvalue is 0, which leaves the chi-square with (n − 1)² degrees of
/// freedom, scaled by (n − 1)/n.
fn marking(shape: Shape) -> Marking {
    let (n, k) = (shape.cards as f64, shape.dealt as f64);
    let spectrum =
        vec![(1.0 / (n - 1.0), (k - 1.0) * (n - 1.0)), ((1.0 - k / n) / (n - 1.0), n - 1.0)];
    Marking { cells: n * k, chance: 1.0 / n, spectrum }
}

pub(crate) fn scatter(evidence: &Evidence, basis: Basis) -> Scatter {
    let places = &evidence.series(basis).places;
    Scatter::new(&marking(evidence.shape), places.decks(), places.cells().map(|cell| cell.count))
}

pub(super) fn trusted_scatter(evidence: &Evidence, basis: Basis) -> Result<Scatter, Requirement> {
    Requirement::decks(marking(evidence.shape).trials_needed(), evidence, basis)?;
    Ok(scatter(evidence, basis))
}

fn overall(evidence: &Evidence, basis: Basis) -> TestOutcome {
    let p_value = trusted_scatter(evidence, basis)?.upper_tail();
    let worst = worst_cell(evidence, basis).effect;
    Ok(Finding::new(p_value, format!("cards fall unevenly on the places; at worst, {worst}")))
}

fn worst_cell(evidence: &Evidence, basis: Basis) -> Finding {
    let (places, shape) = (&evidence.series(basis).places, evidence.shape);
    Finding::worst_cell(places.cells(), places.decks(), 1.0 / shape.cards as f64, |cell| {
        format!("{} is {}", evidence.subject(basis, cell.row), shape.at(cell.column))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::audit::testing::assert_spectrum;

    #[test]
    fn the_spectrum_is_what_counting_all_deals_gives() {
        assert_spectrum(marking, |deal| deal.iter().copied().zip(0..).collect());
    }
}
