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
use super::key::{BASE, HIGH_RANKS, Key, LOW_BITS, LOW_RANKS};

pub(super) const HAND_SIZES: std::ops::RangeInclusive<usize> = 5..=7;
const RANK_SETS: usize = 1 << (LOW_RANKS + HIGH_RANKS);

pub(super) static TABLES: LazyLock<Tables> = LazyLock::new(Tables::derive);

pub(super) struct Tables {
    /// Where each holding of low ranks has its row in `unsuited`.
    rows: Box<[u32; 1 << LOW_BITS]>,
    /// Where each holding of high ranks is in a row.
    places: Vec<u16>,
    unsuited: Vec<Option<Strength>>,
    /// By the ranks held in the suit of a flush.
    suited: Vec<Option<Strength>>,
    /// Weakest first.
    classes: Vec<Class>,
}

impl Tables {
    /// For a key that [`Key::is_ordinary`].
    #[inline]
    pub(super) fn unsuited(&self, key: Key) -> Option<Strength> {
        let place = usize::from(*self.places.get(key.high_ranks())?);
        *self.unsuited.get(self.rows[key.low_ranks()] as usize + place)?
    }

    #[inline]
    pub(super) fn suited(&self, ranks: Ranks) -> Option<Strength> {
        *self.suited.get(usize::from(ranks))?
    }

    pub(super) fn class(&self, strength: Strength) -> Class {
        self.classes[usize::from(strength.get()) - 1]
    }

    fn derive() -> Self {
        let (lows, highs) = (Holding::all(0, LOW_RANKS), Holding::all(LOW_RANKS, HIGH_RANKS));
        let mut places = vec![0; BASE.pow(HIGH_RANKS)];
        highs.iter().zip(0..).for_each(|(high, place)| places[high.digits] = place);

        // Each hand's class, and whether it is one of the five-card hands, which have every class.
        let judge = |cards: usize, class: &dyn Fn() -> Class| {
            HAND_SIZES.contains(&cards).then(|| (class(), cards == 5))
        };
        let mut rows = Box::new([0; 1 << LOW_BITS]);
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
        let [unsuited, suited] =
            [unsuited, suited].map(|hands| hands.iter().map(strength).collect());
        Self { rows, places, unsuited, suited, classes }
    }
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
