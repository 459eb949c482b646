//! One all-in, scored.

use std::sync::Arc;

use serde::{Serialize, Serializer};

use super::hand::Runout;
use super::matchup::{Chances, sharers};
use super::{Street, Timestamp};
use crate::cards::{Card, serialize_spaced, spaced};
use crate::poker::CardSet;

/// A pot whose betting ended before the river, with the player and at least one other still in it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct AllIn {
    /// When it was played, if that is known.
    pub time: Option<Timestamp>,
    /// The player's cards.
    #[serde(serialize_with = "serialize_spaced")]
    pub cards: [Card; 2],
    /// The other live hands.
    #[serde(serialize_with = "serialize_hands")]
    pub opponents: Box<[[Card; 2]]>,
    /// The round in which the betting ended.
    pub street: Street,
    /// The board, or the first of several.
    #[serde(serialize_with = "serialize_spaced")]
    pub board: [Card; 5],
    /// The player's mean share of the main pot, over every board that could have come.
    pub equity: f64,
    /// The share that the board gave: 1, 0 or a part.
    pub share: f64,
    /// The variance of the share.
    pub variance: f64,
    /// The chance of the whole pot.
    pub win: f64,
    /// The chance of a part of it.
    pub tie: f64,
    /// Where the hand can be looked up, if that is known.
    #[serde(flatten)]
    pub origin: Option<Origin>,
}

/// Where a hand is written.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Origin {
    /// The site's number for the hand.
    pub hand_id: Box<str>,
    /// The file, whose name its hands share.
    #[serde(serialize_with = "serialize_shared")]
    pub file: Arc<str>,
    /// The hand's opening line, from 1.
    pub line: u64,
}

impl AllIn {
    pub(super) fn score(cards: [Card; 2], time: Option<Timestamp>, runout: Runout) -> Self {
        let chances = Chances::of(cards, &runout);
        let Chances { equity, variance, win, .. } = chances;
        // The cards decide, so that a cash-out, insurance or the rake changes nothing.
        let share = match sharers(&runout.live_hands(cards), CardSet::from_iter(runout.board)) {
            0 => 0.0,
            sharers => 1.0 / sharers as f64,
        };
        let (Runout { opponents, board, street, origin, .. }, tie) = (runout, chances.tie());
        Self { time, cards, opponents, street, board, equity, share, variance, win, tie, origin }
    }

    /// One with nothing filled in.
    #[cfg(any(test, feature = "report"))]
    pub(crate) fn blank() -> Self {
        let card = Card::from_index(0);
        Self {
            time: None,
            cards: [card; 2],
            opponents: Box::new([]),
            street: Street::Preflop,
            board: [card; 5],
            equity: 0.0,
            share: 0.0,
            variance: 0.0,
            win: 0.0,
            tie: 0.0,
            origin: None,
        }
    }

    /// The chance of no part of the pot.
    pub(super) fn lose(&self) -> f64 {
        (1.0 - self.win - self.tie).max(0.0)
    }
}

fn serialize_hands<S: Serializer>(hands: &[[Card; 2]], out: S) -> Result<S::Ok, S::Error> {
    out.serialize_str(&Vec::from_iter(hands.iter().map(|hand| spaced(hand))).join(", "))
}

fn serialize_shared<S: Serializer>(text: &Arc<str>, out: S) -> Result<S::Ok, S::Error> {
    out.serialize_str(text)
}
