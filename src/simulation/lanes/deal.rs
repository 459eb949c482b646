//! Deals without a deck.
//!
//! The swap loop leaves at place `i` the card that lay at `p = swaps[i]` just before step `i`. Going back
//! through the earlier steps `k`, a step that swapped with `p` brought that card from place `k`:
//!
//! ```text
//! p = swaps[i];  for k in (0..i).rev() { if p == swaps[k] { p = k } }
//! ```
//!
//! That is one comparison and one blend a step, with no scattered access to memory.

use crate::cards::{Card, DECK_SIZE, Deck};
use crate::simd::{Translation, Vector};

/// How many places are traced together, so that each one's latency hides behind the others'.
const GROUP: usize = 8;

/// A card in the lanes: four times its rank, counted down from the ace, plus a number for its suit.
/// In the `by-rank` order that is also its height above the bottom of the deck.
pub(super) fn code(card: Card) -> u8 {
    (DECK_SIZE - 1 - card.index()) as u8
}

/// The code of the card at each height, or `None` if the two are the same.
pub(super) fn codes_by_height(deck: &Deck) -> Option<Translation> {
    let mut codes = [0; 64];
    codes.iter_mut().zip(deck.cards().iter().rev()).for_each(|(entry, &card)| *entry = code(card));
    (*deck != Deck::by_rank()).then(|| Translation::new(codes))
}

/// The height of each place, in every lane.
#[inline(always)]
pub(super) fn heights<V: Vector>() -> [V; DECK_SIZE] {
    let mut heights = [V::splat(0); DECK_SIZE];
    for (height, vector) in (0..).zip(heights.iter_mut().rev()) {
        *vector = V::splat(height);
    }
    heights
}

/// Sets each of the first `count` of `origins` to the height at which the card dealt there started.
#[inline(always)]
pub(super) fn trace<V: Vector>(
    swaps: &[V; DECK_SIZE],
    heights: &[V; DECK_SIZE],
    count: usize,
    origins: &mut [V; DECK_SIZE],
) {
    origins[0] = swaps[0];
    let mut end = count.min(DECK_SIZE);
    while end > 1 {
        let first = end.saturating_sub(GROUP);
        let (own_swaps, own_heights) = (&swaps[first..][..GROUP], &heights[first..][..GROUP]);
        let mut group = [swaps[0]; GROUP];
        group.copy_from_slice(own_swaps);
        for step in (0..GROUP).rev() {
            for (place, origin) in group.iter_mut().enumerate() {
                if place > step {
                    *origin = origin.raise(origin.equals(own_swaps[step]), own_heights[step]);
                }
            }
        }
        for (&swap, &height) in swaps[..first].iter().zip(&heights[..first]).rev() {
            for origin in &mut group {
                *origin = origin.raise(origin.equals(swap), height);
            }
        }
        origins[first..][..GROUP].copy_from_slice(&group);
        end = first;
    }
}
