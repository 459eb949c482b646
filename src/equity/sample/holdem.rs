//! The best five of seven cards, in lanes. It serves short deck too, by other [`Levels`].

use super::layout::Layout;
use super::strength::{
    Held, Levels, Strength, flush_suit, is_empty, rank_bytes, runs_of_five, without_lowest,
    without_lowest_if,
};
use crate::simd::Vector;

/// Some cards, in the lanes of one vector of bytes.
#[derive(Clone, Copy)]
struct Cards<V> {
    held: [Held<V>; 2],
    /// The ranks in the only suit that can make a flush, as low and high bytes, and how many they are.
    suited: [V; 2],
    suited_count: V,
}

impl<V: Vector> Cards<V> {
    #[inline(always)]
    fn with(self, card: V, suit: V) -> Self {
        let [low, high] = rank_bytes(card);
        let ranks = low.interleave(high);
        let in_suit = V::splat(16).exceeds(card.xor(suit));
        let zero = V::splat(0);
        Self {
            held: [self.held[0].with(ranks[0]), self.held[1].with(ranks[1])],
            suited: [
                self.suited[0].or(zero.raise(in_suit, low)),
                self.suited[1].or(zero.raise(in_suit, high)),
            ],
            suited_count: self.suited_count.count(in_suit),
        }
    }
}

/// Sets each player's strength, for the two vectors of words that go with one of cards.
#[inline(always)]
pub(super) fn highs<V: Vector>(
    layout: &Layout,
    levels: &Levels<V>,
    cards: &[V],
    highs: &mut [[Strength<V>; 2]],
) {
    let (zero, [a, b, c, d, e]) = (V::splat(0), layout.board);
    let shared = [cards[a], cards[b], cards[c], cards[d], cards[e]];
    let suit = flush_suit(shared);
    let mut board = Cards { held: [Held::one(zero); 2], suited: [zero; 2], suited_count: zero };
    for card in shared {
        board = board.with(card, suit);
    }
    for (high, hole) in highs.iter_mut().zip(&layout.holes) {
        let seven = board.with(cards[hole[0]], suit).with(cards[hole[1]], suit);
        let suited = seven.suited[0].interleave(seven.suited[1]);
        let counts = seven.suited_count.interleave(zero);
        for half in 0..2 {
            high[half] = strength(levels, seven.held[half], suited[half], counts[half]);
        }
    }
}

#[inline(always)]
fn strength<V: Vector>(
    levels: &Levels<V>,
    held: Held<V>,
    suited: V,
    suited_count: V,
) -> Strength<V> {
    let is_flush = suited_count.exceeds16(V::splat16(4));
    let top_six = without_lowest_if(suited_count.exceeds16(V::splat16(6)), suited);
    let top_five = without_lowest_if(suited_count.exceeds16(V::splat16(5)), top_six);
    let flush = top_five.or(levels.flush).and(is_flush);
    let bottoms = runs_of_five(levels.ladder(is_flush.select(suited, held.0[0])));
    let straight = levels.best_straight(bottoms, is_flush);
    paired(levels, held).at_least(flush.max16(straight))
}

/// The best hand that is neither a straight nor a flush.
#[inline(always)]
fn paired<V: Vector>(
    levels: &Levels<V>,
    Held([once, twice, thrice, quads]): Held<V>,
) -> Strength<V> {
    let upper_pairs = without_lowest(twice);
    let (under_two_pairs, under_three_pairs) =
        (is_empty(upper_pairs), is_empty(without_lowest(upper_pairs)));
    let no_trips = is_empty(thrice);
    let best_pairs = upper_pairs.or(twice.and(under_three_pairs));
    let made = best_of_two(thrice).or(best_pairs.and(no_trips));

    // Two cards do not play. They are the two lowest ranks that are left, or with three pairs the lowest.
    let kickers = without_lowest_if(under_three_pairs, without_lowest(once.xor(made)));
    let no_full_house = no_trips.or(under_two_pairs);
    let kickers = under_three_pairs.and_not(no_full_house).select(twice.xor(made), kickers);
    let level = (levels.two_pair.and_not(under_two_pairs))
        .max16(levels.trips.and_not(no_trips))
        .max16(levels.full_house.and_not(no_full_house));
    let best = Strength { major: made.or(level), minor: kickers };
    if quads.is_zero() {
        return best;
    }
    let others = once.xor(quads);
    let kicker = best_of_two(without_lowest(others)).max16(others.xor(without_lowest(others)));
    best.max(Strength {
        major: quads.or(levels.quads).and_not(is_empty(quads)),
        minor: kicker.and_not(is_empty(quads)),
    })
}

/// The highest of at most two ranks.
#[inline(always)]
fn best_of_two<V: Vector>(ranks: V) -> V {
    let upper = without_lowest(ranks);
    upper.max16(ranks.xor(upper))
}
