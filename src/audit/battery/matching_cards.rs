//! How often two places hold one rank or one suit. A seat that is dealt pairs or suited cards shows
//! here, whatever the game and the number of players.

use super::{Clues, Finding, Method, Requirement, StreamingTest, TestKind, TestOutcome, TestSpec};
use crate::audit::evidence::{Basis, Evidence, Grid, GridCell};

pub(super) const TEST: TestSpec = TestSpec {
    kind: TestKind::MatchingCards,
    name: "matching cards",
    looks_for: "two places that share a rank or a suit",
    method: Method::Streaming(start),
};

/// The places compared, from the top: the hole cards of up to twelve hold'em players.
const PLACES: usize = 24;

/// Rows are padded to whole vectors.
const COLUMNS: usize = 32;

/// Each has a row and a column for each place. Only columns left of the diagonal count.
struct MatchingCards {
    ranks: Grid,
    suits: Grid,
}

fn start(evidence: &Evidence) -> Result<Box<dyn StreamingTest>, Requirement> {
    Requirement::PlayingCards.unless(evidence.list.is_standard())?;
    Requirement::cards_dealt(2, evidence)?;
    let grid = Grid::new(evidence.shape.dealt.min(PLACES), COLUMNS);
    Ok(Box::new(MatchingCards { ranks: grid.clone(), suits: grid }))
}

/// Inlined, it would lose the compiler's knowledge that the two arguments do not overlap.
#[inline(never)]
fn count_matches(counts: &mut [u8], groups: &[u8; COLUMNS]) {
    for (row, &group) in counts.as_chunks_mut::<COLUMNS>().0.iter_mut().zip(groups) {
        row.iter_mut().zip(groups).for_each(|(count, &other)| *count += u8::from(other == group));
    }
}

impl StreamingTest for MatchingCards {
    fn observe(&mut self, evidence: &Evidence, _: Basis) {
        let mut cards = [0; COLUMNS];
        cards.iter_mut().zip(&evidence.cards).for_each(|(byte, &card)| *byte = card as u8);
        // A card's index is four times its rank, plus its suit.
        count_matches(self.ranks.next_deck(), &cards.map(|card| card / 4));
        count_matches(self.suits.next_deck(), &cards.map(|card| card % 4));
    }

    fn judge(self: Box<Self>, _: &Evidence, _: Basis, _: &mut Clues) -> TestOutcome {
        let worst = |grid: &Grid, others_alike: f64, group: &str| {
            let pairs = grid.cells().filter(|cell| cell.column < cell.row);
            Finding::worst_cell(
                pairs,
                grid.decks(),
                others_alike / 51.0,
                |GridCell { row, column, .. }| {
                    format!("the cards in places {} and {} share a {group}", column + 1, row + 1)
                },
            )
        };
        Ok(Finding::strongest([worst(&self.ranks, 3.0, "rank"), worst(&self.suits, 12.0, "suit")]))
    }
}
