//! The ten kinds of hand.

use std::ops::{AddAssign, Index, IndexMut};

use crate::text::{Named, spelled_by_name};

/// The kind of a poker hand. Better hands compare as greater. It prints as in every output: `two pair`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Category {
    HighCard,
    OnePair,
    TwoPair,
    ThreeOfAKind,
    Straight,
    Flush,
    FullHouse,
    FourOfAKind,
    /// Any straight flush but a royal one.
    StraightFlush,
    RoyalFlush,
}

impl Category {
    /// Every category, best first, as the tables list them.
    pub const ALL: [Self; 10] = [
        Self::RoyalFlush,
        Self::StraightFlush,
        Self::FourOfAKind,
        Self::FullHouse,
        Self::Flush,
        Self::Straight,
        Self::ThreeOfAKind,
        Self::TwoPair,
        Self::OnePair,
        Self::HighCard,
    ];
}

impl Named for Category {
    const NOUN: &'static str = "category";
    const VALUES: &'static [Self] = &Self::ALL;

    fn name(self) -> &'static str {
        match self {
            Self::HighCard => "high card",
            Self::OnePair => "one pair",
            Self::TwoPair => "two pair",
            Self::ThreeOfAKind => "three of a kind",
            Self::Straight => "straight",
            Self::Flush => "flush",
            Self::FullHouse => "full house",
            Self::FourOfAKind => "four of a kind",
            Self::StraightFlush => "straight flush",
            Self::RoyalFlush => "royal flush",
        }
    }
}
spelled_by_name!(Category);

/// A value for each category, held in the order of [`Category::ALL`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct ByCategory<T>(pub(crate) [T; 10]);

impl<T> ByCategory<T> {
    pub(crate) fn from_fn(value: impl FnMut(Category) -> T) -> Self {
        Self(Category::ALL.map(value))
    }
}

impl ByCategory<u64> {
    pub(crate) fn total(&self) -> u64 {
        self.0.iter().sum()
    }

    /// A category's part of the total.
    pub(crate) fn share(&self, category: Category) -> f64 {
        self[category] as f64 / self.total() as f64
    }
}

impl<T: AddAssign> AddAssign for ByCategory<T> {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        self.0.iter_mut().zip(other.0).for_each(|(value, more)| *value += more);
    }
}

impl<T> Index<Category> for ByCategory<T> {
    type Output = T;

    #[inline]
    fn index(&self, category: Category) -> &T {
        &self.0[Category::RoyalFlush as usize - category as usize]
    }
}

impl<T> IndexMut<Category> for ByCategory<T> {
    #[inline]
    fn index_mut(&mut self, category: Category) -> &mut T {
        &mut self.0[Category::RoyalFlush as usize - category as usize]
    }
}
