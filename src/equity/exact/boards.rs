//! The ways to finish a board, in classes that no hand can tell apart, and what each hand makes on them.
//!
//! Nothing here depends on which cards are left, so one [`Boards`] serves every deal.

use std::sync::{Arc, OnceLock};

use crate::equity::Rules;
use crate::equity::rules::{BOARD_SIZE, RankCounts, Value};
use crate::equity::tally::set_bits;
use crate::poker::{CardSet, Ranks, for_each_subset};

pub(super) const RANKS: usize = 13;

/// How many cards of each rank there are.
pub(super) type PerRank = [u8; RANKS];

/// The [`Value`] of one hand on each board of a list, worked out when first needed.
type Row = OnceLock<Vec<Value>>;

pub(super) struct Boards {
    rules: Rules,
    /// The ranks of the cards to come, in every way.
    pub(super) rank_sets: Vec<RankSet>,
    /// The ranks of the whole board for each of those.
    whole: Vec<Vec<u8>>,
    /// The ways to pick none, one and two ranks: all the room that a flush leaves for other suits.
    pub(super) fillers: [Vec<RankSet>; 3],
    pub(super) flushes: [Arc<FlushBoards>; 4],
    /// For each two ranks in the hole, ignoring suits.
    high_rows: Vec<Row>,
    low_rows: Vec<Row>,
}

/// Up to five ranks, which may repeat.
pub(super) struct RankSet {
    /// In rising order.
    ranks: Vec<u8>,
    /// `6 × rank + copies` for each rank, and then 0, which stands for no copies of the two.
    groups: [u8; BOARD_SIZE],
}

/// How many ways there are to take so many copies of each rank.
pub(super) struct Ways([u32; 256]);

/// The boards with three or more cards of one suit.
pub(super) struct FlushBoards {
    /// The board's ranks in the suit so far.
    known: Ranks,
    /// With the most cards of the suit first.
    pub(super) sets: Vec<SuitedSet>,
    /// For each set, and each filler that goes with it, the place in [`Boards::rank_sets`].
    pub(super) rank_sets: Vec<u16>,
    /// For each set of up to two ranks of the suit in the hole.
    rows: Vec<Row>,
}

/// The cards to come in a flush's suit.
pub(super) struct SuitedSet {
    pub(super) ranks: Ranks,
    /// How many cards of other suits come with them.
    pub(super) fillers: u8,
    /// How many cards of the suit the board then has.
    pub(super) suited: u8,
    /// Where its part of [`FlushBoards::rank_sets`] starts.
    pub(super) start: u32,
}

impl Boards {
    /// The boards that `to_come` more cards can make. Those of an empty board are kept for the next caller.
    pub(super) fn shared(rules: Rules, board: CardSet, to_come: usize) -> Arc<Self> {
        static BEFORE_THE_FLOP: [OnceLock<Arc<Boards>>; 5] = [const { OnceLock::new() }; 5];
        let new = || Arc::new(Self::new(rules, board, to_come));
        if to_come == BOARD_SIZE {
            BEFORE_THE_FLOP[rules as usize].get_or_init(new).clone()
        } else {
            new()
        }
    }

    fn new(rules: Rules, board: CardSet, to_come: usize) -> Self {
        let lowest = rules.lowest_rank() as u8;
        let rank_sets = RankSet::all(lowest, to_come);
        let known: Vec<u8> = board.iter().map(|card| card.rank() as u8).collect();
        let whole = rank_sets.iter().map(|set| [&known[..], &set.ranks].concat()).collect();
        let fillers =
            [0, 1, 2].map(|size| RankSet::all(lowest, if size <= to_come { size } else { 0 }));
        let mut distinct: Vec<Arc<FlushBoards>> = Vec::new();
        let flushes = board.by_suit().map(|known| {
            let earlier = distinct.iter().find(|boards| boards.known == known).cloned();
            let boards = earlier
                .unwrap_or_else(|| Arc::new(FlushBoards::new(known, lowest, to_come, &fillers)));
            distinct.push(boards.clone());
            boards
        });
        let low_rows = if rules.has_low() { empty_rows() } else { Vec::new() };
        Self { rules, rank_sets, whole, fillers, flushes, high_rows: empty_rows(), low_rows }
    }

