//! Notices hands that were sorted before they were logged, by whatever order.
//!
//! In a fair deal, two neighbours come either way round equally often. In a sorted hand, each pair of
//! cards, ranks or suits only ever comes one way round.

use std::collections::{HashMap, HashSet};

use super::pack::Pack;
use crate::error::{Error, Result, Setting};

/// How many deals are looked at, and how many cards.
const DEALS: usize = 1000;
const CARDS: usize = 100_000;
/// A stretch of places is sorted if this many pairs agree with earlier ones: odds of billions to one.
const CONVINCING: usize = 36;
/// Fewer agreements than this say nothing of one place.
const FEWEST: usize = 4;

/// What a sort may go by: which pair of things two cards are, and whether they come in ascending order.
type SortKey<'a> = &'a dyn Fn(u16, u16) -> Option<((u16, u16), bool)>;

/// For each place but the last, whether its card is always in order with the next.
pub(super) struct SortedPlaces(Vec<bool>);

impl SortedPlaces {
    pub(super) fn of(deals: &[Vec<u16>], pack: &Pack) -> Self {
        let dealt = deals.first().map_or(1, Vec::len);
        let deals = &deals[..deals.len().min(DEALS).min(CARDS / dealt)];
        let pair = |a: u16, b: u16| (a != b).then_some(((a.min(b), a.max(b)), a < b));
        let value = |a, b| pair(a, b).map(|(_, rises)| ((0, 0), rises));
        let rank_height = |a, b| value(a / 4, b / 4);
        let rank = |a, b| pair(a / 4, b / 4);
        let suit = |a, b| pair(a % 4, b % 4);
        let rank_in_suit = |a, b| rank(a, b).filter(|_| a % 4 == b % 4);
        let keys: [SortKey<'_>; _] = [&value, &pair, &rank_height, &rank, &suit, &rank_in_suit];

        let mut sorted = vec![false; dealt - 1];
        for key in keys {
            let agreements =
                Vec::from_iter((0..dealt - 1).map(|place| (place, agreements(deals, place, key))));
            for stretch in agreements.split(|&(_, count)| count < FEWEST) {
                if stretch.iter().map(|(_, count)| count).sum::<usize>() >= CONVINCING {
                    stretch
                        .iter()
                        .for_each(|&(place, _)| sorted[place] = is_any_cards(deals, place));
                }
            }
        }
        // A whole deck that is mostly in order, or in order here and there, was badly shuffled.
        let places = Self(sorted);
        let share = places.0.iter().filter(|&&is_sorted| is_sorted).count() * 2 / dealt;
        let is_flaw = dealt == pack.list.cards() && (share == 0 || places.set_size() * 2 > dealt);
        if is_flaw { Self(Vec::new()) } else { places }
    }

    /// Refuses sorted hands, unless sets of `unordered` cards hold them.
    pub(super) fn check(&self, unordered: Option<usize>) -> Result<()> {
        if self.are_within(unordered.unwrap_or(1).max(1)) {
            return Ok(());
        }
        Err(Error::input(
            "the hands are sorted, so their order says nothing of the shuffle",
            format_args!(
                "log the cards as they were dealt, or give {} {} to test only which cards each hand holds",
                Setting("unordered"),
                self.set_size()
            ),
        ))
    }

    fn are_within(&self, set_size: usize) -> bool {
        !self.0.iter().skip(set_size - 1).step_by(set_size).any(|&is_sorted| is_sorted)
    }

    /// The smallest sets that no sorted stretch runs across.
    fn set_size(&self) -> usize {
        (1..).find(|&size| self.are_within(size)).unwrap_or(1)
    }
}

/// How many pairs at this place come the same way round as an earlier one. None, if any does not.
fn agreements(deals: &[Vec<u16>], place: usize, key: SortKey<'_>) -> usize {
    let (mut ways, mut pairs) = (HashMap::new(), 0);
    for (pair, rises) in deals.iter().filter_map(|deal| key(deal[place], deal[place + 1])) {
        if *ways.entry(pair).or_insert(rises) != rises {
            return 0;
        }
        pairs += 1;
    }
    pairs - ways.len()
}

/// Whether both places take many of the same cards, in many pairs. If not, the order is a flaw: a river
/// that is always an ace, or a deck that was only cut.
fn is_any_cards(deals: &[Vec<u16>], place: usize) -> bool {
    let cards = |place: usize| HashSet::<u16>::from_iter(deals.iter().map(|deal| deal[place]));
    let (these, next) = (cards(place), cards(place + 1));
    let pairs =
        HashSet::<&[u16]>::from_iter(deals.iter().map(|deal| &deal[place..place + 2])).len();
    let (fewer, more) = (these.len().min(next.len()), these.len().max(next.len()));
    fewer * 2 > more && pairs > more && !these.is_disjoint(&next)
}
