//! How many ways a hand can end in each category, given some cards that it holds and some that it cannot.
//!
//! Seven cards cannot hold a flush beside a full house or four of a kind. So flushes are counted by the
//! cards of their suit, and all other hands by how many cards they hold of each rank.

use crate::cards::{Card, Rank, Suit};
use crate::poker::{ByCategory, CardSet, choose, classify};

/// The most cards in a hand.
const LARGEST: usize = 7;

/// Counts the hands of five to seven `cards` that hold the `known` and none of the `dead`.
pub(super) fn completions(cards: usize, known: CardSet, dead: CardSet) -> ByCategory<u64> {
    let mut draw = Draw { cards, known, live: !(known | dead), counts: ByCategory::default() };
    Suit::ALL.into_iter().for_each(|suit| draw.count_flushes(suit));
    let mut by_suit = [[0; LARGEST + 1]; 4];
    by_suit.iter_mut().for_each(|ways| ways[0] = 1);
    draw.count_others(&Rank::ALL, &mut Vec::new(), by_suit);
    draw.counts
}

struct Draw {
    cards: usize,
    known: CardSet,
    live: CardSet,
    counts: ByCategory<u64>,
}

/// For each suit, the ways to give some ranks their suits that leave 0, 1, 2… cards in that one.
type BySuit = [[u64; LARGEST + 1]; 4];

impl Draw {
    fn count_flushes(&mut self, suit: Suit) {
        let whole_suit = CardSet::from_iter(Rank::ALL.map(|rank| Card::new(rank, suit)));
        let (held, live) =
            (self.known & whole_suit, Vec::from_iter((self.live & whole_suit).iter()));
        let to_come = self.cards - self.known.len();
        for picks in 0..1u32 << live.len() {
            let drawn = picks.count_ones() as usize;
            if drawn <= to_come && held.len() + drawn >= 5 {
                let picked = (0..live.len()).filter(|at| picks >> at & 1 == 1).map(|at| live[at]);
                self.counts[classify(held.iter().chain(picked))] +=
                    choose(self.live.len() - live.len(), to_come - drawn);
            }
        }
    }

    /// Extends `hand` in every way with the `ranks` that are left.
    fn count_others(&mut self, ranks: &[Rank], hand: &mut Vec<Rank>, by_suit: BySuit) {
        let Some((&rank, ranks)) = ranks.split_first() else {
            if hand.len() == self.cards {
                let flushes: u64 = by_suit.iter().flat_map(|ways| &ways[5..]).sum();
                // Suits taken in turn repeat no card and make no flush.
                let cards = hand.iter().zip(Suit::ALL.into_iter().cycle());
                self.counts[classify(cards.map(|(&rank, suit)| Card::new(rank, suit)))] +=
                    by_suit[0].iter().sum::<u64>() - flushes;
            }
            return;
        };
        let whole_rank = CardSet::from_iter(Suit::ALL.map(|suit| Card::new(rank, suit)));
        let (held, live) = ((self.known & whole_rank).len(), (self.live & whole_rank).len());
        let before = hand.len();
        let Some(room) = self.cards.checked_sub(before + held) else { return };
        for drawn in 0..=live.min(room) {
            let by_suit = Suit::ALL.map(|suit| {
                let (card, all) = (Card::new(rank, suit), choose(live, drawn));
                let with = match (self.known.contains(card), self.live.contains(card)) {
                    (true, _) => all,
                    (_, true) => all - choose(live - 1, drawn),
                    _ => 0,
                };
                let ways = by_suit[suit as usize];
                let one_fewer = |cards: usize| cards.checked_sub(1).map_or(0, |fewer| ways[fewer]);
                std::array::from_fn(|cards| (all - with) * ways[cards] + with * one_fewer(cards))
            });
            hand.resize(before + held + drawn, rank);
            self.count_others(ranks, hand, by_suit);
            hand.truncate(before);
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::seq::SliceRandom;
    use rand::{RngExt, SeedableRng};
    use rand_xoshiro::Xoshiro256PlusPlus;

    use super::*;
    use crate::cards::Deck;
    use crate::poker::{combinations, enumerate};

    #[test]
    fn with_no_card_seen_the_odds_are_the_games() {
        for cards in [5, 7] {
            assert_eq!(
                completions(cards, CardSet::default(), CardSet::default()),
                combinations(cards)
            );
        }
    }

    #[test]
    fn agrees_with_looking_at_every_hand() {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        for round in 0..60 {
            // Every other hand draws from the top of two suits, where the rare categories are.
            let mut deck = Deck::by_suit().cards().to_vec();
            deck[..if round % 2 == 0 { 52 } else { 18 }].shuffle(&mut rng);
            let cards = [5, 7][round / 2 % 2];
            let (known, rest) = deck.split_at_mut(rng.random_range(cards - 4..=cards));
            rest.shuffle(&mut rng);
            let dead = CardSet::from_iter(rest[..rng.random_range(5..35)].iter().copied());
            let known = CardSet::from_iter(known.iter().copied());
            assert_eq!(
                completions(cards, known, dead),
                enumerate(cards, known, dead),
                "{known} / {dead}"
            );
        }
    }
}