    /// Sets `row` to what hole cards of these ranks make on each rank set, if suits are ignored.
    pub(super) fn high(&self, hole: &[u8], row: &mut Vec<Value>) {
        let value = |held| self.rules.value(self.rules.unsuited(held));
        self.best_of_pairs(hole, &self.high_rows, &value, row);
    }

    /// As [`Boards::high`], for the low.
    pub(super) fn low(&self, hole: &[u8], row: &mut Vec<Value>) {
        self.best_of_pairs(hole, &self.low_rows, &RankCounts::low, row);
    }

    fn best_of_pairs(
        &self,
        hole: &[u8],
        rows: &[Row],
        value: &dyn Fn(RankCounts) -> Value,
        best: &mut Vec<Value>,
    ) {
        best.clear();
        for pair in pairs(hole) {
            raise(best, rows[pair_index(&pair)].get_or_init(|| self.row(pair, value)));
        }
    }

    /// A board that would make five of a rank cannot be dealt, and is given a value of 0.
    fn row(&self, pair: [u8; 2], value: &dyn Fn(RankCounts) -> Value) -> Vec<Value> {
        let with = |board: &[u8]| {
            RankCounts::default().with(board.iter().chain(&pair).copied()).map_or(0, value)
        };
        if !self.rules.is_omaha() {
            return self.whole.iter().map(|board| with(board)).collect();
        }
        let mut known = [[[None; RANKS]; RANKS]; RANKS];
        let mut with_three = |three: [u8; 3]| {
            let [first, second, third] = three.map(usize::from);
            *known[first][second][third].get_or_insert_with(|| with(&three))
        };
        self.whole.iter().map(|board| best_of_threes(board, &mut with_three)).collect()
    }

    /// Sets `row` to the flush, or 0, that these hole cards of a suit make on each of its sets.
    pub(super) fn flush(&self, suit: usize, hole: Ranks, row: &mut Vec<Value>) {
        let (boards, rules) = (&self.flushes[suit], self.rules);
        let value =
            |held: Ranks| if held.count_ones() < 5 { 0 } else { rules.value(rules.suited(held)) };
        let row_of = |used: &[u8]| {
            boards.rows[pair_index(used)].get_or_init(|| {
                let flush = |set: &SuitedSet| match boards.known | set.ranks {
                    board if rules.is_omaha() => best_of_threes(&listed(board), &mut |three| {
                        value(set_of(used) | set_of(&three))
                    }),
                    board => value(set_of(used) | board),
                };
                boards.sets.iter().map(flush).collect()
            })
        };
        row.clear();
        let hole = listed(hole);
        if rules.is_omaha() && hole.len() > 2 {
            pairs(&hole).for_each(|pair| raise(row, row_of(&pair)));
        } else {
            raise(row, row_of(&hole));
        }
    }
}

impl RankSet {
    /// Every set of this size, in the order of [`RankSet::place`].
    pub(super) fn all(lowest: u8, size: usize) -> Vec<Self> {
        let mut sets = Vec::new();
        for_each_multiset(lowest, size, &mut |ranks| {
            let mut groups = [0; BOARD_SIZE];
            for (group, copies) in groups.iter_mut().zip(ranks.chunk_by(u8::eq)) {
                *group = Ways::GROUP * copies[0] + copies.len() as u8;
            }
            sets.push(Self { ranks: ranks.to_vec(), groups });
        });
        sets
    }

    /// Where these rising ranks come among all sets of their size: the combinatorial number system.
    fn place(lowest: u8, ranks: &[u8]) -> u16 {
        let below = |(at, &rank): (usize, &u8)| choose(usize::from(rank - lowest) + at, at + 1);
        ranks.iter().enumerate().map(below).sum::<u64>() as u16
    }
}

impl Ways {
    /// From none to five copies.
    const GROUP: u8 = 6;

