//! Counts of hands, by seat and category.

use std::ops::{Index, IndexMut};

use super::{ByCategory, Category, Seat, Seating, classify};
use crate::cards::Card;

/// How often each seat held each category: the result of [`Experiment::simulate`](crate::Experiment::simulate).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    seating: Seating,
    seats: Vec<ByCategory<u64>>,
}

impl Tally {
    pub(crate) fn new(seating: Seating) -> Self {
        Self { seating, seats: vec![ByCategory::default(); seating.players()] }
    }

    pub(crate) fn seating(&self) -> Seating {
        self.seating
    }

    /// Counts the hands of one round, from a shuffled deck or as much of it as is dealt.
    #[inline]
    pub(crate) fn count_round(&mut self, deck: &[Card]) {
        for seat in self.seating.seats() {
            self.seats[seat.0][classify(self.seating.hand(seat, deck))] += 1;
        }
    }

    pub(crate) fn rounds(&self) -> u64 {
        self.seats[0].total()
    }

    /// How many hands were dealt.
    pub fn hands(&self) -> u64 {
        self.rounds() * self.seats.len() as u64
    }

    /// Counts are whole numbers, so the order of adding cannot matter.
    pub(crate) fn add(&mut self, other: &Self) {
        debug_assert_eq!(self.seating, other.seating);
        self.seats.iter_mut().zip(&other.seats).for_each(|(counts, more)| *counts += *more);
    }

    /// The count over all seats.
    pub(crate) fn pooled(&self, category: Category) -> u64 {
        self.seats.iter().map(|counts| counts[category]).sum()
    }
}

impl Index<Seat> for Tally {
    type Output = ByCategory<u64>;

    fn index(&self, seat: Seat) -> &Self::Output {
        &self.seats[seat.0]
    }
}

impl IndexMut<Seat> for Tally {
    fn index_mut(&mut self, seat: Seat) -> &mut Self::Output {
        &mut self.seats[seat.0]
    }
}
