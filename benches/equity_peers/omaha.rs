//! Two Omaha hands, with the evaluator of `openpql-prelude` and a plain dealer.

use std::hint::black_box;
use std::time::Duration;

use harness::rate;
use openpql_prelude::{Card, Card64, eval_omaha};
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

/// How often the first hand loses, ties and wins.
type Tally = [u64; 3];

pub fn exact(players: &[String], length: Duration) -> f64 {
    let hands = [bits(&players[0]), bits(&players[1])];
    let deck = deck_without(hands[0] | hands[1]);
    rate(length, &mut || {
        let mut tally = Tally::default();
        every_board(hands, 0, &deck, 5, &mut tally);
        black_box(tally).iter().sum()
    })
}

/// Against one random hand.
pub fn sampled(player: &str, length: Duration) -> f64 {
    const TRIALS: u64 = 10_000;
    let (hand, mut rng) = (bits(player), Xoshiro256PlusPlus::seed_from_u64(1));
    let mut deck = deck_without(hand);
    rate(length, &mut || {
        let mut tally = Tally::default();
        for _ in 0..TRIALS {
            for place in 0..9 {
                let other = rng.random_range(place..deck.len() as u32);
                deck.swap(place as usize, other as usize);
            }
            showdown([hand, deck[..4].iter().sum()], deck[4..9].iter().sum(), &mut tally);
        }
        black_box(tally).iter().sum()
    })
}

fn every_board(hands: [u64; 2], board: u64, deck: &[u64], to_come: usize, tally: &mut Tally) {
    if to_come == 0 {
        return showdown(hands, board, tally);
    }
    for (at, card) in deck.iter().enumerate() {
        every_board(hands, board | card, &deck[..at], to_come - 1, tally);
    }
}

#[inline]
fn showdown([first, second]: [u64; 2], board: u64, tally: &mut Tally) {
    let order =
        eval_omaha(first.into(), board.into()).cmp(&eval_omaha(second.into(), board.into()));
    tally[(order as isize + 1) as usize] += 1;
}

fn bits(hand: &str) -> u64 {
    let card = |at: usize| hand[at..at + 2].parse::<Card>().expect("a card");
    (0..hand.len()).step_by(2).map(|at| u64::from(Card64::from(card(at)))).sum()
}

fn deck_without(gone: u64) -> Vec<u64> {
    let live = u64::from(Card64::all::<false>()) & !gone;
    (0..64).map(|place| 1 << place).filter(|card| live & card != 0).collect()
}
