//! Ways to give several ranges a hand each, with no card in two hands.

use std::ops::ControlFlow;

use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::Combo;
use super::spot::MAX_PLAYERS;
use crate::error::{Error, Result};
use crate::poker::CardSet;

/// The place of each range's hand in its list.
pub(super) type Deal = [u16; MAX_PLAYERS];

/// Some ranges, ready to be searched.
pub(super) struct Deals {
    /// Each range's number and its hands. The narrowest is first, since it has the least room to give way.
    ranges: Vec<(usize, Vec<(CardSet, f64)>)>,
}

/// Why a search ended early.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stop {
    Asked,
    OutOfSteps,
}

impl Deals {
    pub(super) fn new(ranges: &[&[Combo]]) -> Self {
        let hands = |range: &&[Combo]| range.iter().map(|hand| (hand.set(), hand.weight)).collect();
        let mut ranges: Vec<(usize, Vec<_>)> = ranges.iter().map(hands).enumerate().collect();
        ranges.sort_by_key(|(_, hands)| hands.len());
        Self { ranges }
    }

    /// Gives each range in turn one of the hands that are still possible, or fails if it has none.
    ///
    /// That favours some deals. The weight that comes with the deal, which is its true weight over its
    /// chance of being drawn, makes up for it exactly (Rosenbluth and Rosenbluth, 1955).
    ///
    /// A light hand may be the only one that leaves room for the later ranges' heavy ones, and a sample
    /// that never drew it would be wrong with no sign. So a quarter of each chance is spread evenly.
    pub(super) fn in_turn(&self, rng: &mut Xoshiro256PlusPlus) -> Option<(Deal, f64)> {
        const EVEN_PART: f64 = 0.25;
        let (mut deal, mut weight, mut taken) = (Deal::default(), 1.0, CardSet::default());
        let mut possible = [0; Self::MOST_HANDS];
        for (number, hands) in &self.ranges {
            let mut count = 0;
            for (at, (cards, _)) in hands.iter().enumerate() {
                possible[count] = at as u16;
                count += usize::from(!cards.overlaps(taken));
            }
            let (possible, hand) = (&possible[..count], |at: u16| hands[usize::from(at)]);
            let total: f64 = possible.iter().map(|&at| hand(at).1).sum();
            let (scale, even) = ((1.0 - EVEN_PART) / total, EVEN_PART / count as f64);
            let (chance, mut point) = (|at| hand(at).1 * scale + even, rng.random::<f64>());
            let is_drawn = |at: &&u16| {
                point -= chance(**at);
                point < 0.0
            };
            let &drawn = possible.iter().find(is_drawn).or(possible.last())?;
            deal[*number] = drawn;
            taken |= hand(drawn).0;
            weight *= hand(drawn).1 / chance(drawn);
        }
        Some((deal, weight))
    }

    const MOST_HANDS: usize = 1326;

    /// Visits every deal with its weight, looking at no more than `steps` hands.
    pub(super) fn search(
        &self,
        mut steps: usize,
        visit: &mut dyn FnMut(Deal, f64) -> ControlFlow<Stop>,
    ) -> ControlFlow<Stop> {
        self.extend(0, (Deal::default(), 1.0), CardSet::default(), &mut steps, visit)
    }

    fn extend(
        &self,
        dealt: usize,
        (mut deal, weight): (Deal, f64),
        taken: CardSet,
        steps: &mut usize,
        visit: &mut dyn FnMut(Deal, f64) -> ControlFlow<Stop>,
    ) -> ControlFlow<Stop> {
        let Some((number, hands)) = self.ranges.get(dealt) else { return visit(deal, weight) };
        let Some(left) = steps.checked_sub(hands.len()) else {
            return ControlFlow::Break(Stop::OutOfSteps);
        };
        *steps = left;
        for (at, &(cards, more)) in hands.iter().enumerate() {
            if !cards.overlaps(taken) {
                deal[*number] = at as u16;
                self.extend(dealt + 1, (deal, weight * more), taken | cards, steps, visit)?;
            }
        }
        ControlFlow::Continue(())
    }
}

/// The generator for trial deals that only choose a method. It is the same whatever the user's seed.
pub(super) fn pilot_generator() -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(0)
}

/// Refuses ranges that cannot all be dealt at once.
///
/// The question is a hard one in general. Random tries settle it where there are many deals and a search
/// where there are few hands; both are bounded, and the refusal says so if neither did.
pub(super) fn check_dealable(ranges: &[&[Combo]]) -> Result<()> {
    const TRIES: usize = 5_000;
    const STEPS: usize = 100_000_000;
    let (deals, mut rng) = (Deals::new(ranges), pilot_generator());
    if (0..TRIES).any(|_| deals.in_turn(&mut rng).is_some()) {
        return Ok(());
    }
    let cause = match deals.search(STEPS, &mut |_, _| ControlFlow::Break(Stop::Asked)) {
        ControlFlow::Break(Stop::Asked) => return Ok(()),
        ControlFlow::Break(Stop::OutOfSteps) => {
            "the ranges need so many of the same cards that no way to deal them all was found"
        }
        ControlFlow::Continue(()) => "the ranges cannot all be dealt, as they need the same cards",
    };
    Err(Error::input(cause, "widen a range, or give fewer players"))
}
