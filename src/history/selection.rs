//! Tells a whole collection from one that has lost hands for the cards in them.
//!
//! An export of played hands holds the good cards alone, and would be called biased within ten hands. Its mark is
//! that the player never folds at the first chance. Folds outside the blinds tell the most, since a filter
//! for "put money in the pot" keeps every blind. Heads-up there are only blinds, and far fewer folds.

use serde::Serialize;

use super::card_luck::STD_DEV;
use super::hand::Decision;
use super::{CardLuck, Position, ReadSummary, SkipReason};
use crate::stats::Count;

/// The share of first decisions that are folds.
struct FoldRates {
    /// In the whole collection of an ordinary player.
    usual: f64,
    /// Under this, the collection is not taken to be whole.
    least: f64,
}

const OUTSIDE_THE_BLINDS: FoldRates = FoldRates { usual: 0.6, least: 0.15 };
const HEADS_UP: FoldRates = FoldRates { usual: 0.2, least: 0.03 };

/// The chance of so few folds from an ordinary player, under which they are no accident.
const UNLIKELY: f64 = 0.01;

/// The mean equity of the hands that are left when only the worst fifth are taken out.
const FILTERED_EQUITY: f64 = 0.53;

/// Why no valid test can judge a collection.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[non_exhaustive]
pub enum Withheld {
    /// The hands that the player folded at once seem to have been left out.
    #[serde(rename = "played hands only")]
    PlayedHandsOnly,
    /// So many hands were skipped for the spelling of their cards that the rest are no fair sample.
    #[serde(rename = "unreadable cards")]
    UnreadableCards,
    /// The hands look biased, but so many others are damaged that their loss may be the cause.
    #[serde(rename = "damaged hands")]
    DamagedHands,
}

impl Withheld {
    /// The noise in any count grows as the root of the hands, so a loss well under that moves no test.
    pub(super) fn reason(
        folds: Folds,
        luck: CardLuck,
        read: &ReadSummary,
        hands: u64,
        looks_biased: bool,
    ) -> Option<Self> {
        let may_be_filtered = match folds {
            Folds::Enough => false,
            Folds::Doubtful => looks_biased,
            // Some people do play nearly every hand, and their cards are then no better than average.
            Folds::Missing => {
                looks_biased
                    || luck.observed + 3.0 * STD_DEV / (hands as f64).sqrt() > FILTERED_EQUITY
            }
        };
        if may_be_filtered {
            Some(Self::PlayedHandsOnly)
        } else if read.skipped_as(SkipReason::UnreadableCards) > 2 + hands.isqrt() / 4 {
            // A language changes only the letters of the high cards, so it is good hands that are lost.
            Some(Self::UnreadableCards)
        } else {
            // Damage is most often blind to the cards, but a site may leave folded hands unfinished.
            let may_explain = looks_biased && read.skipped_as(SkipReason::Damaged) > hands.isqrt();
            may_explain.then_some(Self::DamagedHands)
        }
    }
}

/// How the folds look.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Folds {
    Enough,
    /// Too few, but in so few hands that it may be chance.
    Doubtful,
    Missing,
}

impl Folds {
    pub(super) fn of(decisions: impl Iterator<Item = Decision>) -> Self {
        let (mut all, mut outside) = ([0u64; 2], [0u64; 2]);
        for Decision { position, folded } in decisions {
            all[usize::from(folded)] += 1;
            outside[usize::from(folded)] += u64::from(position == Position::Other);
        }
        let is_heads_up = 10 * (outside[0] + outside[1]) < all[0] + all[1];
        let ([plays, folds], rates) =
            if is_heads_up { (all, HEADS_UP) } else { (outside, OUTSIDE_THE_BLINDS) };
        if folds as f64 >= rates.least * (plays + folds) as f64 {
            Self::Enough
        } else if Count::binomial(plays + folds, rates.usual).at_most(folds) > UNLIKELY {
            Self::Doubtful
        } else {
            Self::Missing
        }
    }
}
