//! A table of players who fold their bad hands, at a site that may cheat one of them.

use pokerodds::equity::StartingHand;
use pokerodds::history::{Hand, Position, Street};
use pokerodds::{Card, CardSet, Deck};
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

/// The shares of all hands with which a player goes all in first, and calls an all-in. Playing every hand
/// this way ties the folded cards to the all-ins as tightly as any game does.
const PUSHES: f64 = 0.25;
const CALLS: f64 = 0.12;

/// What the site does to the player.
#[derive(Clone, Copy)]
pub enum Site {
    Fair,
    /// Deals again, for this share of the player's pocket pairs, until they are no pair.
    WithholdsPairs(f64),
    /// Deals the board again, for this share of the player's all-ins, until the player loses.
    StealsAllIns(f64),
}

pub struct Table {
    seats: usize,
    site: Site,
    rng: Xoshiro256PlusPlus,
    deck: [Card; 52],
    /// For each starting hand, the share of all hands that are better.
    better: [f64; StartingHand::COUNT],
}

impl Table {
    pub fn new(seats: usize, site: Site, seed: u64) -> Self {
        let mut ranked: Vec<StartingHand> = StartingHand::all().collect();
        ranked.sort_by_key(|&hand| std::cmp::Reverse(worth(hand)));
        let (mut better, mut share) = ([0.0; StartingHand::COUNT], 0.0);
        for hand in ranked {
            better[hand.index()] = share;
            share += hand.combos().count() as f64 / 1326.0;
        }
        let (rng, deck) = (Xoshiro256PlusPlus::seed_from_u64(seed), *Deck::by_rank().cards());
        Self { seats, site, rng, deck, better }
    }

    /// The next hand, as the player in a random seat sees it. The last two seats are the blinds.
    pub fn deal(&mut self) -> Hand {
        let seat = self.rng.random_range(0..self.seats);
        let holes = self.deal_holes(seat);
        let hand = Hand::new(holes[seat]).expect("one deck");
        let position = if seat + 2 >= self.seats { Position::Blind } else { Position::Other };
        let mut live = Vec::new();
        for (place, &hole) in holes.iter().enumerate() {
            let share = if live.is_empty() { PUSHES } else { CALLS };
            if self.better[StartingHand::of(hole).index()] < share {
                live.push(place);
            }
        }
        match live[..] {
            _ if !live.contains(&seat) => hand.folded(position),
            [first, second] => {
                let opponent = holes[first + second - seat];
                let board = self.deal_board(holes[seat], opponent);
                let all_in = hand.all_in(Street::Preflop, &[opponent], board, CardSet::default());
                all_in.expect("one deck").played(position)
            }
            // Three or more are left with chips, and bet on to the river.
            _ => hand.played(position),
        }
    }

    /// The hole cards are left at the end of the deck.
    fn deal_holes(&mut self, seat: usize) -> Vec<[Card; 2]> {
        let withholds =
            matches!(self.site, Site::WithholdsPairs(share) if self.rng.random_bool(share));
        loop {
            let (dealt, _) = self.deck.partial_shuffle(&mut self.rng, 2 * self.seats);
            let (holes, _) = dealt.as_chunks();
            if !(withholds && StartingHand::of(holes[seat]).is_pair()) {
                return holes.to_vec();
            }
        }
    }

    fn deal_board(&mut self, hole: [Card; 2], opponent: [Card; 2]) -> [Card; 5] {
        let steals = matches!(self.site, Site::StealsAllIns(share) if self.rng.random_bool(share));
        let mut deal = || -> [Card; 5] {
            let stub = &mut self.deck[..52 - 2 * self.seats];
            (*stub.partial_shuffle(&mut self.rng, 5).0).try_into().expect("five cards")
        };
        let loses = |board: &[Card; 5]| {
            let strength =
                |cards: [Card; 2]| CardSet::from_iter(cards.into_iter().chain(*board)).strength();
            strength(hole) < strength(opponent)
        };
        // The folded cards may hold every out, so the search must end.
        let tries = if steals { 1000 } else { 0 };
        (0..tries).map(|_| deal()).find(loses).unwrap_or_else(deal)
    }
}

/// A rule of thumb that likes pairs, high cards and suits, as players do.
fn worth(hand: StartingHand) -> usize {
    let ranks = 2 * hand.high() as usize + hand.low() as usize;
    ranks + 22 * usize::from(hand.is_pair()) + 2 * usize::from(hand.is_suited())
}
