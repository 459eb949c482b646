//! The plain classifier: a hand's category, straight from the rules. The vector kernel is held to it.

use super::Category;
use crate::cards::{Card, Rank};

/// The category of the best five among five to seven different cards.
#[inline]
pub(crate) fn classify(cards: impl IntoIterator<Item = Card>) -> Category {
    // A set of ranks for each suit, with bit 0 for the two.
    let mut suits = [0u16; 4];
    for card in cards {
        suits[card.suit() as usize] |= 1 << card.rank() as u16;
    }
    let [c, d, h, s] = suits;
    let held = c | d | h | s;
    let twice = (c & d) | (h & s) | ((c | d) & (h | s));
    let thrice = (c & d & (h | s)) | (h & s & (c | d));
    let flush = suits.into_iter().find(|ranks| ranks.count_ones() >= 5);

    match flush.and_then(straight_top) {
        Some(Rank::Ace) => Category::RoyalFlush,
        Some(_) => Category::StraightFlush,
        None if c & d & h & s != 0 => Category::FourOfAKind,
        None if thrice != 0 && twice.count_ones() >= 2 => Category::FullHouse,
        None if flush.is_some() => Category::Flush,
        None if straight_top(held).is_some() => Category::Straight,
        None if thrice != 0 => Category::ThreeOfAKind,
        None => [Category::HighCard, Category::OnePair, Category::TwoPair]
            [twice.count_ones().min(2) as usize],
    }
}

/// The top card of the best straight in a set of ranks. The ace also counts below the two.
#[inline]
pub(super) fn straight_top(ranks: u16) -> Option<Rank> {
    let ladder = ranks << 1 | ranks >> Rank::Ace as u16;
    let bottoms = ladder & ladder >> 1 & ladder >> 2 & ladder >> 3 & ladder >> 4;
    bottoms.checked_ilog2().map(|bottom| Rank::ALL[bottom as usize + 3])
}
