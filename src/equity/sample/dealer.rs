//! Gives the ranges their hands, so that each whole deal is as likely as the product of its weights.
//!
//! Drawing again only the hand that clashes would be biased. Which way is both right and quick depends on
//! how often hands clash, which some trial deals tell.

use std::ops::ControlFlow;

use rand::Rng;
use rand_xoshiro::Xoshiro256PlusPlus;

use super::alias::Alias;
use super::batch::{BATCH, Words};
use crate::cards::Card;
use crate::equity::Combo;
use crate::equity::deals::{Deal, Deals, Stop, pilot_generator};
use crate::error::{Error, Result, Setting};
use crate::poker::CardSet;

/// Where at least this share of deals has no clash, a deal is cheap enough to use for one board.
const SELDOM_CLASHING: f64 = 1.0 / 8.0;
/// Under this share, rejection is slower than dealing in turn.
const NEARLY_ALWAYS_CLASHING: f64 = 1.0 / 200.0;
/// How many boards a costly deal is used for.
const BOARDS_TO_A_COSTLY_DEAL: usize = 32;

pub(super) struct Dealer {
    /// Each range's hands, with the places of the two cards in the deck as the bytes of a word.
    hands: Vec<Vec<(CardSet, u16)>>,
    way: Way,
    pub(super) boards_per_deal: usize,
}

enum Way {
    /// Every range draws by its own weights, and a deal with a clash is thrown out whole.
    Rejection(Vec<Alias>),
    /// There are few enough deals to list, and draw from.
    Listed(Vec<Deal>, Alias),
    /// See [`Deals::in_turn`]. Weights are divided by their mean in the trial deals.
    InTurn(Deals, f64),
}

/// The ranges' hands in each lane of a batch.
pub(super) struct Dealt {
    /// For each range, the places of its two cards in the deck.
    pub(super) places: Vec<Words>,
    pub(super) weights: [f64; BATCH],
}

impl Dealer {
    pub(super) fn new(ranges: &[&[Combo]], deck: &[Card]) -> Result<Self> {
        let place = |card| deck.binary_search(&card).expect("ranges hold no known card") as u8;
        let hand = |combo: &Combo| (combo.set(), u16::from_le_bytes(combo.cards.map(place)));
        let hands = ranges.iter().map(|range| range.iter().map(hand).collect()).collect();
        let (way, boards_per_deal) = Way::choose(ranges)?;
        Ok(Self { hands, way, boards_per_deal })
    }

    /// Whether every trial is a deal of its own, and counts as much as any other.
    pub(super) fn has_independent_trials(&self) -> bool {
        self.boards_per_deal == 1
    }

    pub(super) fn room(&self) -> Dealt {
        Dealt { places: vec![Words::ZERO; self.hands.len()], weights: [1.0; BATCH] }
    }

    pub(super) fn deal(&self, rng: &mut Xoshiro256PlusPlus, dealt: &mut Dealt) {
        let mut lane = 0;
        while lane < BATCH {
            let (deal, weight) = match &self.way {
                Way::Rejection(ranges) => return self.deal_by_rejection(ranges, rng, dealt),
                Way::Listed(deals, alias) => (deals[alias.pick(rng.next_u64())], 1.0),
                Way::InTurn(deals, mean) => match deals.in_turn(rng) {
                    Some((deal, weight)) => (deal, weight / mean),
                    None => continue,
                },
            };
            for ((places, hands), at) in dealt.places.iter_mut().zip(&self.hands).zip(deal) {
                places.set(lane, hands[usize::from(at)].1);
            }
            dealt.weights[lane] = weight;
            lane += 1;
        }
    }

    /// A deal with a clash is overwritten by the next, so nothing branches on chance.
    fn deal_by_rejection(&self, ranges: &[Alias], rng: &mut Xoshiro256PlusPlus, dealt: &mut Dealt) {
        let (mut lane, mut local) = (0, rng.clone());
        while lane < BATCH && !ranges.is_empty() {
            let (mut taken, mut twice) = (CardSet::default(), CardSet::default());
            for ((alias, hands), places) in ranges.iter().zip(&self.hands).zip(&mut dealt.places) {
                let (cards, word) = hands[alias.pick(local.next_u64())];
                (taken, twice) = (taken | cards, twice | taken & cards);
                places.set(lane, word);
            }
            lane += usize::from(twice.is_empty());
        }
        *rng = local;
    }
}

impl Way {
    /// With the number of boards to a deal.
    fn choose(ranges: &[&[Combo]]) -> Result<(Self, usize)> {
        const TRIES: usize = 256;
        let weights = |range: &&[Combo]| range.iter().map(|combo| combo.weight).collect::<Vec<_>>();
        let weights: Vec<Vec<f64>> = ranges.iter().map(weights).collect();
        let rejection = || Self::Rejection(weights.iter().map(|range| Alias::new(range)).collect());
        if ranges.len() < 2 {
            return Ok((rejection(), 1));
        }
        let (deals, mut rng) = (Deals::new(ranges), pilot_generator());
        let pilot: Vec<f64> = (0..TRIES).filter_map(|_| Some(deals.in_turn(&mut rng)?.1)).collect();
        let mean = pilot.iter().sum::<f64>() / TRIES as f64;
        let no_clash =
            mean / weights.iter().map(|range| range.iter().sum::<f64>()).product::<f64>();
        if no_clash >= SELDOM_CLASHING {
            Ok((rejection(), 1))
        } else if let Some(listed) = Self::listed(&deals) {
            Ok((listed, 1))
        } else if no_clash >= NEARLY_ALWAYS_CLASHING {
            Ok((rejection(), BOARDS_TO_A_COSTLY_DEAL))
        } else if pilot.len() >= 2 && mean.is_normal() {
            Ok((Self::InTurn(deals, mean), BOARDS_TO_A_COSTLY_DEAL))
        } else {
            Err(Error::input(
                "the ranges can so seldom all be dealt that they cannot be sampled",
                format_args!("widen a range, give fewer players, or try {}", Setting("exact")),
            ))
        }
    }

    fn listed(deals: &Deals) -> Option<Self> {
        const MOST_DEALS: usize = 500_000;
        const STEPS: usize = 20_000_000;
        let (mut listed, mut weights) = (Vec::new(), Vec::new());
        let search = deals.search(STEPS, &mut |deal, weight| {
            listed.push(deal);
            weights.push(weight);
            if listed.len() > MOST_DEALS {
                ControlFlow::Break(Stop::Asked)
            } else {
                ControlFlow::Continue(())
            }
        });
        search.is_continue().then(|| Self::Listed(listed, Alias::new(&weights)))
    }
}
