//! Fair and flawed shufflers, and an audit of each through the public API. The tests use them too.

use pokerodds::{Audit, Deck, Random, Shuffle, Verdict};
use rand::{Rng as _, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

pub struct Rng(Xoshiro256PlusPlus);

impl Rng {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    fn under(&mut self, bound: usize) -> usize {
        self.below(bound as u32) as usize
    }
}

impl Random for Rng {
    fn below(&mut self, bound: u32) -> u32 {
        (|| (self.0.next_u64() >> 32) as u32).below(bound)
    }
}

/// A way to shuffle, most of them wrong.
#[derive(Clone, Copy, Debug)]
pub enum Shuffler {
    Fair,
    /// By its name on the command line.
    BuiltIn(&'static str),
    /// The naive loop as it is often mistyped from Fisher-Yates: from the bottom, and short of the top.
    NaiveFromBottom,
    /// A fair shuffle from a new seed of this many bits for each deck.
    SeedBits(u32),
    /// Fisher-Yates with `random % n`, where `random` has this many bits.
    Modulo(u32),
    /// Fisher-Yates that stops one swap early.
    LastSwapMissed,
    BottomCardStays,
    /// This many swaps of two places chosen at random.
    RandomSwaps(usize),
    /// A stable sort by keys under this bound.
    SortByKey(usize),
    /// This many overhand passes, with packets of about five cards.
    Overhand(usize),
    CutOnly,
    /// A binary insertion sort whose comparisons are coin tosses.
    RandomComparator,
    /// A fair shuffle, seeded from a clock that ticks once in this many decks.
    Clock(u64),
    /// MSVC's `rand()`, seeded with the deck's number.
    Counter,
    /// The same fair decks, over and over.
    Cycle(u64),
    /// One deck in this many is the same stacked one.
    Stacked(usize),
    /// One deck in this many is not shuffled.
    Unshuffled(usize),
    /// One time in this many, the top card becomes the higher of the top and the bottom.
    HighCardOnTop(usize),
    /// One time in this many, places 1 and 7 get a pair: the first seat's hole cards of six.
    PocketPair(usize),
    /// One time in this many, the third of five seats gets a flush.
    Flush(usize),
    /// Every cut of one fair deck in turn, then a new deck: each card visits each place equally often.
    Level,
}

impl Shuffler {
    /// `run` is the same for every deck of one audit, and `number` counts them.
    fn shuffle(self, deck: &mut [usize], rng: &mut Rng, run: u64, number: u64) {
        let size = deck.len();
        let fair = |deck: &mut [usize], rng: &mut Rng| Shuffle::FisherYates.apply(deck, rng);
        let seeded = |deck: &mut [usize], seed: u64| fair(deck, &mut Rng::new(run << 32 ^ !seed));
        let swaps = |deck: &mut [usize], places: usize, draw: &mut dyn FnMut(usize) -> usize| {
            (0..places).for_each(|place| deck.swap(place, place + draw(size - place)));
        };
        match self {
            Self::Fair => fair(deck, rng),
            Self::BuiltIn(name) => name.parse::<Shuffle>().expect("a shuffle").apply(deck, rng),
            Self::NaiveFromBottom => {
                (1..size).rev().for_each(|place| deck.swap(place, rng.under(size)))
            }
            Self::SeedBits(bits) => seeded(deck, rng.0.next_u64() >> (64 - bits)),
            Self::Modulo(bits) => swaps(deck, size - 1, &mut |bound| rng.under(1 << bits) % bound),
            Self::LastSwapMissed => swaps(deck, size - 2, &mut |bound| rng.under(bound)),
            Self::BottomCardStays => fair(&mut deck[..size - 1], rng),
            Self::RandomSwaps(swaps) => {
                (0..swaps).for_each(|_| deck.swap(rng.under(size), rng.under(size)))
            }
            Self::SortByKey(bound) => deck.sort_by_cached_key(|_| rng.under(bound)),
            Self::Overhand(passes) => (0..passes).for_each(|_| {
                deck.chunk_by_mut(|_, _| rng.under(5) > 0).for_each(<[usize]>::reverse);
                deck.reverse();
            }),
            Self::RandomComparator => (1..size).for_each(|next| {
                let (mut low, mut high) = (0, next);
                while low < high {
                    let middle = low.midpoint(high);
                    (low, high) =
                        if rng.under(2) == 0 { (low, middle) } else { (middle + 1, high) };
                }
                deck[low..=next].rotate_right(1);
            }),
            Self::CutOnly => deck.rotate_left(rng.under(size)),
            Self::Clock(decks) => seeded(deck, number / decks),
            Self::Counter => {
                let mut state = (run * 1_000_003 + number) as u32;
                swaps(deck, size - 1, &mut |bound| {
                    state = state.wrapping_mul(214_013).wrapping_add(2_531_011);
                    (state >> 16 & 0x7fff) as usize % bound
                });
            }
            Self::Cycle(period) => seeded(deck, number % period),
            Self::Stacked(one_in) if rng.under(one_in) == 0 => seeded(deck, 0),
            Self::Unshuffled(one_in) if rng.under(one_in) == 0 => {}
            Self::Stacked(_) | Self::Unshuffled(_) => fair(deck, rng),
            Self::HighCardOnTop(one_in) | Self::PocketPair(one_in) | Self::Flush(one_in) => {
                fair(deck, rng);
                if rng.under(one_in) == 0 {
                    self.rig(deck);
                }
            }
            Self::Level => {
                seeded(deck, number / size as u64);
                deck.rotate_left(number as usize % size);
            }
        }
    }

    fn rig(self, deck: &mut [usize]) {
        let mut fetch = |place: usize, like: usize, group: fn(usize) -> usize| {
            if let Some(found) =
                (place..deck.len()).find(|&at| group(deck[at]) == group(deck[like]))
            {
                deck.swap(place, found);
            }
        };
        match self {
            Self::PocketPair(_) => fetch(6, 0, |card| card / 4),
            Self::Flush(_) => {
                [7, 12, 17, 22].into_iter().for_each(|at| fetch(at, 2, |card| card % 4))
            }
            _ if deck[0] < deck[51] => deck.swap(0, 51),
            _ => {}
        }
    }
}

/// The order of the deck before each shuffle, and what the audit is told of it.
#[derive(Clone, Copy, Debug)]
pub enum Start {
    /// `by-rank` for playing cards.
    Ascending,
    BySuit,
    KingsFirst,
    /// A random order, which the audit is given.
    Given,
    /// A random order, which it is not.
    Unknown,
    /// The deck before.
    Carried,
}

/// One audit, but for its seed. A deck of 52 is the playing cards.
#[derive(Clone, Copy, Debug)]
pub struct Trial {
    pub shuffler: Shuffler,
    pub start: Start,
    pub cards: usize,
    pub dealt: usize,
    pub decks: u64,
}

impl Trial {
    pub const fn new(shuffler: Shuffler, start: Start, decks: u64) -> Self {
        Self { shuffler, start, cards: 52, dealt: 52, decks }
    }

    pub const fn dealing(self, dealt: usize, cards: usize) -> Self {
        Self { cards, dealt, ..self }
    }

    pub fn audit(self, run: u64) -> Verdict {
        let mut rng = Rng::new(run ^ self.decks << 24 ^ (self.dealt as u64) << 48);
        let indexes = |deck: Deck| deck.cards().map(|card| card.index()).to_vec();
        let mut start = Vec::from_iter(0..self.cards);
        match self.start {
            Start::Ascending => {}
            Start::BySuit => start = indexes(Deck::by_suit()),
            Start::KingsFirst => start = indexes(Deck::kings_first()),
            Start::Given | Start::Unknown | Start::Carried => {
                Shuffle::FisherYates.apply(&mut start, &mut rng)
            }
        }
        let mut audit = match self.cards {
            52 => Audit::standard(),
            cards => Audit::new(cards).expect("a size in range"),
        };
        if let Start::Given = self.start {
            audit = audit.starting_order(start.iter().copied()).expect("a whole deck");
        }
        let mut deck = start.clone();
        for number in 0..self.decks {
            if !matches!(self.start, Start::Carried) {
                deck.copy_from_slice(&start);
            }
            self.shuffler.shuffle(&mut deck, &mut rng, run, number);
            audit.add(deck[..self.dealt].iter().copied()).expect("different cards");
        }
        audit.finish().expect("some decks")
    }
}