    pub(super) fn new(left: PerRank) -> Self {
        const CHOOSE: [[u32; 6]; 5] = [
            [1, 0, 0, 0, 0, 0],
            [1, 1, 0, 0, 0, 0],
            [1, 2, 1, 0, 0, 0],
            [1, 3, 3, 1, 0, 0],
            [1, 4, 6, 4, 1, 0],
        ];
        let mut ways = [0; 256];
        for (group, left) in ways.as_chunks_mut().0.iter_mut().zip(left) {
            *group = CHOOSE[usize::from(left)];
        }
        Self(ways)
    }

    /// How many sets of cards have these ranks.
    #[inline]
    pub(super) fn of(&self, set: &RankSet) -> u32 {
        set.groups.iter().map(|&group| self.0[usize::from(group)]).product()
    }
}

impl FlushBoards {
    fn new(known: Ranks, lowest: u8, to_come: usize, fillers: &[Vec<RankSet>; 3]) -> Self {
        let open: Vec<u8> = (lowest..RANKS as u8).filter(|rank| known >> rank & 1 == 0).collect();
        let (mut sets, mut rank_sets, mut ranks) = (Vec::new(), Vec::new(), Vec::new());
        let had = known.count_ones() as usize;
        for size in (3usize.saturating_sub(had)..=to_come).rev() {
            for_each_subset(open.len(), size, |places| {
                let suited = places.iter().map(|&place| open[place]);
                sets.push(SuitedSet {
                    ranks: suited.clone().fold(0, |set, rank| set | 1 << rank),
                    fillers: (to_come - size) as u8,
                    suited: (had + size) as u8,
                    start: rank_sets.len() as u32,
                });
                for filler in &fillers[to_come - size] {
                    ranks.clear();
                    ranks.extend(suited.clone().chain(filler.ranks.iter().copied()));
                    ranks.sort_unstable();
                    rank_sets.push(RankSet::place(lowest, &ranks));
                }
            });
        }
        let rows = if sets.is_empty() { Vec::new() } else { empty_rows() };
        Self { known, sets, rank_sets, rows }
    }
}

/// Visits every rising list of `size` ranks from `lowest` up, repeats allowed.
pub(super) fn for_each_multiset(lowest: u8, size: usize, visit: &mut dyn FnMut(&[u8])) {
    let mut ranks = vec![0; size];
    for_each_subset(RANKS - usize::from(lowest) + size - 1, size, |places| {
        for (at, (rank, place)) in ranks.iter_mut().zip(places).enumerate() {
            *rank = lowest + (place - at) as u8;
        }
        visit(&ranks);
    });
}

/// The binomial coefficient.
pub(super) fn choose(items: usize, size: usize) -> u64 {
    (0..size as u64)
        .fold(1, |ways, taken| ways * (items as u64).saturating_sub(taken) / (taken + 1))
}

fn empty_rows() -> Vec<Row> {
    vec![Row::new(); (RANKS + 1) * (RANKS + 1)]
}

/// The row of up to two rising ranks.
fn pair_index(ranks: &[u8]) -> usize {
    ranks.iter().fold(0, |index, &rank| index * (RANKS + 1) + usize::from(rank) + 1)
}

fn pairs(ranks: &[u8]) -> impl Iterator<Item = [u8; 2]> {
    (1..ranks.len())
        .flat_map(move |second| ranks[..second].iter().map(move |&first| [first, ranks[second]]))
}

fn best_of_threes(ranks: &[u8], value: &mut impl FnMut([u8; 3]) -> Value) -> Value {
    let threes = (2..ranks.len()).flat_map(|last| {
        pairs(&ranks[..last]).map(move |[first, second]| [first, second, ranks[last]])
    });
    threes.map(value).max().unwrap_or(0)
}

/// Takes the greater of the two in each place. An empty `best` takes the whole row.
fn raise(best: &mut Vec<Value>, row: &[Value]) {
    if best.is_empty() {
        best.extend_from_slice(row);
    } else {
        best.iter_mut().zip(row).for_each(|(best, &value)| *best = value.max(*best));
    }
}

fn listed(ranks: Ranks) -> Vec<u8> {
    set_bits(ranks.into()).map(|rank| rank as u8).collect()
}

pub(super) fn set_of(ranks: &[u8]) -> Ranks {
    ranks.iter().fold(0, |set, rank| set | 1 << rank)
}
