//! Cards, decks and how people write them.

mod card;
mod deck;
mod notation;
mod read;

pub(crate) use card::spaced;
pub use card::{Card, Rank, Suit};
pub use deck::Deck;
pub(crate) use deck::{DECK_SIZE, LARGEST_SHOE, NamedOrder};

pub(crate) use notation::{
    first_card, rank_named, separator, suit_named, two_letter_card, word_of_cards,
};
pub(crate) use read::{each_card, repeated};
