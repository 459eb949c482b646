//! A card, its rank and its suit.

use std::fmt;

use serde::Serializer;

use crate::text::serialized_as_displayed;

/// A card's rank. The ace is highest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Rank {
    Two,
    Three,
    Four,
    Five,
    Six,
    Seven,
    Eight,
    Nine,
    Ten,
    Jack,
    Queen,
    King,
    Ace,
}

impl Rank {
    /// Every rank, from the two up to the ace.
    pub const ALL: [Self; 13] = {
        use Rank::*;
        [Two, Three, Four, Five, Six, Seven, Eight, Nine, Ten, Jack, Queen, King, Ace]
    };

    pub(crate) const fn letter(self) -> char {
        b"23456789TJQKA"[self as usize] as char
    }

    pub(crate) const fn word(self) -> &'static str {
        [
            "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack",
            "queen", "king", "ace",
        ][self as usize]
    }
}

/// A card's suit. No suit beats another; they sort alphabetically.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Suit {
    Clubs,
    Diamonds,
    Hearts,
    Spades,
}

impl Suit {
    /// Every suit, in alphabetical order.
    pub const ALL: [Self; 4] = [Self::Clubs, Self::Diamonds, Self::Hearts, Self::Spades];

    pub(crate) const fn letter(self) -> char {
        b"cdhs"[self as usize] as char
    }

    pub(crate) const fn word(self) -> &'static str {
        ["clubs", "diamonds", "hearts", "spades"][self as usize]
    }
}

/// One of the 52 cards. Cards sort by rank and then by suit.
///
/// ```
/// use pokerodds::{Card, Rank, Suit};
///
/// assert_eq!(Card::new(Rank::Ten, Suit::Diamonds).to_string(), "Td");
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card(u8);

impl Card {
    /// The card of this rank and suit.
    pub const fn new(rank: Rank, suit: Suit) -> Self {
        Self(rank as u8 * 4 + suit as u8)
    }

    /// The card's rank.
    pub const fn rank(self) -> Rank {
        Rank::ALL[self.0 as usize / 4]
    }

    /// The card's suit.
    pub const fn suit(self) -> Suit {
        Suit::ALL[self.0 as usize % 4]
    }

    /// The card's number in sorted order: 0 for `2c`, 1 for `2d`, up to 51 for `As`.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The inverse of [`Card::index`].
    pub(crate) const fn from_index(index: usize) -> Self {
        assert!(index < super::DECK_SIZE);
        Self(index as u8)
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&spaced(&[*self]))
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

serialized_as_displayed!(Card);

/// For `#[serde(serialize_with)]`: a list of cards as one text, [`spaced`].
pub(crate) fn serialize_spaced<S: Serializer>(cards: &[Card], out: S) -> Result<S::Ok, S::Error> {
    out.serialize_str(&spaced(cards))
}

/// Cards as every output writes them: `As Td 2c`.
pub(crate) fn spaced(cards: &[Card]) -> String {
    let mut text: String =
        cards.iter().flat_map(|card| [card.rank().letter(), card.suit().letter(), ' ']).collect();
    text.pop();
    text
}
