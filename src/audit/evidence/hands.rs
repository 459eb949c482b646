//! The poker hands that the deals make.

use crate::audit::hand_layout::HandLayout;
use crate::cards::Card;
use crate::poker::{CardSet, Seat, Strength, Tally};

#[derive(Clone, Debug)]
pub(crate) struct Hands {
    pub(crate) layout: HandLayout,
    pub(crate) tally: Tally,
    /// The latest round's cards, in the order that the layout's seating deals them.
    pub(crate) round: Vec<Card>,
    /// Where each of those lies in a deal.
    places: Vec<usize>,
}

impl Hands {
    pub(super) fn new(layout: HandLayout) -> Self {
        let places = layout.places();
        let round = vec![Card::from_index(0); places.len()];
        Self { layout, tally: Tally::new(layout.seating), round, places }
    }

    pub(super) fn observe(&mut self, deal: &[u16]) {
        for (card, &place) in self.round.iter_mut().zip(&self.places) {
            *card = Card::from_index(deal[place].into());
        }
        self.tally.count_round(&self.round);
    }

    /// The seat whose first `cards` cards are best, unless some tie. `deck` is ordered as `round` is.
    pub(crate) fn leader(&self, deck: &[Card], cards: usize) -> Option<Seat> {
        let seating = self.layout.seating;
        let (mut best, mut leader, mut is_tied) = (0, 0, false);
        for seat in seating.seats() {
            let card = |nth| deck[seating.place(seat, nth)];
            let value = match cards {
                2 => starting_value(card(0), card(1)),
                _ => (0..cards).map(card).collect::<CardSet>().strength().map_or(0, Strength::get),
            };
            is_tied = (value == best) | (is_tied & (value < best));
            leader = std::hint::select_unpredictable(value > best, seat.0, leader);
            best = best.max(value);
        }
        (!is_tied).then_some(Seat(leader))
    }
}

/// Orders two cards as a showdown would: pairs first, and then by the higher card and the lower.
fn starting_value(first: Card, second: Card) -> u16 {
    let (first, second) = (first.rank() as u16, second.rank() as u16);
    u16::from(first == second) << 8 | first.max(second) << 4 | first.min(second)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::poker::{Game, Seating};

    #[test]
    fn the_lead_follows_the_board_and_a_tie_has_no_leader() {
        let seating = Seating::new(Game::Holdem, 3).unwrap();
        let hands = Hands::new(HandLayout { seating, hand_by_hand: false });
        // Ace-king, a pair of threes and ace-queen.
        let deck = Card::parse_many("As 3c Ah Kd 3d Qd Qs Jh 7c Tc Ks").unwrap();
        let leaders = [2, 5, 6, 7].map(|cards| hands.leader(&deck, cards));
        assert_eq!(leaders, [Some(Seat(1)), Some(Seat(2)), Some(Seat(0)), None]);
    }
}
