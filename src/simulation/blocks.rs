//! Deals any block of an experiment, without the blocks before it.

use super::lanes::{BlockRange, Dealer, PlainDealer, count_whole_shuffles};
use super::{Experiment, Rounds};
use crate::cards::Deck;
use crate::poker::Tally;
use crate::random::Block;
use crate::simd::Kernel;

/// An experiment, made ready to deal.
pub(super) struct Blocks {
    experiment: Experiment,
    method: Method,
}

enum Method {
    /// Fisher-Yates on a stream that is laid out for the lanes, and draws only for the dealt cards.
    Partial(Box<Dealer>),
    /// The whole deck's shuffle, in the lanes.
    Whole,
    /// One round at a time, as each needs the deck that the one before left.
    Carried,
}

impl Blocks {
    pub(super) fn new(experiment: Experiment) -> Self {
        let Experiment { seating, generator, seed, deck_order, .. } = experiment;
        let method = if experiment.is_partial_shuffle() {
            Method::Partial(Box::new(Dealer::new(seating, generator, seed, deck_order)))
        } else if experiment.runs_in_lanes() {
            Method::Whole
        } else {
            Method::Carried
        };
        Self { experiment, method }
    }

    /// Adds the rounds of these `ranges` to `tally`. A carried `deck` comes in as the round before
    /// them left it.
    pub(super) fn count(
        &self,
        kernel: Kernel,
        ranges: &mut dyn Iterator<Item = BlockRange>,
        deck: &mut Deck,
        tally: &mut Tally,
    ) {
        match &self.method {
            Method::Partial(dealer) => dealer.count(kernel, ranges, tally),
            Method::Whole => count_whole_shuffles(&self.experiment, kernel, ranges, tally),
            Method::Carried => {
                for BlockRange { block, rounds } in ranges {
                    let mut source = self.experiment.source(block, rounds.start);
                    self.experiment.count_in_turn(&mut source, rounds, deck, tally);
                }
            }
        }
    }

    /// Every round's whole deck, from the first on.
    pub(super) fn into_decks(self) -> impl Iterator<Item = Deck> + Send {
        let (mut deck, mut plain, mut source) = (self.experiment.deck_order, None, None);
        (0..).map(move |round: u64| {
            let block = Block(round / Rounds::BLOCK);
            if round.is_multiple_of(Rounds::BLOCK) {
                (plain, source) = (None, None);
            }
            if let Method::Partial(dealer) = &self.method {
                deck = plain.get_or_insert_with(|| PlainDealer::new(dealer, block)).next_deck();
            } else {
                let source = source.get_or_insert_with(|| self.experiment.source(block, 0));
                self.experiment.shuffle_next(source, &mut deck);
            }
            deck
        })
    }
}
