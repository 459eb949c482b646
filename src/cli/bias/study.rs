//! All that is exactly known of one shuffle of one deck.

use crate::cards::{Card, DECK_SIZE, Deck, Rank};
use crate::shuffle::Shuffle;
use crate::shuffle::bias::{Fraction, Orders, PlaceMatrix, total_variation};

/// A bias under this is written as itself, since a multiple of fair would round it away.
pub(super) const SLIGHT: f64 = 1e-3;

pub(super) struct Study {
    pub(super) shuffle: Shuffle,
    pub(super) matrix: PlaceMatrix,
    /// For a small deck.
    pub(super) orders: Option<Orders>,
    pub(super) total_variation: Option<Fraction>,
    /// For whole decks, which all start in this order.
    pub(super) deck: Option<Deck>,
}

/// A starting place and a final one, both from 0, and how much too often one leads to the other.
#[derive(Clone, Copy)]
pub(super) struct Cell {
    pub(super) from: usize,
    pub(super) to: usize,
    pub(super) excess: f64,
}

/// Cards that a blackjack player watches for.
#[derive(Clone, Copy)]
pub(super) struct Group(&'static [Rank]);

impl Group {
    pub(super) const TENS: Self = Self(&[Rank::Ten, Rank::Jack, Rank::Queen, Rank::King]);
    pub(super) const ACES: Self = Self(&[Rank::Ace]);

    pub(super) fn fair_share(self) -> f64 {
        self.0.len() as f64 / Rank::ALL.len() as f64
    }
}

impl Study {
    pub(super) fn new(shuffle: Shuffle, cards: usize, deck: Option<Deck>) -> Self {
        let orders = Orders::new(shuffle, cards).ok();
        let total_variation = total_variation(shuffle, cards, orders.as_ref());
        Self { shuffle, matrix: PlaceMatrix::new(shuffle, cards), orders, total_variation, deck }
    }

    pub(super) fn cards(&self) -> usize {
        self.matrix.cards()
    }

    /// Row after row.
    pub(super) fn cells(&self) -> impl Iterator<Item = Cell> {
        let row = move |from| {
            (0..self.cards()).map(move |to| Cell { from, to, excess: self.matrix.excess(from, to) })
        };
        (0..self.cards()).flat_map(row)
    }

    /// The first of the cells that are farthest from fair.
    pub(super) fn worst(&self) -> Cell {
        let worse = |worst: Cell, cell: Cell| {
            if cell.excess.abs() > worst.excess.abs() { cell } else { worst }
        };
        self.cells().reduce(worse).expect("a deck has cards")
    }

    /// The card that starts at a place, in whole decks.
    pub(super) fn card(&self, place: usize) -> Option<Card> {
        self.deck.map(|deck| deck.cards()[place % DECK_SIZE])
    }

    /// The starting order by its name, or else card by card.
    pub(super) fn deck_order(&self) -> Option<String> {
        self.deck.as_ref().map(Deck::spelled)
    }

    /// The group's expected share of the first card, of the first two, and so on, in whole decks.
    pub(super) fn shares(&self, group: Group) -> Vec<f64> {
        let belongs =
            |&from: &usize| self.card(from).is_some_and(|card| group.0.contains(&card.rank()));
        let members: Vec<usize> = (0..self.cards()).filter(belongs).collect();
        let mut excess = 0.0;
        let share = |to: usize| {
            excess += members.iter().map(|&from| self.matrix.excess(from, to)).sum::<f64>();
            (group.fair_share() + excess / (self.cards() * (to + 1)) as f64).max(0.0)
        };
        (0..self.cards()).map(share).collect()
    }
}

/// The cards of a small deck are A, B, C and so on, from the top.
pub(super) fn letters(order: &[u8]) -> String {
    order.iter().map(|&card| char::from(b'A' + card)).collect()
}
