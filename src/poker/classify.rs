//! The plain classifier: a hand's category, straight from the rules. The vector kernel is held to it.

use super::Category;
use crate::cards::{Card, Rank};

/// The category of the best five among five to seven different cards.
#[inline]
pub(crate) fn classify(cards: impl IntoIterator<Item = Card>) -> Category {
    // A set of ranks for each suit, with bit 0 for the two.
    let bit = |card: Card| 1u64 << (16 * (card.index() % 4) + card.index() / 4);
    let bits = cards.into_iter().fold(0, |bits, card| bits | bit(card));
    let suits = [0, 16, 32, 48].map(|shift| (bits >> shift) as u16);
    let [c, d, h, s] = suits;
    let held = c | d | h | s;
    let twice = (c & d) | (h & s) | ((c | d) & (h | s));
    let thrice = (c & d & (h | s)) | (h & s & (c | d));
    let flush = suits.into_iter().find(|ranks| has_at_least(5, *ranks));

    match flush.and_then(straight_top) {
        Some(Rank::Ace) => Category::RoyalFlush,
        Some(_) => Category::StraightFlush,
        None if c & d & h & s != 0 => Category::FourOfAKind,
        None if thrice != 0 && has_at_least(2, twice) => Category::FullHouse,
        None if flush.is_some() => Category::Flush,
        None if straight_top(held).is_some() => Category::Straight,
        None if thrice != 0 => Category::ThreeOfAKind,
        None => [Category::HighCard, Category::OnePair, Category::TwoPair]
            [usize::from(twice != 0) + usize::from(has_at_least(2, twice))],
    }
}

/// Quicker than `count_ones` where the target has no instruction for that.
#[inline]
fn has_at_least(count: u32, ranks: u16) -> bool {
    (1..count).fold(ranks, |left, _| left & left.wrapping_sub(1)) != 0
}

/// The top card of the best straight in a set of ranks. The ace also counts below the two.
#[inline]
pub(super) fn straight_top(ranks: u16) -> Option<Rank> {
    let ladder = ranks << 1 | ranks >> Rank::Ace as u16;
    let bottoms = ladder & ladder >> 1 & ladder >> 2 & ladder >> 3 & ladder >> 4;
    bottoms.checked_ilog2().map(|bottom| Rank::ALL[bottom as usize + 3])
}
