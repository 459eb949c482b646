//! How often two places hold one rank or one suit. A seat that is dealt pairs or suited cards shows
//! here, whatever the game and the number of players.

use super::{Clues, Finding, Kind, Method, Outcome, Skip, Watcher};
use crate::audit::evidence::{Basis, Cell, Evidence, Grid};
use crate::cards::Card;

pub(super) const TEST: Kind = Kind {
    name: "matching cards",
    looks_for: "two places that share a rank or a suit",
    method: Method::Watch(watcher),
};

/// The places compared, from the top: the hole cards of up to twelve hold'em players.
const PLACES: usize = 24;

/// Each has a row and a column for each place. Only columns left of the diagonal count.
struct MatchingCards {
    ranks: Grid,
    suits: Grid,
}

fn watcher(evidence: &Evidence) -> Result<Box<dyn Watcher>, Skip> {
    Skip::NeedsPlayingCards.unless(evidence.faces.is_standard())?;
    Skip::below_cards(2, evidence)?;
    let grid = Grid::new(evidence.shape.dealt.min(PLACES), PLACES);
    Ok(Box::new(MatchingCards { ranks: grid.clone(), suits: grid }))
}

#[inline]
fn count_matches(grid: &mut Grid, cards: &[u16], group_of: impl Fn(Card) -> u16) {
    let mut groups = [0; PLACES];
    for (group, &card) in groups.iter_mut().zip(cards) {
        *group = group_of(Card::from_index(card.into()));
    }
    for (row, &group) in grid.next_deck().as_chunks_mut::<PLACES>().0.iter_mut().zip(&groups) {
        row.iter_mut().zip(&groups).for_each(|(count, &other)| *count += u16::from(other == group));
    }
}

impl Watcher for MatchingCards {
    fn see(&mut self, evidence: &Evidence, _: Basis) {
        count_matches(&mut self.ranks, &evidence.cards, |card| card.rank() as u16);
        count_matches(&mut self.suits, &evidence.cards, |card| card.suit() as u16);
    }

    fn judge(self: Box<Self>, _: &Evidence, _: Basis, _: &mut Clues) -> Outcome {
        let worst = |grid: &Grid, others_alike: f64, group: &str| {
            let pairs = grid.cells().filter(|cell| cell.column < cell.row);
            Finding::worst_cell(
                pairs,
                grid.decks(),
                others_alike / 51.0,
                |Cell { row, column, .. }| {
                    format!("the cards in places {} and {} share a {group}", column + 1, row + 1)
                },
            )
        };
        Ok(Finding::strongest([worst(&self.ranks, 3.0, "rank"), worst(&self.suits, 12.0, "suit")]))
    }
}
