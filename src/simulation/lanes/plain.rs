//! The kernel's plain twin: the same rounds, one at a time, by swapping the cards of a real deck.

use super::Dealer;
use super::draw::Pairing;
use crate::cards::{DECK_SIZE, Deck};
use crate::random::{Block, Generator, Key, Source};
use crate::shuffle::fisher_yates_from;
use crate::simd::{LANES, XoshiroStreams};

/// The rounds of one block, as whole decks.
pub(crate) struct PlainDealer {
    deck: Deck,
    cards_dealt: usize,
    pairings: Vec<Pairing>,
    streams: Vec<Source>,
    rows: Vec<[u8; LANES]>,
    lanes: std::ops::Range<usize>,
    /// Shuffles the cards that are not dealt, which the kernel never draws for.
    rest: Source,
}

impl PlainDealer {
    pub(crate) fn new(dealer: &Dealer, block: Block) -> Self {
        let stream = |stream| Source::keyed(dealer.generator, Key::new(dealer.seed, block, stream));
        let streams =
            if dealer.generator == Generator::Xoshiro { XoshiroStreams::COUNT } else { 1 };
        Self {
            deck: dealer.deck,
            cards_dealt: dealer.seating.cards_dealt(),
            pairings: dealer.pairings.clone(),
            streams: (0..streams).map(stream).collect(),
            rows: vec![[0; LANES]; 2 * dealer.pairings.len()],
            lanes: 0..0,
            rest: stream(XoshiroStreams::COUNT),
        }
    }

    pub(crate) fn next_deck(&mut self) -> Deck {
        loop {
            let Some(lane) = self.lanes.next() else {
                self.next_batch();
                continue;
            };
            if let Some(swaps) = self.swaps(lane) {
                let mut deck = self.deck;
                (0..self.cards_dealt).for_each(|place| deck.cards_mut().swap(place, swaps[place]));
                fisher_yates_from(self.cards_dealt, deck.cards_mut(), &mut self.rest);
                return deck;
            }
        }
    }

    fn next_batch(&mut self) {
        let share = LANES / self.streams.len();
        for row in &mut self.rows {
            row.chunks_mut(share)
                .zip(&mut self.streams)
                .for_each(|(bytes, stream)| stream.fill(bytes));
        }
        self.lanes = 0..LANES;
    }

    /// The place that each place swaps with, unless the lane meets a surplus word.
    fn swaps(&self, lane: usize) -> Option<[usize; DECK_SIZE]> {
        let mut swaps = [0; DECK_SIZE];
        for (pairing, rows) in self.pairings.iter().zip(self.rows.chunks(2)) {
            let word =
                u16::from_le_bytes(rows[lane / 8 % 2].as_chunks().0[lane / 16 * 8 + lane % 8]);
            for (place, height) in pairing.places.into_iter().zip(heights(*pairing, word)?) {
                swaps[place] = DECK_SIZE - 1 - height;
            }
        }
        Some(swaps)
    }
}

/// The two choices that a word makes, unless it is surplus.
pub(super) fn heights(pairing: Pairing, word: u16) -> Option<[usize; 2]> {
    let [first, second] = pairing.choices().map(usize::from);
    let product = usize::from(word) * first * second;
    let choice = product >> 16;
    (product as u16 >= pairing.surplus()).then_some([choice / second, choice % second])
}
