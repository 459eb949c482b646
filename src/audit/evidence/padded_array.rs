//! A number for each card or place of a deck, laid out for speed.

use std::ops::Deref;

use wide::{bytemuck::cast, i8x16};

use crate::audit::DECK_SIZES;

/// Loops take this many numbers at a time.
const LANES: usize = 16;

/// A power of two, so that an index is masked where it would be checked.
const CAPACITY: usize = (*DECK_SIZES.end() + LANES + 1).next_power_of_two();

/// Numbers under the size of a deck. Empty slots follow them, so that no loop has a remainder.
#[derive(Clone, Debug)]
pub(crate) struct PaddedArray {
    values: [u16; CAPACITY],
    len: usize,
}

impl PaddedArray {
    /// Greater than any card or place, with or without a sign.
    pub(crate) const EMPTY: u16 = i16::MAX as u16;

    pub(crate) fn empty(len: usize) -> Self {
        Self { values: [Self::EMPTY; CAPACITY], len }
    }

    pub(super) fn clear(&mut self) {
        self.as_mut_slice().fill(Self::EMPTY);
    }

    pub(crate) fn as_mut_slice(&mut self) -> &mut [u16] {
        &mut self.values[..self.len]
    }

    #[inline]
    pub(crate) fn at(&self, slot: u16) -> u16 {
        self.values[usize::from(slot) % CAPACITY]
    }

    #[inline]
    pub(super) fn put(&mut self, slot: u16, value: u16) {
        self.values[usize::from(slot) % CAPACITY] = value;
    }

    /// How many slots hold their own number.
    pub(crate) fn fixed_points(&self) -> u32 {
        let slots = self.values[..self.padded()].iter().enumerate();
        slots.map(|(slot, &value)| u16::from(value == slot as u16)).sum::<u16>().into()
    }

    /// How many numbers are greater than the next.
    pub(crate) fn descents(&self) -> u32 {
        self.count_steps(|value, next| value as i16 > next as i16)
    }

    /// How many numbers are one less than the next.
    pub(crate) fn successions(&self) -> u32 {
        self.count_steps(|value, next| value + 1 == next)
    }

    /// How many pairs of numbers have the greater first. All are under `bound`.
    pub(super) fn inversions(&self, bound: usize) -> u32 {
        if bound <= i8::MAX as usize { self.inversions_of_bytes() } else { inversions(self) }
    }

    fn padded(&self) -> usize {
        self.len.next_multiple_of(LANES).min(CAPACITY - LANES)
    }

    #[inline]
    fn count_steps(&self, relation: impl Fn(u16, u16) -> bool) -> u32 {
        let steps = self.values[..self.padded()].iter().zip(&self.values[1..]);
        steps.map(|(&value, &next)| u16::from(relation(value, next))).sum::<u16>().into()
    }

    /// Slides each block of numbers along all that come after it.
    fn inversions_of_bytes(&self) -> u32 {
        let mut bytes = [i8::MAX; i8::MAX as usize + 1 + LANES];
        for (byte, &value) in bytes.iter_mut().zip(&self.values[..self.padded()]) {
            *byte = (value % 128) as i8;
        }
        let mut rest = &bytes[..self.len + LANES - 1];
        let mut total = 0;
        while let Some(&block) = rest.first_chunk() {
            let passed = rest[1..].array_windows().fold(i8x16::ZERO, |passed, &later| {
                passed - i8x16::from(block).simd_gt(i8x16::from(later))
            });
            total += cast::<_, [u8; LANES]>(passed).into_iter().map(u32::from).sum::<u32>();
            rest = &rest[LANES..];
        }
        total
    }
}

impl Deref for PaddedArray {
    type Target = [u16];

    fn deref(&self) -> &[u16] {
        &self.values[..self.len]
    }
}

impl From<&[u16]> for PaddedArray {
    fn from(values: &[u16]) -> Self {
        let mut slots = Self::empty(values.len());
        slots.as_mut_slice().copy_from_slice(values);
        slots
    }
}

/// Keeps the numbers so far as bits in words, and for each word how many lie in later words.
fn inversions(values: &[u16]) -> u32 {
    const WORDS: usize = CAPACITY / 32;
    let (mut seen, mut in_later_words, mut total) = ([0u32; WORDS], [0u16; WORDS], 0);
    for &value in values {
        let (word, bit) = (usize::from(value / 32) % WORDS, value % 32);
        total += u32::from(in_later_words[word]) + (seen[word] >> bit).count_ones();
        seen[word] |= 1 << bit;
        for (other, count) in in_later_words.iter_mut().enumerate() {
            *count += u16::from((other as i16) < word as i16);
        }
    }
    total
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::audit::DealShape;
    use crate::audit::testing::fair_deals;

    #[test]
    fn every_count_is_that_of_a_plain_loop() {
        let whole = [3, 15, 16, 17, 52, 64, 65, 127, 128, 1000].map(|cards| (cards, cards));
        for (cards, dealt) in whole.into_iter().chain([(3, 1), (52, 5), (127, 9), (416, 9)]) {
            let sorted = Vec::from_iter(0..dealt as u16);
            let reversed = Vec::from_iter((0..cards as u16).rev().take(dealt));
            for deal in fair_deals(DealShape { cards, dealt }, 1).take(20).chain([sorted, reversed])
            {
                let count = |holds: &dyn Fn(usize, usize) -> bool| {
                    let pairs = (0..dealt).flat_map(|late| (0..=late).map(move |at| (at, late)));
                    pairs.filter(|&(at, late)| holds(at, late)).count() as u32
                };
                let slots = PaddedArray::from(&deal[..]);
                assert_eq!(slots.inversions(cards), count(&|a, b| deal[a] > deal[b]));
                assert_eq!(slots.descents(), count(&|a, b| a + 1 == b && deal[a] > deal[b]));
                let follows = |a, b| a + 1 == b && deal[a] + 1 == deal[b];
                assert_eq!(slots.successions(), count(&follows));
                assert_eq!(slots.fixed_points(), count(&|a, b| a == b && deal[a] == a as u16));
            }
        }
    }
}
