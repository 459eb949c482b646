//! Who gets which card.

use std::fmt;

use crate::cards::{Card, DECK_SIZE};
use crate::error::Error;
use crate::text::phrase::grouped;
use crate::text::{Named, spelled_by_name};

/// A way of dealing. Each player's own cards go round the table one at a time, from the top of the deck.
/// Any shared cards follow, and none is burnt.
///
/// It parses from, and prints as, its name on the command line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Game {
    /// `five-card`: five cards each, for 1 to 10 players.
    #[default]
    FiveCard,
    /// `holdem`: two cards each and five shared, for 1 to 23 players.
    Holdem,
    /// `stud`: seven cards each, for 1 to 7 players.
    Stud,
}

impl Game {
    pub(crate) const fn own_cards(self) -> usize {
        match self {
            Self::FiveCard => 5,
            Self::Holdem => 2,
            Self::Stud => 7,
        }
    }

    pub(crate) const fn shared_cards(self) -> usize {
        match self {
            Self::FiveCard | Self::Stud => 0,
            Self::Holdem => 5,
        }
    }

    /// How many cards a player picks the best five from.
    pub(crate) const fn hand_size(self) -> usize {
        self.own_cards() + self.shared_cards()
    }

    pub(crate) const fn most_players(self) -> usize {
        (DECK_SIZE - self.shared_cards()) / self.own_cards()
    }
}

impl Named for Game {
    const NOUN: &'static str = "game";
    const VALUES: &'static [Self] = &[Self::FiveCard, Self::Holdem, Self::Stud];

    fn name(self) -> &'static str {
        match self {
            Self::FiveCard => "five-card",
            Self::Holdem => "holdem",
            Self::Stud => "stud",
        }
    }
}
spelled_by_name!(Game);

/// A game with a number of players that one deck can serve.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Seating {
    game: Game,
    players: usize,
}

impl Seating {
    pub(crate) fn new(game: Game, players: usize) -> Result<Self, Error> {
        let remedy = format_args!("{game} seats from 1 to {}", game.most_players());
        if players == 0 {
            return Err(Error::setting("0 players are dealt no hands", remedy));
        }
        if players > game.most_players() {
            let cards =
                players.saturating_mul(game.own_cards()).saturating_add(game.shared_cards());
            let [players, cards] = [players, cards].map(|number| grouped(number as u64));
            return Err(Error::setting(
                format_args!("{players} players need {cards} cards"),
                remedy,
            ));
        }
        Ok(Self { game, players })
    }

    pub(crate) fn game(self) -> Game {
        self.game
    }

    #[inline]
    pub(crate) fn players(self) -> usize {
        self.players
    }

    pub(crate) fn seats(self) -> impl Iterator<Item = Seat> {
        (0..self.players).map(Seat)
    }

    /// How many cards a round takes from the deck.
    #[inline]
    pub(crate) fn cards_dealt(self) -> usize {
        self.players * self.game.own_cards() + self.game.shared_cards()
    }

    /// The place in the deck of a seat's `nth` card: its own in the order dealt, and then the shared.
    #[inline]
    pub(crate) fn place(self, seat: Seat, nth: usize) -> usize {
        let own = self.game.own_cards();
        if nth < own { nth * self.players + seat.0 } else { own * self.players + nth - own }
    }

    /// A seat's cards from a shuffled deck, or from as much of it as is dealt.
    #[inline]
    pub(crate) fn hand(self, seat: Seat, deck: &[Card]) -> impl Iterator<Item = Card> {
        (0..self.game.hand_size()).map(move |nth| deck[self.place(seat, nth)])
    }
}

/// A place at the table. It prints as people count, from 1 for the player who gets the first card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Seat(pub(crate) usize);

impl Seat {
    pub(crate) fn number(self) -> u64 {
        self.0 as u64 + 1
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cards::{Deck, spaced};

    #[test]
    fn own_cards_go_round_the_table_and_the_board_follows() {
        let second_hand = |game| {
            let seating = Seating::new(game, 4).unwrap();
            spaced(&seating.hand(Seat(1), Deck::by_rank().cards()).collect::<Vec<_>>())
        };
        assert_eq!(second_hand(Game::FiveCard), "2d 3d 4d 5d 6d");
        assert_eq!(second_hand(Game::Stud), "2d 3d 4d 5d 6d 7d 8d");
        assert_eq!(second_hand(Game::Holdem), "2d 3d 4c 4d 4h 4s 5c");
    }
}
