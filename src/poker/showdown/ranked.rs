//! Hands with their names, and which of them wins.

use serde::Serialize;

use super::{CardSet, Strength};
use crate::cards::{Card, repeated, serialize_spaced, spaced};
use crate::error::{Error, Result};
use crate::poker::Category;
use crate::text::phrase::{counted, quoted};

/// Five to seven different cards, and what they make.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct RankedHand {
    /// The cards, in the order given.
    #[serde(serialize_with = "serialize_spaced")]
    pub hand: Vec<Card>,
    /// The kind of hand.
    pub category: Category,
    /// The greater wins.
    pub strength: Strength,
    /// The cards that count, in the order that a showdown compares them.
    #[serde(serialize_with = "serialize_spaced")]
    pub best_five: [Card; 5],
    /// The hand in words, such as `two pair, kings and fives, ace kicker`.
    pub description: String,
}

impl RankedHand {
    /// Refuses a repeated card, and fewer than five or more than seven.
    pub fn new(hand: Vec<Card>) -> Result<Self> {
        let set = hand.iter().try_fold(CardSet::default(), |set, &card| {
            if set.contains(card) { Err(repeated(card)) } else { Ok(set | card) }
        })?;
        let (best_five, strength) = set.best_five().zip(set.strength()).ok_or_else(|| {
            let count = counted(hand.len() as u64, "card");
            let cause = format!("{} has {count}", quoted(&spaced(&hand)));
            Error::input(cause, "give five, six or seven to a hand")
        })?;
        let (category, description) = (strength.category(), strength.to_string());
        Ok(Self { hand, category, strength, best_five, description })
    }
}

/// All that `pokerodds eval` shows.
///
/// ```
/// use pokerodds::{Card, RankedHand, Showdown};
///
/// let rank = |cards| RankedHand::new(Card::parse_many(cards)?);
/// let showdown = Showdown::new(vec![rank("Qs Qd 5d 5c Kh")?, rank("Ks Kh 5d 5c Ad")?]);
/// assert_eq!(showdown.winners, [2]);
/// # Ok::<(), pokerodds::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Showdown {
    /// In the order given.
    pub hands: Vec<ShownHand>,
    /// The numbers of the best hands, counted from 1.
    pub winners: Vec<usize>,
}

/// One hand of a [`Showdown`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct ShownHand {
    /// What it makes.
    #[serde(flatten)]
    pub ranked: RankedHand,
    /// `None` for a hand that is alone.
    pub result: Option<HandResult>,
}

/// How a hand fares against the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum HandResult {
    Wins,
    Ties,
    Loses,
}

impl Showdown {
    /// Compares the hands. They may share cards, as hands on one board do.
    pub fn new(hands: Vec<RankedHand>) -> Self {
        let (best, is_contested) = (hands.iter().map(|hand| hand.strength).max(), hands.len() > 1);
        let is_best = |hand: &RankedHand| Some(hand.strength) == best;
        let winners: Vec<usize> = (1..=hands.len()).filter(|at| is_best(&hands[at - 1])).collect();
        let shown = |ranked| {
            let result = match (is_best(&ranked), winners.len()) {
                (false, _) => HandResult::Loses,
                (true, 1) => HandResult::Wins,
                (true, _) => HandResult::Ties,
            };
            ShownHand { ranked, result: is_contested.then_some(result) }
        };
        Self { hands: hands.into_iter().map(shown).collect(), winners }
    }
}
