//! Deals any block of an experiment, without the blocks before it.

use super::lanes::{BlockRange, Dealer, PlainDealer};
use super::{DeckMode, Experiment, Rounds};
use crate::cards::{DECK_SIZE, Deck};
use crate::poker::Tally;
use crate::random::{Block, Key, Source, with_random};
use crate::simd::Kernel;

/// An experiment, made ready to deal.
pub(super) struct Blocks {
    experiment: Experiment,
    lanes: Option<Dealer>,
}

impl Blocks {
    pub(super) fn new(experiment: Experiment) -> Self {
        let Experiment { seating, generator, seed, deck_order, .. } = experiment;
        let lanes =
            experiment.runs_in_lanes().then(|| Dealer::new(seating, generator, seed, deck_order));
        Self { experiment, lanes }
    }

    /// Adds the rounds of these `ranges` to `tally`. A carried `deck` comes in as the round before
    /// them left it.
    pub(super) fn count(
        &self,
        kernel: Kernel,
        mut ranges: impl Iterator<Item = BlockRange>,
        deck: &mut Deck,
        tally: &mut Tally,
    ) {
        if let Some(dealer) = &self.lanes {
            return dealer.count(kernel, &mut ranges, tally);
        }
        for BlockRange { block, rounds } in ranges {
            let mut source = self.source(block, rounds.start);
            for _ in rounds {
                self.shuffle(&mut source, deck);
                tally.count_round(deck.cards());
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
            match &self.lanes {
                Some(dealer) => {
                    deck = plain.get_or_insert_with(|| PlainDealer::new(dealer, block)).next_deck()
                }
                None => {
                    self.shuffle(source.get_or_insert_with(|| self.source(block, 0)), &mut deck)
                }
            }
            deck
        })
    }

    /// The generator as it stands after `skipped` rounds of a block.
    fn source(&self, block: Block, skipped: u32) -> Source {
        let Experiment { generator, seed, shuffle, mut deck_order, .. } = self.experiment;
        if generator.is_c_rand() {
            let round = block.0 * Rounds::BLOCK + u64::from(skipped);
            return Source::c_rand(generator, seed, round * shuffle.draws(DECK_SIZE));
        }
        let mut source = Source::keyed(generator, Key::new(seed, block, 0));
        // No shuffle's draws depend on the cards, so any deck will do for passing over them.
        (0..skipped).for_each(|_| self.shuffle(&mut source, &mut deck_order));
        source
    }

    fn shuffle(&self, source: &mut Source, deck: &mut Deck) {
        if self.experiment.deck_mode == DeckMode::Fresh {
            *deck = self.experiment.deck_order;
        }
        with_random!(source, |random| self.experiment.shuffle.apply(deck.cards_mut(), random));
    }
}
