//! The naive swap loop. Biased: its n^n equally likely paths cannot fall evenly on the n! orders.

use crate::random::Random;

/// From the top, each place swaps with any place at all: n draws.
#[inline]
pub(super) fn naive<T>(deck: &mut [T], random: &mut impl Random) {
    for place in 0..deck.len() {
        deck.swap(place, random.below(deck.len() as u32) as usize);
    }
}
