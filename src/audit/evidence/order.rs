//! One deal, as a rearrangement of an earlier order.

use std::sync::OnceLock;

use crate::audit::Shape;

/// Where each dealt card came from, and where each card went.
#[derive(Clone, Debug)]
pub(crate) struct Order {
    origins: Vec<u16>,
    places: Vec<u16>,
    inversions: OnceLock<u32>,
}

impl Order {
    /// The place of a card that a partial deal does not show.
    pub(crate) const UNDEALT: u16 = u16::MAX;

    pub(crate) fn new(shape: Shape) -> Self {
        let (origins, places) = (vec![0; shape.dealt], vec![0; shape.cards]);
        Self { origins, places, inversions: OnceLock::new() }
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
        *self.inversions.get_or_init(|| match self.places.len() {
            ..=64 => inversions_under_64(&self.origins),
            _ => inversions(&self.origins),
        })
    }
}

fn inversions(values: &[u16]) -> u32 {
    let larger_before = |(at, &value): (usize, &u16)| {
        u32::from(values[..at].iter().map(|&earlier| u16::from(earlier > value)).sum::<u16>())
    };
    values.iter().enumerate().map(larger_before).sum()
}

/// For different values under 64. The bits are counted apart, so that the compiler can do several at once.
fn inversions_under_64(values: &[u16]) -> u32 {
    let (mut seen, mut larger_before) = (0u64, [0u64; 64]);
    for (larger, &value) in larger_before.iter_mut().zip(values) {
        let bit = 1u64 << (value % 64);
        *larger = seen & bit.wrapping_neg();
        seen |= bit;
    }
    larger_before[..values.len()].iter().map(|larger| larger.count_ones()).sum()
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
