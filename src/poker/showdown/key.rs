//! All that ranking needs to know of some cards, packed so that adding keys joins hands.
//!
//! ```text
//!  63          47      39   34 33        14 13        0
//! [ high ranks  ] ... [ cards ][ s  h  d  c ][ low ranks ]
//! ```
//!
//! The ranks are numbers in base 5, with a digit for how many of each rank are held: the two to the
//! seven in the low part, the eight to the ace in the high. No field can overflow, even with 52 cards.

use crate::cards::Card;

pub(super) const LOW_RANKS: u32 = 6;
pub(super) const HIGH_RANKS: u32 = 7;
pub(super) const BASE: usize = 5;
pub(super) const LOW_BITS: u32 = 14;
const HIGH_SHIFT: u32 = 47;
const COUNT_SHIFT: u32 = 34;
const SUIT_BITS: u32 = 5;
/// A 1 in the field of each suit.
const EACH_SUIT: u64 = 0b00001_00001_00001_00001 << LOW_BITS;

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Key(u64);

impl Key {
    pub(super) const EMPTY: Self = Self(0);

    pub(super) const fn of(card: Card) -> Self {
        let rank = match card.rank() as u32 {
            low @ ..LOW_RANKS => (BASE as u64).pow(low),
            high => (BASE as u64).pow(high - LOW_RANKS) << HIGH_SHIFT,
        };
        Self(rank | 1 << COUNT_SHIFT | 1 << (LOW_BITS + SUIT_BITS * card.suit() as u32))
    }

    /// The key of two hands that share no card.
    #[inline]
    pub(super) fn join(self, other: Self) -> Self {
        Self(self.0.wrapping_add(other.0))
    }

    #[inline]
    pub(super) fn len(self) -> usize {
        (self.0 >> COUNT_SHIFT) as usize % 64
    }

    #[inline]
    pub(super) fn low_ranks(self) -> usize {
        self.0 as usize % (1 << LOW_BITS)
    }

    #[inline]
    pub(super) fn high_ranks(self) -> usize {
        (self.0 >> HIGH_SHIFT) as usize
    }

    /// Whether ranks alone decide the hand: there are at most seven cards, and no five of a suit.
    #[inline]
    pub(super) fn is_ordinary(self) -> bool {
        (self.0 + 3 * EACH_SUIT) & (8 * EACH_SUIT | 0b111_000 << COUNT_SHIFT) == 0
    }

    /// The number of the suit that has five or more of at most seven cards.
    #[inline]
    pub(super) fn flush_suit(self) -> Option<usize> {
        let fifth = (self.0 + 3 * EACH_SUIT) & (8 * EACH_SUIT);
        (fifth != 0).then(|| ((fifth.trailing_zeros() - LOW_BITS) / SUIT_BITS) as usize)
    }
}
