//! Audits a built-in shuffle.

use serde::Serialize;

use super::shape::check_deck_size;
use super::{CardNames, DeckSource, Options, Summary, Warning};
use crate::cards::{Card, DECK_SIZE};
use crate::error::Result;
use crate::poker::{Game, Seating};
use crate::progress::Monitor;
use crate::random::Generator;
use crate::shuffle::Shuffle;
use crate::simulation::{DeckMode, Experiment, Rounds};

const DEFAULT_ROUNDS: u64 = 10_000;

/// The built-in shuffle that was audited. What only playing cards have is `None` for other decks.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the settings of an `Experiment`")]
pub struct BuiltInSettings {
    pub game: Option<Game>,
    pub players: Option<usize>,
    pub shuffle: Shuffle,
    pub rng: Generator,
    pub deck: DeckMode,
    pub deck_order: Option<String>,
    pub seed: u64,
}

impl Experiment {
    /// Audits this experiment's shuffle of so many cards. With 52, those are its
    /// [`decks`](Self::decks); any other deck starts in ascending order.
    ///
    /// ```
    /// use pokerodds::{Cause, Experiment, audit::Options, unmonitored};
    ///
    /// let experiment = Experiment::builder().shuffle("sattolo".parse()?).seed(1).build()?;
    /// let summary = experiment.audit(10, &Options::default(), unmonitored)?;
    /// assert_eq!(summary.likely_cause, Some(Cause::Sattolo));
    /// # Ok::<(), pokerodds::Error>(())
    /// ```
    pub fn audit(
        &self,
        cards: usize,
        options: &Options,
        mut monitor: impl Monitor,
    ) -> Result<Summary> {
        check_deck_size(cards)?;
        let is_standard = cards == DECK_SIZE;
        let advance = if is_standard { dealt_by(self) } else { numbered(*self)? };
        let mut source = BuiltIn { deck: (0..cards as u16).collect(), advance };
        let start = is_standard.then(|| self.deck_order().cards().map(Card::index).to_vec());
        let options = Options { rounds: options.rounds.or(Some(DEFAULT_ROUNDS)), ..*options };
        let mut summary = options.audit(&mut source, start, &mut monitor)?;

        let is_hidden = self.shuffle().known_flaw().is_some() && !summary.details.is_biased();
        summary.warnings.extend(is_hidden.then_some(Warning::HiddenBias(self.shuffle())));
        let period = self.period_used_up(Rounds(summary.decks), cards).filter(|_| is_standard);
        summary.warnings.extend(period.map(Warning::PeriodUsedUp));
        let seating = is_standard.then(|| self.seating());
        summary.experiment = Some(BuiltInSettings {
            game: seating.map(Seating::game),
            players: seating.map(Seating::players),
            shuffle: self.shuffle(),
            rng: self.generator(),
            deck: self.deck_mode(),
            deck_order: is_standard.then(|| self.deck_order().spelled()),
            seed: self.seed(),
        });
        Ok(summary)
    }
}

struct BuiltIn {
    /// The latest deck.
    deck: Vec<u16>,
    advance: Advance,
}

/// Turns the latest deck into the next.
type Advance = Box<dyn FnMut(&mut [u16])>;

impl DeckSource for BuiltIn {
    fn names(&self) -> CardNames {
        match self.deck.len() {
            DECK_SIZE => CardNames::Standard,
            cards => CardNames::Labels((1..=cards).map(|card| card.to_string()).collect()),
        }
    }

    fn dealt(&self) -> usize {
        self.deck.len()
    }

    fn next_deck(&mut self) -> Result<Option<&[u16]>> {
        (self.advance)(&mut self.deck);
        Ok(Some(&self.deck))
    }
}

/// The decks that `deal` prints.
fn dealt_by(experiment: &Experiment) -> Advance {
    let mut decks = experiment.decks();
    Box::new(move |deck| {
        let next = decks.next().expect("an experiment has decks without end");
        deck.copy_from_slice(&next.cards().map(|card| card.index() as u16));
    })
}

/// Decks of any other size, from one stream.
fn numbered(experiment: Experiment) -> Result<Advance> {
    let mut random = experiment.generator().seeded(experiment.seed())?;
    Ok(Box::new(move |deck| {
        if experiment.deck_mode() == DeckMode::Fresh {
            deck.iter_mut().zip(0..).for_each(|(card, number)| *card = number);
        }
        experiment.shuffle().apply(deck, &mut random);
    }))
}
