//! Tallies in bytes, a lane each, emptied before they overflow.

use crate::poker::{ByCategory, Category, Seating, Tally};
use crate::simd::Vector;

/// A counter for each seat and category. High cards are not counted: they are all the other hands.
pub(super) struct Counters<V> {
    pub(super) seats: Vec<ByCategory<V>>,
    /// Rounds counted, and the most that any one lane can have had.
    rounds: u64,
    depth: u8,
}

impl<V: Vector> Counters<V> {
    #[inline(always)]
    pub(super) fn new(seating: Seating) -> Self {
        Self { seats: vec![ByCategory([V::splat(0); 10]); seating.players()], rounds: 0, depth: 0 }
    }

    /// Notes that one vector of this many rounds has been counted. Full counters go into `tally`.
    #[inline(always)]
    pub(super) fn counted(&mut self, rounds: u32, tally: &mut Tally) {
        self.rounds += u64::from(rounds);
        self.depth += 1;
        if self.depth == u8::MAX {
            self.empty_into(tally);
        }
    }

    #[inline(always)]
    pub(super) fn empty_into(&mut self, tally: &mut Tally) {
        V::outlined(
            #[inline(always)]
            || {
                for (seat, counters) in tally.seating().seats().zip(&mut self.seats) {
                    let mut counts = ByCategory::<u64>::default();
                    for (count, counter) in counts.0.iter_mut().zip(&mut counters.0) {
                        *count = std::mem::replace(counter, V::splat(0)).sum().into();
                    }
                    counts[Category::HighCard] = self.rounds - counts.total();
                    tally[seat] += counts;
                }
            },
        );
        (self.rounds, self.depth) = (0, 0);
    }
}
