//! The player's chances in an all-in, over every board that could have come.

use std::cell::RefCell;
use std::collections::HashMap;

use super::hand::Runout;
use crate::cards::Card;
use crate::equity::pot_shares;
use crate::poker::CardSet;

/// The distribution of the player's share of the main pot.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Chances {
    pub(super) equity: f64,
    pub(super) variance: f64,
    pub(super) win: f64,
    pub(super) lose: f64,
}

/// For each suit, the ranks that each of two players holds in it. Sorting forgets the suits' names.
type Matchup = [u32; 4];

thread_local! {
    /// Two hands before the flop are the commonest all-in and the slowest. There are only 93,769 kinds.
    static HEADS_UP: RefCell<HashMap<Matchup, Chances>> = RefCell::default();
}

impl Chances {
    pub(super) fn of(hole: [Card; 2], runout: &Runout) -> Self {
        let board = CardSet::from_iter(runout.board[..runout.street.board_cards()].iter().copied());
        let enumerate = || {
            let hands = [hole].into_iter().chain(runout.opponents.iter().copied());
            let hands: Vec<CardSet> = hands.map(CardSet::from_iter).collect();
            Self::from_boards(&pot_shares(&hands, board, runout.dead))
        };
        match *runout.opponents {
            [opponent] if (board | runout.dead).is_empty() => HEADS_UP.with_borrow_mut(|known| {
                *known.entry(matchup(hole, opponent)).or_insert_with(enumerate)
            }),
            _ => enumerate(),
        }
    }

    /// `boards[k]` give the player one kth of the pot, and `boards[0]` none of it.
    fn from_boards(boards: &[u64]) -> Self {
        let total = boards.iter().sum::<u64>() as f64;
        let mean = |power: i32| {
            let shares = boards.iter().zip(0u8..).skip(1);
            shares.map(|(&count, k)| count as f64 / f64::from(k).powi(power)).sum::<f64>() / total
        };
        let equity = mean(1);
        Self {
            equity,
            variance: (mean(2) - equity * equity).max(0.0),
            win: boards[1] as f64 / total,
            lose: boards[0] as f64 / total,
        }
    }

    pub(super) fn tie(self) -> f64 {
        (1.0 - self.win - self.lose).max(0.0)
    }
}

fn matchup(hole: [Card; 2], opponent: [Card; 2]) -> Matchup {
    let mut suits = Matchup::default();
    for (cards, shift) in [(hole, 0), (opponent, 16)] {
        for card in cards {
            suits[card.suit() as usize] |= 1 << (shift + card.rank() as u32);
        }
    }
    suits.sort_unstable();
    suits
}
