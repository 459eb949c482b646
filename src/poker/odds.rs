//! The exact odds, by combinatorics.

use super::classify::straight_top;
use super::{ByCategory, Category, Game};
use crate::cards::Rank;

impl Game {
    /// How many of the different hands that a player can hold fall in this category.
    ///
    /// ```
    /// use pokerodds::{Category, Game};
    ///
    /// assert_eq!(Game::FiveCard.combinations(Category::FullHouse), 3_744);
    /// ```
    pub fn combinations(self, category: Category) -> u64 {
        combinations(self.hand_size())[category]
    }

    /// The exact chance that a hand from a fair shuffle falls in this category.
    ///
    /// ```
    /// use pokerodds::{Category, Game};
    ///
    /// assert_eq!(Game::Holdem.probability(Category::RoyalFlush), 1.0 / 30_940.0);
    /// ```
    pub fn probability(self, category: Category) -> f64 {
        combinations(self.hand_size()).share(category)
    }
}

/// How many hands of five to seven cards fall in each category.
///
/// So few cards cannot hold a flush beside a full house or four of a kind. Flushes are therefore
/// counted by the ranks in their suit, and all other hands by how many cards they hold of each rank.
pub(crate) fn combinations(cards: usize) -> ByCategory<u64> {
    let mut hands = ByCategory::default();
    let rank_sets = RankSets::by_size();
    for (suited, sets) in rank_sets.iter().enumerate().take(cards + 1).skip(5) {
        let ways = 4 * choose(39, cards - suited);
        hands[Category::RoyalFlush] += ways * sets.ace_high_straight;
        hands[Category::StraightFlush] += ways * sets.lower_straight;
        hands[Category::Flush] += ways * sets.no_straight;
    }
    for shape in Shape::all(cards) {
        let sets = rank_sets[shape.ranks()];
        let ways = shape.rank_orders() * shape.suits_without_flush();
        let paired = shape.category();
        hands[paired] += ways * sets.no_straight;
        hands[paired.max(Category::Straight)] +=
            ways * (sets.ace_high_straight + sets.lower_straight);
    }
    hands
}

/// The number of ways to pick `picked` of `items`.
pub(crate) fn choose(items: usize, picked: usize) -> u64 {
    (0..picked)
        .fold(1, |ways, taken| ways * items.saturating_sub(taken) as u64 / (taken as u64 + 1))
}

/// The sets of so many different ranks, counted by the best straight in them.
#[derive(Clone, Copy, Default)]
struct RankSets {
    ace_high_straight: u64,
    lower_straight: u64,
    no_straight: u64,
}

impl RankSets {
    fn by_size() -> [Self; 14] {
        let mut sets = [Self::default(); 14];
        for ranks in 0..1u16 << 13 {
            let sets = &mut sets[ranks.count_ones() as usize];
            match straight_top(ranks) {
                Some(Rank::Ace) => sets.ace_high_straight += 1,
                Some(_) => sets.lower_straight += 1,
                None => sets.no_straight += 1,
            }
        }
        sets
    }
}

/// How many ranks a hand holds four, three, two and one of.
#[derive(Clone, Copy)]
struct Shape {
    quads: usize,
    trips: usize,
    pairs: usize,
    singles: usize,
}

impl Shape {
    fn all(cards: usize) -> Vec<Self> {
        let mut shapes = Vec::new();
        for quads in 0..=cards / 4 {
            for trips in 0..=(cards - 4 * quads) / 3 {
                let left = cards - 4 * quads - 3 * trips;
                let shape = |pairs| Self { quads, trips, pairs, singles: left - 2 * pairs };
                shapes.extend((0..=left / 2).map(shape));
            }
        }
        shapes
    }

    fn ranks(self) -> usize {
        self.quads + self.trips + self.pairs + self.singles
    }

    fn category(self) -> Category {
        match (self.quads, self.trips, self.pairs) {
            (1.., _, _) => Category::FourOfAKind,
            (_, 2.., _) | (_, 1, 1..) => Category::FullHouse,
            (_, 1, _) => Category::ThreeOfAKind,
            (_, _, 2..) => Category::TwoPair,
            (_, _, 1) => Category::OnePair,
            _ => Category::HighCard,
        }
    }

    /// The ways to say which of the hand's ranks are the quads, the trips and the pairs.
    fn rank_orders(self) -> u64 {
        choose(self.ranks(), self.quads)
            * choose(self.ranks() - self.quads, self.trips)
            * choose(self.pairs + self.singles, self.pairs)
    }

    /// The ways to give the cards suits, less those that put five or more in one suit.
    fn suits_without_flush(self) -> u64 {
        // `by_spades[n]` ways leave n spades among the ranks so far.
        let mut by_spades = vec![1];
        for (ranks, copies) in
            [(self.quads, 4), (self.trips, 3), (self.pairs, 2), (self.singles, 1)]
        {
            for _ in 0..ranks {
                let without = by_spades.iter().map(|ways| ways * choose(3, copies)).chain([0]);
                let with = [0].iter().chain(&by_spades).map(|ways| ways * choose(3, copies - 1));
                by_spades = without.zip(with).map(|(without, with)| without + with).collect();
            }
        }
        by_spades.iter().sum::<u64>() - 4 * by_spades.iter().skip(5).sum::<u64>()
    }
}

#[cfg(test)]
mod tests {
    use super::combinations;

    #[test]
    fn derived_counts_are_the_published_ones() {
        let five = [4, 36, 624, 3744, 5108, 10200, 54912, 123552, 1098240, 1302540];
        let six = [188, 1656, 14664, 165984, 205792, 361620, 732160, 2532816, 9730740, 6612900];
        let seven =
            [4324, 37260, 224848, 3473184, 4047644, 6180020, 6461620, 31433400, 58627800, 23294460];
        assert_eq!([5, 6, 7].map(|cards| combinations(cards).0), [five, six, seven]);
    }
}
