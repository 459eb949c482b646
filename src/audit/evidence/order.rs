//! One deal, as a rearrangement of an earlier order.

use super::PaddedArray;
use crate::audit::DealShape;

/// Where each dealt card came from, and where each card went.
#[derive(Clone, Debug)]
pub(crate) struct Order {
    origins: PaddedArray,
    places: PaddedArray,
    inversions: Option<u32>,
}

impl Order {
    pub(crate) fn new(shape: DealShape) -> Self {
        let (origins, places) = (PaddedArray::empty(shape.dealt), PaddedArray::empty(shape.cards));
        Self { origins, places, inversions: None }
    }

    /// Becomes the deal of `cards`, where `origin_of` has each card's place in the earlier order.
    #[inline]
    pub(crate) fn set(&mut self, cards: &[u16], origin_of: &PaddedArray) {
        if !self.is_whole() {
            self.places.clear();
        }
        for (place, (origin, &card)) in
            self.origins.as_mut_slice().iter_mut().zip(cards).enumerate()
        {
            *origin = origin_of.at(card);
            self.places.put(*origin, place as u16);
        }
        self.inversions = None;
    }

    pub(crate) fn is_whole(&self) -> bool {
        self.origins.len() == self.places.len()
    }

    /// For each place dealt, where its card was before.
    pub(crate) fn origins(&self) -> &PaddedArray {
        &self.origins
    }

    /// For each earlier place, where its card is now. It is empty if the card was not dealt.
    pub(crate) fn places(&self) -> &PaddedArray {
        &self.places
    }

    /// How many pairs of dealt cards have changed their order.
    #[inline]
    pub(crate) fn inversions(&self) -> u32 {
        self.inversions.unwrap_or_else(|| self.origins.inversions(self.places.len()))
    }

    /// Counts the inversions once for all the tests that will ask.
    pub(super) fn keep_inversions(&mut self) {
        self.inversions = Some(self.inversions());
    }
}
