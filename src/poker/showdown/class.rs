//! The rules of the showdown.

use std::fmt;

use crate::cards::Rank;
use crate::poker::Category;
use crate::text::phrase::listed;

/// A set of ranks, with bit 0 for the two.
pub(super) type Ranks = u16;

/// All that matters about five cards: hands tie if they have the same class.
#[derive(Clone, Copy, Debug)]
pub(super) struct Class {
    pub(super) category: Category,
    /// In the order that a showdown compares them: `K K 5 5 A`, `5 4 3 2 A`.
    pub(super) ranks: [Rank; 5],
}

impl Class {
    /// The best hand in five or more cards of one suit.
    pub(super) fn suited(held: Ranks) -> Self {
        match straight(held) {
            Some(ranks @ [Rank::Ace, ..]) => Self { category: Category::RoyalFlush, ranks },
            Some(ranks) => Self { category: Category::StraightFlush, ranks },
            None => Self::grouped(Category::Flush, &[(held, 1); 5]),
        }
    }

    /// The best hand in five or more cards with no flush, from the ranks that are held at least once,
    /// twice, three times and four times.
    pub(super) fn unsuited([once, twice, thrice, four_times]: [Ranks; 4]) -> Self {
        let (kicker, pair, three) = ((once, 1), (twice, 2), (thrice, 3));
        if four_times != 0 {
            Self::grouped(Category::FourOfAKind, &[(four_times, 4), kicker])
        } else if thrice != 0 && twice.count_ones() >= 2 {
            Self::grouped(Category::FullHouse, &[three, pair])
        } else if let Some(ranks) = straight(once) {
            Self { category: Category::Straight, ranks }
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

/// The best straight, from its top card down. The ace also counts below the two.
fn straight(held: Ranks) -> Option<[Rank; 5]> {
    let ladder = held << 1 | held >> Rank::Ace as u16;
    let bottom = (0..5).fold(ladder, |run, step| run & ladder >> step).checked_ilog2()? as usize;
    Some(std::array::from_fn(|down| Rank::ALL[(bottom + 16 - down) % 13]))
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
