//! The tests of the hole cards, which are independent and uniform whatever anyone's strategy.

use serde::Serialize;

use super::{CardLuck, Wait};
use crate::cards::{Card, DECK_SIZE, Rank};
use crate::equity::StartingHand;
use crate::stats::{Alpha, Count, chi_square_tail};

const COMBINATIONS: f64 = 1326.0;
pub(super) const PAIR: f64 = 78.0 / COMBINATIONS;
const POCKET_ACES: f64 = 6.0 / COMBINATIONS;
const SUITED: f64 = 312.0 / COMBINATIONS;

/// A chi-square raises too many alarms until every cell expects this many.
const LEAST_EXPECTED: f64 = 10.0;

/// What the player was dealt.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct HoleCards {
    /// Pocket pairs, aces among them.
    pub pairs: Frequency,
    /// Pocket aces.
    pub pocket_aces: Frequency,
    /// Two cards of one suit.
    pub suited: Frequency,
    /// How good the cards were.
    pub card_luck: CardLuck,
    /// The most hands in a row without pocket aces. It is no part of the verdict.
    pub longest_wait_for_aces: Wait,
    /// The chi-square test of the 169 starting hands, which needs 3,315 hands.
    pub starting_hands_p_value: Option<f64>,
    /// The chi-square test of the 52 cards, which needs 260 hands.
    pub cards_p_value: Option<f64>,
    /// Each starting hand, in the order of the grid.
    pub starting_hands: Vec<StartingHandCount>,
}

/// How often one kind of hand came.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Frequency {
    /// In the player's hands.
    pub observed: u64,
    /// In as many fair hands, on average.
    pub expected: f64,
    /// The least count of the range that a fair deal stays in, but for a chance of alpha.
    pub usual_low: u64,
    /// The greatest count of that range.
    pub usual_high: u64,
    /// Exact and two-sided.
    pub p_value: f64,
}

/// How often one of the 169 starting hands came.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct StartingHandCount {
    /// Such as `AKs`.
    pub hand: StartingHand,
    /// In the player's hands.
    pub observed: u64,
    /// In as many fair hands, on average.
    pub expected: f64,
}

impl HoleCards {
    /// `dealt` is in order of time, and not empty.
    pub(super) fn new(
        dealt: impl ExactSizeIterator<Item = [Card; 2]> + Clone,
        alpha: Alpha,
    ) -> Self {
        let hands = dealt.len() as u64;
        let (mut by_hand, mut by_card) = ([0; StartingHand::COUNT], [0; DECK_SIZE]);
        for hole in dealt.clone() {
            by_hand[StartingHand::of(hole).index()] += 1;
            hole.iter().for_each(|card| by_card[card.index()] += 1);
        }
        let starting_hands: Vec<_> = StartingHand::all()
            .zip(by_hand)
            .map(|(hand, observed)| {
                let expected = (hands * hand.combos().count() as u64) as f64 / COMBINATIONS;
                StartingHandCount { hand, observed, expected }
            })
            .collect();
        let frequency = |is_counted: fn(StartingHand) -> bool, chance| {
            let counted = starting_hands.iter().filter(|row| is_counted(row.hand));
            Frequency::new(counted.map(|row| row.observed).sum(), hands, chance, alpha)
        };
        let aces = dealt.map(|hole| is_aces(StartingHand::of(hole)));
        let hand_cells = starting_hands.iter().map(|row| (row.observed, row.expected));
        let card_cells = by_card.map(|count| (count, (2 * hands) as f64 / DECK_SIZE as f64));
        Self {
            pairs: frequency(StartingHand::is_pair, PAIR),
            pocket_aces: frequency(is_aces, POCKET_ACES),
            suited: frequency(StartingHand::is_suited, SUITED),
            card_luck: CardLuck::new(&by_hand),
            longest_wait_for_aces: Wait::longest(aces, POCKET_ACES),
            starting_hands_p_value: chi_square(&Vec::from_iter(hand_cells), 1.0),
            // A hand's two cards differ, which makes the counts a little more even than 2n single draws.
            cards_p_value: chi_square(&card_cells, 51.0 / 50.0),
            starting_hands,
        }
    }
}

impl Frequency {
    fn new(observed: u64, hands: u64, chance: f64, alpha: Alpha) -> Self {
        let count = Count::binomial(hands, chance);
        let (usual_low, usual_high) = count.usual_range(alpha).into_inner();
        let p_value = count.two_sided(observed);
        Self { observed, expected: count.mean(), usual_low, usual_high, p_value }
    }
}

fn is_aces(hand: StartingHand) -> bool {
    hand.low() == Rank::Ace
}

/// The tail of Pearson's statistic times `scale`, for cells of an observed and an expected count.
fn chi_square(cells: &[(u64, f64)], scale: f64) -> Option<f64> {
    let term = |&(observed, expected): &(u64, f64)| (observed as f64 - expected).powi(2) / expected;
    let statistic = scale * cells.iter().map(term).sum::<f64>();
    let has_enough = cells.iter().all(|&(_, expected)| expected >= LEAST_EXPECTED);
    has_enough.then(|| chi_square_tail(statistic, cells.len() as f64 - 1.0))
}
