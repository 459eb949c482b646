//! From a vector of rounds' draws to the count of their hands.

use super::trace;
use crate::cards::DECK_SIZE;
use crate::poker::{Seating, Tally};
use crate::shuffle::Shuffle;
use crate::simd::{LANES, Translation, Vector};
use crate::simulation::Experiment;
use crate::simulation::lanes::block::count_hands;
use crate::simulation::lanes::counters::Counters;
use crate::simulation::lanes::deal::{self, codes_by_height, heights};

/// Deals and counts, a vector of rounds at a time.
pub(super) struct Table<V> {
    /// The next rounds' draws, with a vector for each step of the shuffle.
    pub(super) draws: Vec<V>,
    seating: Seating,
    shuffle: Shuffle,
    codes: Option<Translation>,
    heights: [V; DECK_SIZE],
    swaps: [V; DECK_SIZE],
    cards: [V; DECK_SIZE],
    counters: Counters<V>,
}

impl<V: Vector> Table<V> {
    pub(super) fn new(experiment: &Experiment) -> Self {
        let (Experiment { seating, shuffle, deck_order, .. }, zero) = (*experiment, V::splat(0));
        Self {
            draws: vec![zero; shuffle.draws(DECK_SIZE) as usize],
            seating,
            shuffle,
            codes: codes_by_height(&deck_order),
            heights: heights(),
            swaps: [zero; DECK_SIZE],
            cards: [zero; DECK_SIZE],
            counters: Counters::new(seating),
        }
    }

    /// Deals from the draws, and counts the rounds in the first `lanes`. Full counters go into `tally`.
    pub(super) fn count(&mut self, lanes: usize, tally: &mut Tally) {
        const LANE_NUMBERS: [u8; LANES] = {
            let (mut numbers, mut lane) = ([0; LANES], 0);
            while lane < LANES {
                numbers[lane] = lane as u8;
                lane += 1;
            }
            numbers
        };
        V::outlined(
            #[inline(always)]
            || {
                self.trace();
                let cards = &mut self.cards[..self.seating.cards_dealt()];
                if let Some(codes) = &self.codes {
                    for card in &mut *cards {
                        *card = card.translate(codes);
                    }
                }
                let live = V::splat(lanes as u8).exceeds(V::load(&LANE_NUMBERS));
                count_hands(self.seating.game(), cards, live, &mut self.counters.seats);
                self.counters.counted(lanes as u32, tally);
            },
        );
    }

    /// Adds to `tally` whatever has been counted and not yet added.
    pub(super) fn empty_into(&mut self, tally: &mut Tally) {
        self.counters.empty_into(tally);
    }

    /// Sets the dealt cards to the heights at which they started.
    #[inline(always)]
    fn trace(&mut self) {
        let Self { draws, heights, swaps, cards, .. } = self;
        let count = self.seating.cards_dealt();
        match self.shuffle {
            Shuffle::FisherYates | Shuffle::Sattolo => {
                // A draw of 0 picks the place itself, or in Sattolo's shuffle the next one.
                let nearest = &heights[usize::from(self.shuffle == Shuffle::Sattolo)..];
                for ((swap, &draw), nearest) in swaps[..count].iter_mut().zip(&*draws).zip(nearest)
                {
                    *swap = nearest.sub(draw);
                }
                deal::trace(swaps, heights, count, cards);
            }
            Shuffle::Naive(_) => trace::naive(draws, &mut cards[..count]),
            Shuffle::Riffle(_) => trace::riffle(draws, &mut cards[..count]),
        }
    }
}
