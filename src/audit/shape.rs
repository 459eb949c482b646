//! What kind of deal is audited, and the words for its cards and places.

use std::ops::RangeInclusive;

use crate::cards::{Card, DECK_SIZE, LARGEST_SHOE};
use crate::error::{Error, Result};
use crate::text::phrase::counted;

/// How many different cards a deck may have.
pub(crate) const DECK_SIZES: RangeInclusive<usize> = 3..=LARGEST_SHOE;

pub(super) fn check_deck_size(cards: usize) -> Result<()> {
    if DECK_SIZES.contains(&cards) {
        return Ok(());
    }
    Err(Error::setting(
        format_args!("a deck of {} cannot be audited", counted(cards as u64, "card")),
        format_args!("give from {} to {}", DECK_SIZES.start(), DECK_SIZES.end()),
    ))
}

/// The size of the deck, and how much of it each deal shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shape {
    pub(crate) cards: usize,
    /// From 1 to `cards`.
    pub(crate) dealt: usize,
}

impl Shape {
    pub(crate) fn is_whole(self) -> bool {
        self.dealt == self.cards
    }

    /// How many different deals there are, or 10^100 if there are more.
    pub(super) fn deals(self) -> f64 {
        (0..self.dealt)
            .fold(1.0, |deals, place| f64::min(deals * (self.cards - place) as f64, 1e100))
    }

    /// `on top`, `7th from the top` or `at the bottom`. People count places from 1.
    pub(super) fn at(self, place: usize) -> String {
        match place {
            0 => "on top".into(),
            _ if place + 1 == self.cards => "at the bottom".into(),
            _ => {
                let number = place + 1;
                let ending = match (number / 10 % 10, number % 10) {
                    (1, _) | (_, 0 | 4..) => "th",
                    (_, 1) => "st",
                    (_, 2) => "nd",
                    (_, 3) => "rd",
                };
                format!("{number}{ending} from the top")
            }
        }
    }
}

/// What the cards numbered 0, 1, 2 and so on are called.
#[derive(Clone, Debug)]
pub(crate) enum CardNames {
    /// The 52 playing cards, numbered by [`Card::index`].
    Standard,
    Labels(Vec<String>),
}

impl CardNames {
    pub(crate) fn count(&self) -> usize {
        match self {
            Self::Standard => DECK_SIZE,
            Self::Labels(labels) => labels.len(),
        }
    }

    pub(crate) fn is_standard(&self) -> bool {
        matches!(self, Self::Standard)
    }

    /// `2d` or `17`.
    pub(crate) fn label(&self, card: usize) -> String {
        match self {
            Self::Standard => Card::from_index(card).to_string(),
            Self::Labels(labels) => labels[card].clone(),
        }
    }

    /// `the 2♦` or `card 17`.
    pub(super) fn the(&self, card: usize) -> String {
        match self {
            Self::Standard => {
                let card = Card::from_index(card);
                let suit = ['♣', '♦', '♥', '♠'][card.suit() as usize];
                format!("the {}{suit}", card.rank().letter()).replace('T', "10")
            }
            Self::Labels(_) => format!("card {}", self.label(card)),
        }
    }
}
