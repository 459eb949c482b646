//! The strength of every hand, derived from the rules on first use.
//!
//! Without a flush only ranks matter, and there are 76,155 ways to hold up to seven. They are numbered
//! with no gaps and no search for a hash: list the ways to hold the high ranks, fewest cards first. Beside
//! any holding of low ranks, the ways that fit within seven cards are then a first part of that list. So
//! each low holding gets a row of that length, and a high holding has the same place in every row.

use std::num::NonZeroU16;
use std::sync::LazyLock;

use super::Strength;
use super::class::{Class, Ranks};
use super::key::{BASE, HIGH_BITS, HIGH_RANKS, Key, LOW_BITS, LOW_RANKS, RANK_SETS};

const HAND_SIZES: std::ops::RangeInclusive<usize> = 5..=7;
/// Room for every row.
const HOLDINGS: usize = 1 << 17;

pub(super) static TABLES: LazyLock<Tables> = LazyLock::new(Tables::derive);

/// Each length is a power of two, so that no index needs checking.
pub(super) struct Tables {
    /// Where each holding of low ranks has its row in `unsuited`.
    rows: Box<[u32; 1 << LOW_BITS]>,
    /// Where each holding of high ranks is in a row.
    places: Box<[u16; 1 << HIGH_BITS]>,
    unsuited: Box<[Option<Strength>; HOLDINGS]>,
    /// By the ranks held in the suit of a flush.
    suited: Box<[Option<Strength>; RANK_SETS]>,
    /// Weakest first.
    classes: Vec<Class>,
}

impl Tables {
    /// From the ranks held in each suit.
    #[inline]
    pub(super) fn strength(&self, suits: [Ranks; 4]) -> Option<Strength> {
        let key = Key::of(suits);
        if !key.has_flush() && !key.has_too_many() {
            let row = self.rows[key.low_ranks()] as usize;
            self.unsuited[(row + usize::from(self.places[key.high_ranks()])) % HOLDINGS]
        } else if key.has_too_many() {
            None
        } else {
            // Beside five of a suit, two more cards can make neither a full house nor four of a kind.
            let [c, d, h, s] = suits.map(|ranks| self.suited[usize::from(ranks) % RANK_SETS].map_or(0, Strength::get));
            NonZeroU16::new(c | d | h | s).map(Strength::new)
        }
    }

    pub(super) fn class(&self, strength: Strength) -> Class {
        self.classes[usize::from(strength.get()) - 1]
    }

    fn derive() -> Self {
        let (lows, highs) = (Holding::all(0, LOW_RANKS), Holding::all(LOW_RANKS, HIGH_RANKS));
        let mut places = table([]);
        highs.iter().zip(0..).for_each(|(high, place)| places[high.digits] = place);

        // Each hand's class, and whether it is one of the five-card hands, which have every class.
        let judge = |cards: usize, class: &dyn Fn() -> Class| {
            HAND_SIZES.contains(&cards).then(|| (class(), cards == 5))
        };
        let mut rows = table([]);
        let mut unsuited = Vec::new();
        for low in &lows {
            rows[low.digits] = unsuited.len() as u32;
            let fitting =
                highs.iter().take_while(|high| low.cards + high.cards <= *HAND_SIZES.end());
            unsuited.extend(fitting.map(|high| {
                let held = std::array::from_fn(|times| low.held[times] | high.held[times]);
                judge(low.cards + high.cards, &|| Class::unsuited(held))
            }));
        }
        let suited: Vec<_> = (0..RANK_SETS as Ranks)
            .map(|ranks| judge(ranks.count_ones() as usize, &|| Class::suited(ranks)))
            .collect();

        let judged = unsuited.iter().chain(&suited).flatten();
        let mut classes: Vec<Class> =
            judged.filter_map(|&(class, five)| five.then_some(class)).collect();
        classes.sort_unstable_by_key(order);
        let orders: Vec<u32> = classes.iter().map(order).collect();
        let strength = |hand: &Option<(Class, bool)>| {
            let weaker = orders.binary_search(&order(&hand.as_ref()?.0)).ok()?;
            NonZeroU16::new(weaker as u16 + 1).map(Strength::new)
        };
        let (unsuited, suited) = (table(unsuited.iter().map(strength)), table(suited.iter().map(strength)));
        Self { rows, places, unsuited, suited, classes }
    }
}

/// These entries and then defaults, built on the heap.
fn table<T: Clone + Default, const N: usize>(entries: impl IntoIterator<Item = T>) -> Box<[T; N]> {
    let mut entries: Vec<T> = entries.into_iter().collect();
    entries.resize(N, T::default());
    entries.try_into().unwrap_or_else(|_| unreachable!("it has just been given that length"))
}

/// A number that is greater for the better hand, and equal for hands that tie.
fn order(class: &Class) -> u32 {
    class.ranks.iter().fold(class.category as u32, |order, &rank| order << 4 | rank as u32)
}

/// One way to hold some of the ranks.
#[derive(Clone, Copy, Default)]
struct Holding {
    /// As a [`Key`] has it.
    digits: usize,
    cards: usize,
    /// The ranks held at least once, twice, three times and four times.
    held: [Ranks; 4],
}

impl Holding {
    /// Every way to hold up to seven cards of `count` ranks from `lowest` up, fewest cards first.
    fn all(lowest: u32, count: u32) -> Vec<Self> {
        let mut all = vec![Self::default()];
        for digit in 0..count {
            for mut holding in all.clone() {
                for times in 0..4.min(HAND_SIZES.end() - holding.cards) {
                    holding.digits += BASE.pow(digit);
                    holding.cards += 1;
                    holding.held[times] |= 1 << (lowest + digit);
                    all.push(holding);
                }
            }
        }
        all.sort_by_key(|holding| holding.cards);
        all
    }
}
