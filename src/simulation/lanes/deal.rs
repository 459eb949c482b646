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
    if V::replaces_fastest() {
        V::outlined(
            #[inline(always)]
            || trace_groups::<V, true>(swaps, heights, count, origins),
        );
    } else {
        V::outlined(
            #[inline(always)]
            || trace_groups::<V, false>(swaps, heights, count, origins),
        );
    }
}

#[inline(always)]
fn trace_groups<V: Vector, const REPLACE: bool>(
    swaps: &[V; DECK_SIZE],
    heights: &[V; DECK_SIZE],
    count: usize,
    origins: &mut [V; DECK_SIZE],
) {
    origins[0] = swaps[0];
    let mut end = count.min(DECK_SIZE);
    while end > 1 {
        let mut steps = swaps[..end].iter().zip(&heights[..end]).rev();
        let mut group = [swaps[0]; GROUP];
        // Each place joins the group at its own step. Left a loop, this would not be unrolled.
        macro_rules! join {
            ($($nth:literal)*) => {$(
                if let Some((&swap, &height)) = steps.next() {
                    undo_step::<V, REPLACE>(&mut group[..$nth], swap, height);
                    group[$nth] = swap;
                }
            )*};
        }
        join!(0 1 2 3 4 5 6 7);
        for (&swap, &height) in steps {
            undo_step::<V, REPLACE>(&mut group, swap, height);
        }
        for (nth, origin) in group.into_iter().enumerate() {
            if nth < end {
                origins[end - 1 - nth] = origin;
            }
        }
        end = end.saturating_sub(GROUP);
    }
}

/// Takes `origins` back through the step at which the place at `height` swapped with the one at `swap`.
#[inline(always)]
fn undo_step<V: Vector, const REPLACE: bool>(origins: &mut [V], swap: V, height: V) {
    for origin in origins {
        let moved = origin.equals(swap);
        *origin = if REPLACE { origin.replace(moved, height) } else { origin.raise(moved, height) };
    }
}
