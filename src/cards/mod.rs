//! Cards, decks and how people write them.

mod card;
mod deck;

pub(crate) use card::spaced;
pub use card::{Card, Rank, Suit};
pub use deck::Deck;
pub(crate) use deck::{DECK_SIZE, NamedOrder};
