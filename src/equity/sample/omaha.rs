//! Omaha in lanes: the best of every two hole cards with every three of the board.
//!
//! Only pairs and their kin need every such five to be tried. Straights and flushes follow from the sets
//! of ranks in the hole and on the board.

use super::layout::Layout;
use super::strength::{
    Held, Levels, Strength, flush_suit, is_empty, rank_bits, runs_of_five, without_lowest,
};
use crate::equity::rules::BOARD_SIZE;
use crate::simd::Vector;

const MOST_HOLE_CARDS: usize = 6;

const THREES: [[usize; 3]; 10] = [
    [0, 1, 2],
    [0, 1, 3],
    [0, 1, 4],
    [0, 2, 3],
    [0, 2, 4],
    [0, 3, 4],
    [1, 2, 3],
    [1, 2, 4],
    [1, 3, 4],
    [2, 3, 4],
];

/// A card in a vector of words.
#[derive(Clone, Copy)]
struct Card<V> {
    rank: V,
    /// Whether it is of the only suit that can make a flush.
    in_suit: V,
}

/// The cards of these slots, in one half of the lanes.
#[inline(always)]
fn widened<V: Vector>(
    cards: &[V],
    slots: &[usize],
    suit: V,
    half: usize,
) -> [Card<V>; MOST_HOLE_CARDS] {
    let zero = V::splat(0);
    let mut words = [Card { rank: zero, in_suit: zero }; MOST_HOLE_CARDS];
    for (word, &slot) in words.iter_mut().zip(slots) {
        let other_suit = cards[slot].and(V::splat(0x30)).xor(suit).interleave(zero)[half];
        *word = Card { rank: rank_bits(cards[slot])[half], in_suit: is_empty(other_suit) };
    }
    words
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
    let suit = flush_suit([cards[a], cards[b], cards[c], cards[d], cards[e]]);
    for half in 0..2 {
        let board = widened(cards, &layout.board, suit, half);
        let (mut threes, mut suited_three) = ([Held::one(zero); THREES.len()], zero);
        for (three, [a, b, c]) in threes.iter_mut().zip(THREES) {
            let [a, b, c] = [board[a], board[b], board[c]];
            *three = Held::one(a.rank).with(b.rank).with(c.rank);
            suited_three =
                suited_three.max16(three.0[0].and(a.in_suit).and(b.in_suit).and(c.in_suit));
        }
        let [board, suited_board] = ranks(&board[..BOARD_SIZE]);
        for (high, slots) in highs.iter_mut().zip(&layout.holes) {
            let hole = &widened(cards, slots, suit, half)[..slots.len()];
            let (mut best, mut suited_two) = (Strength::none(), zero);
            for (at, first) in hole.iter().enumerate() {
                for second in &hole[..at] {
                    let two = first.rank.or(second.rank);
                    suited_two = suited_two.max16(two.and(first.in_suit).and(second.in_suit));
                    for three in &threes {
                        best = best.max(paired(levels, three.with(first.rank).with(second.rank)));
                    }
                }
            }
            let no_flush = is_empty(suited_two).or(is_empty(suited_three));
            let flush = suited_two.or(suited_three).or(levels.flush).and_not(no_flush);
            let [hole, suited_hole] = ranks(hole);
            let straights = levels.best_straight(straights(levels, hole, board), zero).max16(
                levels.best_straight(straights(levels, suited_hole, suited_board), V::splat(0xff)),
            );
            high[half] = best.at_least(flush.max16(straights));
        }
    }
}

/// The ranks of all the cards, and of those in the flush's suit.
#[inline(always)]
fn ranks<V: Vector>(cards: &[Card<V>]) -> [V; 2] {
    let [mut all, mut suited] = [V::splat(0); 2];
    for card in cards {
        (all, suited) = (all.or(card.rank), suited.or(card.rank.and(card.in_suit)));
    }
    [all, suited]
}

/// The bottom rung of the best straight, and every rung below it.
///
/// Five ranks in a row make a straight if each is somewhere, at least two are in the hole, and at least
/// three are on the board.
#[inline(always)]
fn straights<V: Vector>(levels: &Levels<V>, hole: V, board: V) -> V {
    let (hole, board) = (levels.ladder(hole), levels.ladder(board));
    let (mut in_hole, mut on_board) = (Held::one(hole), Held::one(board));
    for rung in 1..5 {
        in_hole = in_hole.with(hole.shift_right16(rung));
        on_board = on_board.with(board.shift_right16(rung));
    }
    let mut bottoms = runs_of_five(hole.or(board)).and(in_hole.0[1]).and(on_board.0[2]);
    for shift in [1, 2, 4, 8] {
        bottoms = bottoms.or(bottoms.shift_right16(shift));
    }
    bottoms
}

/// Exactly five cards, as if they were neither a straight nor a flush.
#[inline(always)]
fn paired<V: Vector>(
    levels: &Levels<V>,
    Held([once, twice, thrice, quads]): Held<V>,
) -> Strength<V> {
    let (under_two_pairs, no_trips) = (is_empty(without_lowest(twice)), is_empty(thrice));
    let made = thrice.or(twice.and(no_trips));
    let level = (levels.two_pair.and_not(under_two_pairs))
        .max16(levels.trips.and_not(no_trips))
        .max16(levels.full_house.and_not(no_trips.or(under_two_pairs)))
        .max16(levels.quads.and_not(is_empty(quads)));
    Strength { major: made.or(level), minor: once.xor(made) }
}

/// Sets each player's low, and returns the lanes in which anybody has one.
///
/// A low is the complement of its ranks from the ace up, so that the lowest is the greatest; none is 0.
#[inline(always)]
pub(super) fn lows<V: Vector>(
    layout: &Layout,
    cards: &[V],
    lows: &mut [[Strength<V>; 2]],
) -> [V; 2] {
    let zero = V::splat(0);
    let mut anybody = [zero; 2];
    for half in 0..2 {
        let board = low_ranks(cards, &layout.board, half);
        let mut threes = [zero; THREES.len()];
        for (three, [a, b, c]) in threes.iter_mut().zip(THREES) {
            *three = joined(joined(board[a], board[b]), board[c]);
        }
        for (low, slots) in lows.iter_mut().zip(&layout.holes) {
            let (hole, mut best) = (low_ranks(cards, slots, half), zero);
            for (at, &first) in hole[..slots.len()].iter().enumerate() {
                for &second in &hole[..at] {
                    let two = joined(first, second);
                    for three in threes {
                        best = best.max16(is_empty(two.and(three)).and_not(two.or(three)));
                    }
                }
            }
            low[half].major = best;
            anybody[half] = anybody[half].or(V::splat(0xff).xor(is_empty(best)));
        }
    }
    anybody
}

/// Each card's bit among the ranks from ace to eight. A higher card has every bit, and so clashes with all.
#[inline(always)]
fn low_ranks<V: Vector>(cards: &[V], slots: &[usize], half: usize) -> [V; MOST_HOLE_CARDS] {
    let mut ranks = [V::splat(0); MOST_HOLE_CARDS];
    for (low, &slot) in ranks.iter_mut().zip(slots) {
        let rank = rank_bits(cards[slot])[half];
        let bit = rank.add16(rank).or(rank.shift_right16(12)).and(V::splat16(0xff));
        *low = bit.or(is_empty(bit));
    }
    ranks
}

/// The ranks of both, or every bit if they clash.
#[inline(always)]
fn joined<V: Vector>(first: V, second: V) -> V {
    first.or(second).or(V::splat(0xff).xor(is_empty(first.and(second))))
}
