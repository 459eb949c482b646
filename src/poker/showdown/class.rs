//! The rules of the showdown.

use std::fmt;

use crate::cards::Rank;
use crate::poker::Category;
use crate::text::phrase::listed;

/// A set of ranks, with bit 0 for the two.
pub(crate) type Ranks = u16;

/// All that matters about five cards: hands tie if they have the same class.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Class {
    pub(crate) category: Category,
    /// In the order that a showdown compares them: `K K 5 5 A`, `5 4 3 2 A`.
    pub(crate) ranks: [Rank; 5],
}

impl Class {
    /// The best hand in five or more cards of one suit.
    pub(super) fn suited(held: Ranks) -> Self {
        Self::flush(held, Rank::Two)
    }

    /// The best hand in five or more cards with no flush, from the ranks that are held at least once,
    /// twice, three times and four times.
    pub(super) fn unsuited(held: [Ranks; 4]) -> Self {
        let paired = Self::paired(held);
        let straight = Self::straight(held[0], Rank::Two);
        straight.filter(|straight| straight.category > paired.category).unwrap_or(paired)
    }

    /// As [`Class::suited`], in a deck that starts at `lowest`.
    pub(crate) fn flush(held: Ranks, lowest: Rank) -> Self {
        match Self::straight(held, lowest).map(|straight| straight.ranks) {
            Some(ranks @ [Rank::Ace, ..]) => Self { category: Category::RoyalFlush, ranks },
            Some(ranks) => Self { category: Category::StraightFlush, ranks },
            None => Self::grouped(Category::Flush, &[(held, 1); 5]),
        }
    }

    /// The best straight, if there is one. The ace also counts below the deck's `lowest` rank.
    pub(crate) fn straight(held: Ranks, lowest: Rank) -> Option<Self> {
        let ladder = held << 1 | (held >> Rank::Ace as u16) << lowest as u16;
        let bottom =
            (0..5).fold(ladder, |run, step| run & ladder >> step).checked_ilog2()? as usize;
        let rank = |rung| if rung == lowest as usize { Rank::Ace } else { Rank::ALL[rung - 1] };
        let ranks = std::array::from_fn(|down| rank(bottom + 4 - down));
        Some(Self { category: Category::Straight, ranks })
    }

    /// As [`Class::unsuited`], but blind to straights.
    pub(crate) fn paired([once, twice, thrice, four_times]: [Ranks; 4]) -> Self {
        let (kicker, pair, three) = ((once, 1), (twice, 2), (thrice, 3));
        if four_times != 0 {
            Self::grouped(Category::FourOfAKind, &[(four_times, 4), kicker])
        } else if thrice != 0 && twice.count_ones() >= 2 {
            Self::grouped(Category::FullHouse, &[three, pair])
        } else if thrice != 0 {
            Self::grouped(Category::ThreeOfAKind, &[three, kicker, kicker])
        } else if twice.count_ones() >= 2 {
            Self::grouped(Category::TwoPair, &[pair, pair, kicker])
        } else if twice != 0 {
            Self::grouped(Category::OnePair, &[pair, kicker, kicker, kicker])
        } else {
            Self::grouped(Category::HighCard, &[kicker; 5])
        }
    }

    /// Each group is so many cards of the highest of its ranks that no earlier group took.
    fn grouped(category: Category, groups: &[(Ranks, usize)]) -> Self {
        let (mut ranks, mut filled, mut taken) = ([Rank::Two; 5], 0, 0);
        for &(candidates, cards) in groups {
            let highest = (candidates & !taken).ilog2();
            ranks[filled..][..cards].fill(Rank::ALL[highest as usize]);
            (filled, taken) = (filled + cards, taken | 1 << highest);
        }
        Self { category, ranks }
    }
}

/// Names every rank that could decide a showdown, so that two hands have the same words only if they tie.
impl fmt::Display for Class {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use Category::*;
        let words = self.ranks.map(Rank::word);
        let plural =
            |at: usize| format!("{}{}s", words[at], if words[at] == "six" { "e" } else { "" });
        let kickers = |from: usize| {
            format!("{} kicker{}", listed(&words[from..], "and"), if from < 4 { "s" } else { "" })
        };
        let detail = match self.category {
            RoyalFlush => return write!(f, "{RoyalFlush}"),
            StraightFlush | Straight => format!("{} high", words[0]),
            Flush | HighCard => words.join("-"),
            FourOfAKind => format!("{}, {}", plural(0), kickers(4)),
            FullHouse => format!("{} full of {}", plural(0), plural(3)),
            ThreeOfAKind => format!("{}, {}", plural(0), kickers(3)),
            TwoPair => format!("{} and {}, {}", plural(0), plural(2), kickers(4)),
            OnePair => format!("{}, {}", plural(0), kickers(2)),
        };
        write!(f, "{}, {detail}", self.category)
    }
}
