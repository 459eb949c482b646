//! One deal, as a rearrangement of an earlier order.

use std::cell::OnceCell;

use crate::audit::Shape;

/// Where each dealt card came from, and where each card went.
#[derive(Clone, Debug)]
pub(crate) struct Order {
    origins: Vec<u16>,
    places: Vec<u16>,
    inversions: OnceCell<u32>,
}

impl Order {
    /// The place of a card that a partial deal does not show.
    pub(crate) const UNDEALT: u16 = u16::MAX;

    pub(crate) fn new(shape: Shape) -> Self {
        let (origins, places) = (vec![0; shape.dealt], vec![0; shape.cards]);
        Self { origins, places, inversions: OnceCell::new() }
    }

    /// Becomes the deal of `cards`, where `origin_of[card]` is that card's place in the earlier order.
    #[inline]
    pub(crate) fn set(&mut self, cards: &[u16], origin_of: &[u16]) {
        if !self.is_whole() {
            self.places.fill(Self::UNDEALT);
        }
        let places = self.places.as_mut_slice();
        for (place, (origin, &card)) in self.origins.iter_mut().zip(cards).enumerate() {
            *origin = origin_of[usize::from(card)];
            places[usize::from(*origin)] = place as u16;
        }
        self.inversions.take();
    }

    pub(crate) fn is_whole(&self) -> bool {
        self.origins.len() == self.places.len()
    }

    /// For each place dealt, where its card was before.
    pub(crate) fn origins(&self) -> &[u16] {
        &self.origins
    }

    /// For each earlier place, where its card is now.
    pub(crate) fn places(&self) -> &[u16] {
        &self.places
    }

    /// How many pairs of dealt cards have changed their order. Two tests ask, so it is kept.
    pub(crate) fn inversions(&self) -> u32 {
        *self.inversions.get_or_init(|| {
            // For each run of 64 origins, a card passes those of the run that were seen and lie above it.
            let passed_in = |base: u16| {
                let mut seen = 0u64;
                let passed = |&origin: &u16| {
                    let bit = origin.saturating_sub(base).into();
                    let passed = seen.unbounded_shr(bit).count_ones();
                    seen |= u64::from(origin >= base).unbounded_shl(bit);
                    passed
                };
                self.origins.iter().map(passed).sum::<u32>()
            };
            (0..self.places.len() as u16).step_by(64).map(passed_in).sum()
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::audit::testing::fair_deals;

    #[test]
    fn inversions_are_those_of_the_plain_double_loop() {
        for (cards, dealt) in [(3, 3), (52, 52), (64, 64), (65, 65), (416, 416), (416, 9)] {
            let shape = Shape { cards, dealt };
            let (mut order, sorted) = (Order::new(shape), Vec::from_iter(0..cards as u16));
            for deal in fair_deals(shape, 1).take(20) {
                order.set(&deal, &sorted);
                let passed = |at: usize| deal[..at].iter().filter(|&&card| card > deal[at]).count();
                assert_eq!(order.inversions() as usize, (0..dealt).map(passed).sum::<usize>());
            }
        }
    }
}
