//! From random words to swaps, exactly uniformly, two swaps a word.
//!
//! Place `i` swaps with one of the `n = 52 − i` places from `i` down. For two places, a 16-bit word `w`
//! gives the first choice as the high half of `w × n₁`, and the second as the high half of what is left
//! times `n₂`. That is uniform once the `65536 % n₁n₂` surplus words are thrown out (Brackett-Rozinsky
//! and Lemire, 2024). A lane that meets a surplus word deals no round in this batch, so nothing branches.

use super::supply::Words;
use crate::cards::DECK_SIZE;
use crate::simd::Vector;

/// Two places that draw from one word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Pairing {
    pub(super) places: [usize; 2],
}

impl Pairing {
    /// Pairs the first `cards` places so that few words are surplus: about one lane in 40 sits out.
    ///
    /// Takes the free pair with the least surplus each time, the earliest among equals. An odd place
    /// left over goes with the last place of the deck, which has only one choice.
    pub(super) fn all(cards: usize) -> Vec<Self> {
        let with_later =
            |first| (first + 1..cards).map(move |second| Self { places: [first, second] });
        let mut candidates: Vec<Self> = (0..cards).flat_map(with_later).collect();
        candidates.sort_by_cached_key(|pairing| pairing.surplus());
        candidates.extend((0..cards).map(|place| Self { places: [place, DECK_SIZE - 1] }));
        let mut taken = [false; DECK_SIZE];
        candidates.retain(|pairing| {
            let free = pairing.places.iter().all(|&place| !taken[place]);
            pairing.places.iter().for_each(|&place| taken[place] |= free);
            free
        });
        candidates
    }

    /// How many places each of the two can swap with.
    pub(super) fn choices(self) -> [u16; 2] {
        self.places.map(|place| (DECK_SIZE - place) as u16)
    }

    /// A word is surplus if the low half of `word × n₁n₂` is under this.
    pub(super) fn surplus(self) -> u16 {
        let [first, second] = self.choices();
        (0x1_0000 % u32::from(first * second)) as u16
    }
}

/// A [`Pairing`] with its numbers in every lane.
pub(super) struct Draw<V> {
    places: [usize; 2],
    choices: [V; 2],
    surplus: V,
}

impl<V: Vector> Draw<V> {
    #[inline(always)]
    pub(super) fn new(pairing: Pairing) -> Self {
        let [first, second] = pairing.choices();
        let choices = [V::splat16(first), V::splat16(second)];
        Self { places: pairing.places, choices, surplus: V::splat16(pairing.surplus()) }
    }

    /// Sets its two `swaps` from `words`, and makes `shortfall` nonzero where a word is surplus.
    #[inline(always)]
    fn make(&self, mut words: [V; 2], swaps: &mut [V; DECK_SIZE], shortfall: &mut [V; 2]) {
        for (place, choices) in self.places.into_iter().zip(self.choices) {
            // `min` spares a bounds check, whose branch would cut the loop in two.
            swaps[place.min(DECK_SIZE - 1)] =
                words[0].mul_high16(choices).narrow16(words[1].mul_high16(choices));
            words = [words[0].mul_low16(choices), words[1].mul_low16(choices)];
        }
        for half in 0..2 {
            shortfall[half] = shortfall[half].or(self.surplus.saturating_sub16(words[half]));
        }
    }
}

/// Sets `swaps[i]` to the place that place `i` swaps with, as a height above the bottom of the deck.
/// Returns the lanes that met no surplus word.
#[inline(always)]
pub(super) fn draw<V: Vector>(
    draws: &[Draw<V>],
    supply: &mut impl Words<V>,
    swaps: &mut [V; DECK_SIZE],
) -> V::Mask {
    let zero = V::splat(0);
    let mut shortfall = [zero; 2];
    let (last, earlier) = draws.split_last().expect("a round deals cards");
    // The words are made a turn ahead, so that no multiplication waits for them.
    let mut words = [supply.next(), supply.next()];
    for draw in earlier {
        let next = [supply.next(), supply.next()];
        draw.make(words, swaps, &mut shortfall);
        words = next;
    }
    last.make(words, swaps, &mut shortfall);
    shortfall[0].narrow16(shortfall[1]).equals(zero)
}
