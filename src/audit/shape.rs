//! The size of a deal, and the words for its places.

use std::ops::Range;

/// The size of the deck, and how much of it each deal shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct DealShape {
    pub(crate) cards: usize,
    /// From 1 to `cards`.
    pub(crate) dealt: usize,
}

impl DealShape {
    pub(crate) fn is_whole(self) -> bool {
        self.dealt == self.cards
    }

    /// The words of [`at`](Self::at) for one place, and else `in places 1 to 7`.
    pub(super) fn within(self, places: Range<usize>) -> String {
        match places.len() {
            1 => self.at(places.start),
            _ => format!("in places {} to {}", places.start + 1, places.end),
        }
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
