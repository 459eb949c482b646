//! Two ranges as solvers compare them, with the evaluator of `pokers`: on each board, sort the hands and
//! sweep upward with running counts. Boards that differ only by the names of their suits are done once, so
//! the ranges must be alike in every suit.

use pokers::{CARDS, Hand, HandRange};

/// The first range's results.
#[derive(Debug, Default)]
pub struct Tally {
    pub wins: u64,
    pub wins_and_ties: u64,
    pub showdowns: u64,
}

/// A hand that is in either range.
struct Combo {
    hand: Hand,
    cards: [usize; 2],
    /// 1 for each range that has it.
    in_range: [u32; 2],
}

/// Some hands of the second range: how many in all, and how many hold each card.
struct Opponents(u32, [u32; 52]);

impl Opponents {
    const NONE: Self = Self(0, [0; 52]);

    fn add(&mut self, &Combo { cards: [first, second], in_range: [_, count], .. }: &Combo) {
        self.0 += count;
        self.1[first] += count;
        self.1[second] += count;
    }

    /// How many share no card with a hand of the first range. `itself` is 1 if that hand is among them.
    fn facing(&self, combo: &Combo, itself: u32) -> u32 {
        combo.in_range[0] * (self.0 + itself - self.1[combo.cards[0]] - self.1[combo.cards[1]])
    }
}

pub fn count(ranges: &[HandRange]) -> Tally {
    let mut combos = Vec::new();
    for (high, low) in (0..52).flat_map(|high| (0..high).map(move |low| (high, low))) {
        let in_range = [0, 1].map(|at| {
            let mut hands = ranges[at].hands.iter();
            u32::from(hands.any(|hand| (hand.0.max(hand.1), hand.0.min(hand.1)) == (high, low)))
        });
        if in_range != [0; 2] {
            let cards = [high, low].map(usize::from);
            combos.push(Combo { hand: Hand::from_hole_cards(high, low), cards, in_range });
        }
    }
    let (mut tally, mut keys, mut spare) = (Tally::default(), Vec::new(), Vec::new());
    for_each_board(|board, copies| {
        let mut live = Opponents::NONE;
        keys.clear();
        for (combo, at) in combos.iter().zip(0..) {
            if combo.hand.get_mask() & board.get_mask() == 0 {
                keys.push(u32::from((board + combo.hand).evaluate()) << 16 | at);
                live.add(combo);
            }
        }
        sort_by_high_half(&mut keys, &mut spare);
        let (mut below, mut sums) = (Opponents::NONE, [0; 3]);
        for equals in keys.chunk_by(|first, second| first >> 16 == second >> 16) {
            let equals = || equals.iter().map(|key| &combos[(key & 0xffff) as usize]);
            equals().for_each(|combo| sums[0] += below.facing(combo, 0));
            equals().for_each(|combo| below.add(combo));
            for combo in equals() {
                sums[1] += below.facing(combo, combo.in_range[1]);
                sums[2] += live.facing(combo, combo.in_range[1]);
            }
        }
        tally.wins += copies * u64::from(sums[0]);
        tally.wins_and_ties += copies * u64::from(sums[1]);
        tally.showdowns += copies * u64::from(sums[2]);
    });
    tally
}

/// A radix sort, a byte at a time.
fn sort_by_high_half(keys: &mut Vec<u32>, spare: &mut Vec<u32>) {
    spare.resize(keys.len(), 0);
    for shift in [16, 24] {
        let (mut starts, digit) = ([0u16; 257], |key: u32| (key >> shift & 255) as usize);
        keys.iter().for_each(|&key| starts[digit(key) + 1] += 1);
        (0..256).for_each(|at| starts[at + 1] += starts[at]);
        for &key in keys.iter() {
            spare[usize::from(starts[digit(key)])] = key;
            starts[digit(key)] += 1;
        }
        std::mem::swap(keys, spare);
    }
}

/// Visits the boards whose suits' sets of ranks are in falling order, each with how many it stands for.
fn for_each_board(mut visit: impl FnMut(Hand, u64)) {
    let of_size = |size| (0..1u32 << 13).filter(|ranks| ranks.count_ones() == size).collect();
    let sets: Vec<Vec<u32>> = (0..=5).map(of_size).collect();
    for sizes in
        [[5, 0, 0, 0], [4, 1, 0, 0], [3, 2, 0, 0], [3, 1, 1, 0], [2, 2, 1, 0], [2, 1, 1, 1]]
    {
        let mut boards = vec![[0; 4]];
        for suit in 0..4 {
            let extend = |board: [u32; 4]| {
                let is_in_order = move |&&ranks: &&u32| {
                    suit == 0 || sizes[suit] < sizes[suit - 1] || ranks <= board[suit - 1]
                };
                sets[sizes[suit]].iter().filter(is_in_order).map(move |&ranks| {
                    std::array::from_fn(|at| if at == suit { ranks } else { board[at] })
                })
            };
            boards = boards.into_iter().flat_map(extend).collect();
        }
        for suits in boards {
            let repeats =
                |suit: usize| suits[..=suit].iter().filter(|&&ranks| ranks == suits[suit]).count();
            let cards = (0..52).filter(|card| suits[card % 4] >> (card / 4) & 1 == 1);
            let board = cards.fold(Hand::default(), |board, card| board + CARDS[card]);
            visit(board, 24 / (0..4).map(repeats).product::<usize>() as u64);
        }
    }
}
