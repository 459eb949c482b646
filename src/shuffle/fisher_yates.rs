//! Fisher and Yates (1938), in Durstenfeld's form (1964). Fair: every order is equally likely.

use crate::random::Random;

/// From place `first` down, each place swaps with itself or a later one. The last has no choice, so a
/// whole deck takes n − 1 draws.
#[inline]
pub(crate) fn fisher_yates_from<T>(first: usize, deck: &mut [T], random: &mut impl Random) {
    for place in first..deck.len().saturating_sub(1) {
        deck.swap(place, place + random.below((deck.len() - place) as u32) as usize);
    }
}
