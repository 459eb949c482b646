//! The 169 kinds of two-card hand, and their grid.

use std::fmt;

use crate::cards::{Card, Rank, Suit};
use crate::text::serialized_as_displayed;

const SIDE: usize = Rank::ALL.len();

/// Two hole cards with the names of their suits forgotten: `AA`, `AKs` or `AKo`.
///
/// Each has a place in the usual 13 by 13 grid, which has aces in its first row and column, pairs on
/// the diagonal and suited hands above it. They sort in the order that the grid is read.
///
/// ```
/// use pokerodds::equity::StartingHand;
///
/// let hand = StartingHand::of(["Kh".parse()?, "Ah".parse()?]);
/// assert_eq!((hand.to_string().as_str(), hand.row(), hand.column()), ("AKs", 0, 1));
/// assert_eq!(hand.combos().count(), 4);
/// # Ok::<(), pokerodds::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct StartingHand(u8);

impl StartingHand {
    /// How many there are.
    pub const COUNT: usize = SIDE * SIDE;

    /// Every one, row by row.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COUNT as u8).map(Self)
    }

    /// The kind of these two different cards, in either order.
    pub fn of([first, second]: [Card; 2]) -> Self {
        Self::new([first.rank(), second.rank()], first.suit() == second.suit())
    }

    /// The ranks may come in either order. `is_suited` means nothing to a pair.
    pub(super) fn new(ranks: [Rank; 2], is_suited: bool) -> Self {
        let [first, second] = ranks.map(|rank| Rank::Ace as usize - rank as usize);
        let (high, low) = (first.min(second), first.max(second));
        Self(if is_suited { SIDE * high + low } else { SIDE * low + high } as u8)
    }

    /// Its place in [`StartingHand::all`].
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// Its row in the grid, from 0 at the top.
    pub fn row(self) -> usize {
        self.index() / SIDE
    }

    /// Its column in the grid, from 0 at the left.
    pub fn column(self) -> usize {
        self.index() % SIDE
    }

    /// The higher rank.
    pub fn high(self) -> Rank {
        Rank::ALL[SIDE - 1 - self.row().min(self.column())]
    }

    /// The lower rank.
    pub fn low(self) -> Rank {
        Rank::ALL[SIDE - 1 - self.row().max(self.column())]
    }

    /// Whether the ranks are the same.
    pub fn is_pair(self) -> bool {
        self.row() == self.column()
    }

    /// Whether the suits are the same.
    pub fn is_suited(self) -> bool {
        self.row() < self.column()
    }

    /// The ways to hold it, each with its higher card first: 6 for a pair, 4 suited and 12 offsuit.
    pub fn combos(self) -> impl Iterator<Item = [Card; 2]> {
        let cards = |rank| Suit::ALL.into_iter().rev().map(move |suit| Card::new(rank, suit));
        cards(self.high())
            .flat_map(move |high| cards(self.low()).map(move |low| [high, low]))
            .filter(move |&[high, low]| high > low && Self::of([high, low]) == self)
    }
}

impl fmt::Display for StartingHand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let suits = match (self.is_pair(), self.is_suited()) {
            (true, _) => "",
            (_, true) => "s",
            _ => "o",
        };
        f.pad(&format!("{}{}{suits}", self.high().letter(), self.low().letter()))
    }
}

impl fmt::Debug for StartingHand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

serialized_as_displayed!(StartingHand);
