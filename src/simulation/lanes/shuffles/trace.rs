//! Follows each dealt place back through a shuffle's passes, to where its card started.

use crate::cards::DECK_SIZE;
use crate::simd::{Row, Vector};

/// How many steps every place takes at a time. What they need to know stays in registers.
const STEPS: usize = 4;

/// Sets `places` to the starting heights of the cards that the naive swaps in lanes `at..` bring to the top.
///
/// Going back over a swap of `i` with `j`, a card at either place moves to the other, which is
/// `place ^ i ^ j`. It is at one of them just if the greater of its two places is the greater of those.
#[inline(always)]
pub(super) fn naive<V: Vector>(rows: &[Row], at: usize, places: &mut [V]) {
    V::outlined(
        #[inline(always)]
        || {
            number(places);
            for pass in rows.as_chunks::<DECK_SIZE>().0.iter().rev() {
                let mut own = V::splat(DECK_SIZE as u8);
                for rows in pass.as_chunks::<STEPS>().0.iter().rev() {
                    let mut swaps = [(own, own); STEPS];
                    for (swap, row) in swaps.iter_mut().zip(rows.iter().rev()) {
                        own = own.sub(V::splat(1));
                        let other = V::load(&row.0[at..]);
                        *swap = (own.xor(other), own.max(other));
                    }
                    for place in &mut *places {
                        for (difference, greater) in swaps {
                            let moved = place.xor(difference);
                            *place = place.replace(place.max(moved).equals(greater), moved);
                        }
                    }
                }
            }
            to_heights(places);
        },
    )
}

/// As [`naive`], for riffles with these coins.
#[inline(always)]
pub(super) fn riffle<V: Vector>(rows: &[Row], at: usize, places: &mut [V]) {
    V::outlined(
        #[inline(always)]
        || {
            number(places);
            let (zero, one) = (V::splat(0), V::splat(1));
            let mut after = [zero; DECK_SIZE];
            for coins in rows.as_chunks::<DECK_SIZE>().0.iter().rev() {
                after[..places.len()].copy_from_slice(places);
                // The next card of each packet.
                let (mut top, mut bottom) = (zero, V::splat(DECK_SIZE as u8));
                for coin in coins {
                    bottom = bottom.sub(V::load(&coin.0[at..]));
                }
                let mut filled = zero;
                for coins in coins.as_chunks::<STEPS>().0 {
                    let mut moves = [(zero, zero); STEPS];
                    for (moved, coin) in moves.iter_mut().zip(coins) {
                        let coin = V::load(&coin.0[at..]);
                        *moved = (filled, bottom.replace(coin.equals(zero), top));
                        (top, bottom, filled) =
                            (top.add(coin.xor(one)), bottom.add(coin), filled.add(one));
                    }
                    for (place, after) in places.iter_mut().zip(&after) {
                        for (to, from) in moves {
                            *place = place.replace(after.equals(to), from);
                        }
                    }
                }
            }
            to_heights(places);
        },
    )
}

#[inline(always)]
fn number<V: Vector>(places: &mut [V]) {
    for (number, place) in (0..).zip(places) {
        *place = V::splat(number);
    }
}

#[inline(always)]
fn to_heights<V: Vector>(places: &mut [V]) {
    for place in places {
        *place = V::splat(DECK_SIZE as u8 - 1).sub(*place);
    }
}
