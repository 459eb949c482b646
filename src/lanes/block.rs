//! The kernel's main loop: the stages, one after another, over the rounds of a block.

use std::ops::Range;

use super::counters::Counters;
use super::deal::{codes_by_height, heights, trace};
use super::draw::{Draw, Pairing, draw};
use super::seven::Board;
use super::supply::{Row, Supply};
use super::vector::{Job, Mask, Translation, Vector};
use super::{Kernel, LANES, five};
use crate::cards::{DECK_SIZE, Deck};
use crate::poker::{ByCategory, Game, Seat, Seating, Tally};
use crate::random::{Block, Generator, Seed};

/// Fisher-Yates from a fresh deck, for one experiment.
pub(crate) struct Dealer {
    pub(super) seating: Seating,
    pub(super) generator: Generator,
    pub(super) seed: Seed,
    pub(super) deck: Deck,
    pub(super) pairings: Vec<Pairing>,
    codes: Option<Translation>,
}

impl Dealer {
    /// `generator` must not be a C `rand()`.
    pub(crate) fn new(seating: Seating, generator: Generator, seed: Seed, deck: Deck) -> Self {
        let pairings = Pairing::all(seating.cards_dealt());
        Self { seating, generator, seed, deck, pairings, codes: codes_by_height(&deck) }
    }

    /// Adds these `rounds` of a block, counted from its start, to `tally`.
    pub(crate) fn count(
        &self,
        kernel: Kernel,
        block: Block,
        rounds: Range<u32>,
        tally: &mut Tally,
    ) {
        kernel.run(CountBlock { dealer: self, block, rounds, tally });
    }
}

struct CountBlock<'a> {
    dealer: &'a Dealer,
    block: Block,
    rounds: Range<u32>,
    tally: &'a mut Tally,
}

impl Job for CountBlock<'_> {
    type Output = ();

    #[inline(always)]
    fn run<V: Vector>(self) {
        let Self { dealer, block, rounds, tally } = self;
        let mut lanes = Lanes::<V>::new(dealer, block);
        let mut counters = Counters::<V>::new(dealer.seating);
        let mut next = 0;
        while next < rounds.end {
            while next < rounds.end && !counters.is_full() {
                let mut live = lanes.draw();
                let dealt = next..next + live.lanes();
                next = dealt.end;
                if dealt.start < rounds.start || dealt.end > rounds.end {
                    live = only::<V>(live, dealt.start, &rounds);
                }
                count_hands(dealer.seating, lanes.deal(), live, &mut counters.seats);
                counters.counted(live.lanes());
            }
            counters.empty_into(tally);
        }
    }
}

/// A block being dealt, one vector of lanes at a time.
pub(super) struct Lanes<'a, V> {
    dealer: &'a Dealer,
    supply: Supply,
    rows: Vec<Row>,
    /// The first lane of the batch that is still to be drawn.
    at: usize,
    draws: Vec<Draw<V>>,
    heights: [V; DECK_SIZE],
    swaps: [V; DECK_SIZE],
    cards: [V; DECK_SIZE],
}

impl<'a, V: Vector> Lanes<'a, V> {
    #[inline(always)]
    pub(super) fn new(dealer: &'a Dealer, block: Block) -> Self {
        let mut draws = Vec::with_capacity(dealer.pairings.len());
        for &pairing in &dealer.pairings {
            draws.push(Draw::new(pairing));
        }
        Self {
            dealer,
            supply: Supply::new(dealer.generator, dealer.seed, block),
            rows: vec![Row::EMPTY; 2 * draws.len()],
            at: 0,
            draws,
            heights: heights(),
            swaps: [V::splat(0); DECK_SIZE],
            cards: [V::splat(0); DECK_SIZE],
        }
    }

    /// Draws the swaps of the next lanes, and returns those that deal a round.
    #[inline(always)]
    pub(super) fn draw(&mut self) -> V::Mask {
        let at = self.at % LANES / V::WIDTH * V::WIDTH;
        if at == 0 {
            self.supply.fill::<V>(&mut self.rows);
        }
        self.at = at + V::WIDTH;
        draw(&self.draws, &self.rows, at, &mut self.swaps)
    }

    /// The codes of the cards that the last swaps deal, from the top of the deck.
    #[inline(always)]
    pub(super) fn deal(&mut self) -> &[V; DECK_SIZE] {
        let count = self.dealer.seating.cards_dealt();
        trace(&self.swaps, &self.heights, count, &mut self.cards);
        if let Some(codes) = &self.dealer.codes {
            for card in &mut self.cards[..count] {
                *card = card.translate(codes);
            }
        }
        &self.cards
    }
}

/// Counts every seat's hand in the `live` lanes.
#[inline(always)]
pub(super) fn count_hands<V: Vector>(
    seating: Seating,
    cards: &[V; DECK_SIZE],
    live: V::Mask,
    seats: &mut [ByCategory<V>],
) {
    let seats = (0..).map(Seat).zip(seats);
    match seating.game() {
        Game::FiveCard => {
            for (seat, counters) in seats {
                five::count(held(seating, cards, seat, 0), live, counters);
            }
        }
        Game::Holdem => {
            let board = Board::new(held(seating, cards, Seat(0), 2));
            for (seat, counters) in seats {
                board.count(held(seating, cards, seat, 0), live, counters);
            }
        }
        Game::Stud => {
            for (seat, counters) in seats {
                let board = Board::new(held(seating, cards, seat, 2));
                board.count(held(seating, cards, seat, 0), live, counters);
            }
        }
    }
}

/// `N` of a seat's cards, from its `first` on.
#[inline(always)]
fn held<V: Vector, const N: usize>(
    seating: Seating,
    cards: &[V; DECK_SIZE],
    seat: Seat,
    first: usize,
) -> [V; N] {
    let mut held = [cards[0]; N];
    for (nth, card) in (first..).zip(&mut held) {
        *card = cards[seating.place(seat, nth)];
    }
    held
}

/// Those `live` lanes that deal one of the `wanted` rounds, given the round that the first one deals.
#[inline(always)]
fn only<V: Vector>(live: V::Mask, first: u32, wanted: &Range<u32>) -> V::Mask {
    let zero = V::splat(0);
    let mut flags = zero.count(live).to_bytes();
    for (round, flag) in (first..).zip(flags.iter_mut().filter(|flag| **flag == 1)) {
        *flag = wanted.contains(&round).into();
    }
    V::load(&flags).exceeds(zero)
}
