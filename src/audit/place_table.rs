//! How often each card landed in each place.

use super::Verdict;
use super::evidence::Basis;

/// The card-by-place table of an audit.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct PlaceTable {
    /// The order that the rows are in, such as `the by-rank order`. There a flaw shows as a shape.
    pub order: String,
    /// For each row, its card, or its place in the previous deck.
    pub labels: Vec<String>,
    /// For each row, a count for each place dealt, from the top.
    pub observed: Vec<Vec<u64>>,
    /// The average count after a fair shuffle.
    pub expected: f64,
}

impl Verdict {
    /// Where each card landed, or on the carried basis, where the cards of each deck landed in the next.
    pub fn place_table(&self, basis: Basis) -> PlaceTable {
        let (shape, series) = (self.evidence.shape, self.evidence.series(basis));
        let relative = &series.relative_orders[0];
        let mut rows =
            Vec::from_iter(0..if basis == Basis::Fresh { shape.cards } else { shape.dealt });
        rows.sort_by_key(|&row| relative.origin_of_row(row));
        let label = |&row: &usize| match basis {
            Basis::Fresh => {
                self.evidence.list.name(self.evidence.list.index_of_number(row)).to_owned()
            }
            Basis::Carried => (row + 1).to_string(),
        };
        let counts = |&row: &usize| (0..shape.dealt).map(|to| series.places.get(row, to)).collect();
        PlaceTable {
            order: relative.reference.to_string(),
            labels: rows.iter().map(label).collect(),
            observed: rows.iter().map(counts).collect(),
            expected: series.decks() as f64 / shape.cards as f64,
        }
    }
}
