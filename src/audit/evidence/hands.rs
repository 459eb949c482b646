//! The poker hands that the deals make.

use crate::audit::hand_layout::HandLayout;
use crate::cards::Card;
use crate::poker::Tally;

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
}
