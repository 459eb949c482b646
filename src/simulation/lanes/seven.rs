//! Classifies seven cards in every lane: a board of five, worked out once, and then two more.

use crate::poker::{ByCategory, Category};
use crate::simd::{Mask, Vector};

/// A set of ranks as three overlapping bytes, such that every straight lies within one of them.
///
/// ```text
/// bit      0 1 2 3 4 5 6 7
/// byte 0   A K Q J T 9 8 7
/// byte 1   T 9 8 7 6 5 4 3
/// byte 2   6 5 4 3 2 A
/// ```
type Ladder<V> = [V; 3];

/// For each byte of a ladder, the bit of each rank.
const RUNGS: [[u8; 16]; 3] = {
    let mut rungs = [[0; 16]; 3];
    let mut rung = 0;
    while rung < 14 * 3 {
        let (step, byte) = (rung / 3, rung % 3);
        rungs[byte][step % 13] |= (1u16 << step >> (4 * byte)) as u8;
        rung += 1;
    }
    rungs
};

/// What is known of the first five cards.
pub(super) struct Board<V> {
    ranks: [V; 5],
    matches: Matches<V>,
    /// The only suit that can make a flush, and how many cards of it there are.
    suit: V,
    suited: V,
    ladder: Ladder<V>,
    suited_ladder: Ladder<V>,
}

/// How a hand's cards match in rank.
#[derive(Clone, Copy)]
struct Matches<V> {
    /// The number of matching pairs of cards.
    pairs: V,
    /// 1 for a pair at best, 2 for three of a kind, 3 for four.
    most: V,
}

impl<V: Vector> Matches<V> {
    #[inline(always)]
    fn with(self, rank: V, earlier: &[V]) -> Self {
        let mut same = V::splat(0);
        for &other in earlier {
            same = same.count(rank.equals(other));
        }
        Self { pairs: self.pairs.add(same), most: self.most.max(same) }
    }
}

impl<V: Vector> Board<V> {
    /// The cards are [`code`](super::deal::code)s.
    #[inline(always)]
    pub(super) fn new(cards: [V; 5]) -> Self {
        let zero = V::splat(0);
        let mut board = Self {
            ranks: cards,
            matches: Matches { pairs: zero, most: zero },
            suit: majority(cards).and(V::splat(3)),
            suited: zero,
            ladder: [zero; 3],
            suited_ladder: [zero; 3],
        };
        for (nth, card) in cards.into_iter().enumerate() {
            let (rank, in_suit) = (rank_of(card), board.in_suit(card));
            board.ranks[nth] = rank;
            board.matches = board.matches.with(rank, &board.ranks[..nth]);
            board.suited = board.suited.count(in_suit);
            for (byte, rungs) in RUNGS.iter().enumerate() {
                let rung = rank.look_up(rungs);
                board.ladder[byte] = board.ladder[byte].or(rung);
                board.suited_ladder[byte] =
                    board.suited_ladder[byte].or(zero.replace(in_suit, rung));
            }
        }
        board
    }

    /// Counts the hand that `hole` makes with the board in each `live` lane.
    #[inline(always)]
    pub(super) fn count(&self, hole: [V; 2], live: V::Mask, counters: &mut ByCategory<V>) {
        let zero = V::splat(0);
        let [a, b, c, d, e] = self.ranks;
        let ranks = [rank_of(hole[0]), rank_of(hole[1])];
        let Matches { pairs, most } =
            self.matches.with(ranks[0], &self.ranks).with(ranks[1], &[a, b, c, d, e, ranks[0]]);
        let suited = self.suited.count(self.in_suit(hole[0])).count(self.in_suit(hole[1]));
        let flush = suited.exceeds(V::splat(4));

        // Beside a flush only a straight in its suit matters, so one search for a straight does for both.
        // A rank of 128 looks up as no rung at all.
        let mut counting = ranks;
        for (rank, card) in counting.iter_mut().zip(hole) {
            *rank = rank.replace(flush, V::splat(128)).replace(self.in_suit(card), *rank);
        }
        let mut runs = [zero; 3];
        for (byte, rungs) in RUNGS.iter().enumerate() {
            let board = self.ladder[byte].replace(flush, self.suited_ladder[byte]);
            runs[byte] =
                run_ends(board.or(counting[0].look_up(rungs)).or(counting[1].look_up(rungs)));
        }
        let straight = runs[0].or(runs[1]).or(runs[2]).min(V::splat(1)).exceeds(zero);
        let straight_flush = straight.both(flush);
        let ace_high = runs[0].and(V::splat(1 << 4)).exceeds(zero);
        let trips = most.exceeds(V::splat(1));

        // No pair, one pair and two pair or more are numbered as their categories are.
        let mut category = pairs.min(V::splat(Category::TwoPair as u8));
        for (better, lanes) in [
            (Category::ThreeOfAKind, trips),
            (Category::Straight, straight),
            (Category::Flush, flush),
            (Category::FullHouse, trips.both(pairs.exceeds(V::splat(3)))),
            (Category::FourOfAKind, most.exceeds(V::splat(2))),
            (Category::StraightFlush, straight_flush),
            (Category::RoyalFlush, straight_flush.both(ace_high)),
        ] {
            category = category.replace(lanes, V::splat(better as u8));
        }
        let category = zero.replace(live, category);
        for counted in Category::ALL {
            if counted != Category::HighCard {
                counters[counted] =
                    counters[counted].count(category.equals(V::splat(counted as u8)));
            }
        }
    }

    #[inline(always)]
    fn in_suit(&self, card: V) -> V::Mask {
        card.and(V::splat(3)).equals(self.suit)
    }
}

#[inline(always)]
fn rank_of<V: Vector>(card: V) -> V {
    card.shift_right64(2).and(V::splat(15))
}

/// Each bit as three or more of the five have it: the suit that three or more share, if any does.
#[inline(always)]
fn majority<V: Vector>([a, b, c, d, e]: [V; 5]) -> V {
    let two_of_three = a.and(b).or(c.and(a.or(b)));
    a.and(b).and(c).or(two_of_three.and(d.or(e))).or(a.or(b).or(c).and(d).and(e))
}

/// The bits that end a run of five. Adding a byte to itself shifts it.
#[inline(always)]
fn run_ends<V: Vector>(rungs: V) -> V {
    let two = rungs.and(rungs.add(rungs));
    let shifted = two.add(two);
    let four = two.and(shifted.add(shifted));
    four.and(four.add(four))
}
