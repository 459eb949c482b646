//! Sattolo (1986). Biased on purpose: it makes one long cycle, so no card ever stays where it was.

use crate::random::Random;

/// From the top, each place swaps with a strictly later one: n − 1 draws.
#[inline]
pub(super) fn sattolo<T>(deck: &mut [T], random: &mut impl Random) {
    for next in 1..deck.len() {
        deck.swap(next - 1, next + random.below((deck.len() - next) as u32) as usize);
    }
}
