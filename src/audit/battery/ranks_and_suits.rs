//! The ranks and suits that land in each place, which show a seat that gets high cards long before
//! any one card does.

use super::{Finding, Method, Requirement, TestKind, TestOutcome, TestSpec};
use crate::audit::evidence::{Basis, Evidence, GridCell};
use crate::audit::words::averages;
use crate::cards::{Card, Rank, Suit};
use crate::stats::{Count, Distribution};

pub(super) const TEST: TestSpec = TestSpec {
    kind: TestKind::RanksAndSuits,
    name: "ranks and suits",
    looks_for: "a place that gets high cards or one suit",
    method: Method::Tables(judge),
};

fn judge(evidence: &Evidence, _: Basis) -> TestOutcome {
    Requirement::PlayingCards.unless(evidence.list.is_standard())?;
    let ranks = grouped_by(evidence, Rank::ALL.len(), |card| card.rank() as usize);
    let suits = grouped_by(evidence, Suit::ALL.len(), |card| card.suit() as usize);
    let worst = |cells: &[GridCell], chance, group: &dyn Fn(usize) -> String| {
        Finding::worst_cell(cells.iter().copied(), evidence.decks(), chance, |cell| {
            format!("the card {} is {}", evidence.shape.at(cell.column), group(cell.row))
        })
    };
    Ok(Finding::strongest([
        worst(&ranks, 1.0 / 13.0, &|rank| a_card_of(Rank::ALL[rank])),
        worst(&suits, 1.0 / 4.0, &|suit| format!("one of the {}", Suit::ALL[suit].word())),
        average_rank(evidence, &ranks),
    ]))
}

/// The card-by-place table, with the rows of each group of cards added together.
fn grouped_by(evidence: &Evidence, groups: usize, group_of: fn(Card) -> usize) -> Vec<GridCell> {
    let dealt = evidence.shape.dealt;
    let empty = |at| GridCell { row: at / dealt, column: at % dealt, count: 0 };
    let mut cells: Vec<GridCell> = (0..groups * dealt).map(empty).collect();
    for cell in evidence.series(Basis::Fresh).places.cells() {
        cells[group_of(Card::from_index(cell.row)) * dealt + cell.column].count += cell.count;
    }
    cells
}

/// The place whose average rank is furthest from an eight.
fn average_rank(evidence: &Evidence, ranks: &[GridCell]) -> Finding {
    let (decks, dealt) = (evidence.decks(), evidence.shape.dealt);
    let mut totals = vec![0; dealt];
    ranks.iter().for_each(|cell| totals[cell.column] += cell.row as u64 * cell.count);
    let furthest =
        totals.into_iter().enumerate().max_by_key(|(_, total)| total.abs_diff(6 * decks));
    let (place, total) = furthest.expect("a deal has cards");
    let count = Count::new(Distribution::new(vec![1.0; Rank::ALL.len()]), decks);
    let (seen, usual) = averages(2.0 + total as f64 / decks as f64, 8.0);
    let effect = format!(
        "the card {} has an average rank of {seen}, with aces as 14 (chance gives {usual})",
        evidence.shape.at(place)
    );
    Finding::new(count.two_sided(total) * dealt as f64, effect)
}

fn a_card_of(rank: Rank) -> String {
    format!("{} {}", if matches!(rank, Rank::Eight | Rank::Ace) { "an" } else { "a" }, rank.word())
}
