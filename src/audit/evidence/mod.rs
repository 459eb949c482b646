//! What the tests share: the latest deal from several points of view, and the tables of all deals.

mod grid;
mod order;
mod relative_order;
mod slots;

pub(crate) use grid::{Grid, GridCell};
pub(crate) use order::Order;
pub(crate) use relative_order::{Reference, RelativeOrder};
pub(crate) use slots::Slots;

use super::{CardNames, Shape};
use crate::cards::{Card, DECK_SIZE, NamedOrder};
use crate::poker::{Seating, Tally};
use crate::text::Named;

/// What a test takes the shuffle to have started from.
///
/// Fair deals are independent and uniform on either basis, so one null distribution serves both.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Basis {
    /// The same order every time.
    Fresh,
    /// The deck before. A flaw in such a shuffle washes out of the decks themselves.
    Carried,
}

/// The deals on one [`Basis`]. The tables' rows are cards if fresh, and earlier places if carried.
#[derive(Clone, Debug)]
pub(crate) struct Series {
    /// The likeliest reference comes first.
    pub(crate) relative_orders: Vec<RelativeOrder>,
    /// A column for each place dealt.
    pub(crate) places: Grid,
    /// A column for each card that may come next.
    pub(crate) neighbours: Grid,
}

impl Series {
    fn new(relative_orders: Vec<RelativeOrder>, shape: Shape) -> Self {
        let Shape { cards, dealt } = shape;
        Self {
            relative_orders,
            places: Grid::new(cards, dealt),
            neighbours: Grid::new(cards, cards),
        }
    }

    pub(crate) fn decks(&self) -> u64 {
        self.places.decks()
    }

    /// The latest deal as a rearrangement of the likeliest reference.
    pub(crate) fn order(&self) -> &Order {
        &self.relative_orders[0].order
    }

    fn observe(&mut self, cards: &[u16], basis: Basis) {
        self.relative_orders.iter_mut().for_each(|relative| relative.set_deal(cards));
        self.relative_orders[0].order.keep_inversions();
        let rows = match basis {
            Basis::Fresh => cards,
            Basis::Carried => self.relative_orders[0].order.origins(),
        };
        self.places.mark(rows.iter().enumerate().map(|(place, &row)| (row.into(), place)));
        self.neighbours.mark(rows.iter().zip(&rows[1..]).map(|(&a, &b)| (a.into(), b.into())));
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Evidence {
    pub(crate) shape: Shape,
    pub(crate) names: CardNames,
    /// The latest deal.
    pub(crate) cards: Vec<u16>,
    /// The deal before it.
    pub(crate) previous: Vec<u16>,
    /// The poker hands, if the deals are playing cards and enough for one.
    pub(crate) hands: Option<Tally>,
    fresh: Series,
    carried: Series,
}

impl Evidence {
    /// With no `start` given, every order that has a name is tried.
    pub(super) fn new(
        names: CardNames,
        dealt: usize,
        start: Option<&[u16]>,
        seating: Option<Seating>,
    ) -> Self {
        let shape = Shape { cards: names.count(), dealt };
        let ascending = Vec::from_iter(0..shape.cards as u16);
        let named = |&order: &NamedOrder| {
            let cards = order.deck().cards().map(|card| card.index() as u16);
            RelativeOrder::new(Reference::Named(order), &cards, shape)
        };
        let starts = match start {
            Some(cards) => vec![RelativeOrder::new(Reference::Given, cards, shape)],
            None if names.is_standard() => NamedOrder::VALUES.iter().map(named).collect(),
            None => vec![RelativeOrder::new(Reference::Ascending, &ascending, shape)],
        };
        let previous = vec![RelativeOrder::new(Reference::Previous, &ascending, shape)];
        let (fresh, carried) = (Series::new(starts, shape), Series::new(previous, shape));
        Self {
            shape,
            names,
            cards: vec![0; dealt],
            previous: vec![0; dealt],
            hands: seating.map(Tally::new),
            fresh,
            carried,
        }
    }

    pub(super) fn observe(&mut self, cards: &[u16]) {
        if self.decks() > 0 {
            self.carried.observe(cards, Basis::Carried);
        }
        self.carried.relative_orders[0].set_reference(cards);
        self.fresh.observe(cards, Basis::Fresh);
        std::mem::swap(&mut self.cards, &mut self.previous);
        self.cards.copy_from_slice(cards);
        if let Some(tally) = &mut self.hands {
            let mut deck = [Card::from_index(0); DECK_SIZE];
            for (card, &index) in deck.iter_mut().zip(&cards[..tally.seating().cards_dealt()]) {
                *card = Card::from_index(index.into());
            }
            tally.count_round(&deck);
        }
    }

    /// How many deals there have been, which is also the number of the latest.
    pub(crate) fn decks(&self) -> u64 {
        self.fresh.decks()
    }

    pub(crate) fn series(&self, basis: Basis) -> &Series {
        match basis {
            Basis::Fresh => &self.fresh,
            Basis::Carried => &self.carried,
        }
    }

    /// Each card's place in the latest deal, which the next will be compared with.
    pub(super) fn places(&self) -> &[u16] {
        self.carried.relative_orders[0].origins()
    }

    /// Every reference, with the deals that it applies to.
    pub(super) fn relative_orders(&self) -> impl Iterator<Item = (&Series, &RelativeOrder)> {
        let both = [&self.fresh, &self.carried].into_iter().filter(|series| series.decks() > 0);
        both.flat_map(|series| {
            series.relative_orders.iter().map(move |relative| (series, relative))
        })
    }

    /// The card that a row of the tables counts, as the subject of a sentence.
    pub(super) fn subject(&self, basis: Basis, row: usize) -> String {
        match basis {
            Basis::Fresh => self.names.the(row),
            Basis::Carried if row >= self.shape.dealt => {
                format!("undealt card {} of the previous deck", row + 1 - self.shape.dealt)
            }
            Basis::Carried => format!("the card that was {}", self.shape.at(row)),
        }
    }
}
