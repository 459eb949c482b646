//! Where the audited decks come from: logs, or a built-in shuffle.

use std::sync::Arc;

use super::layout::LayoutArgs;
use super::{Args, pipe};
use crate::audit::Faces;
use crate::audit::log::Log;
use crate::cards::DECK_SIZE;
use crate::cli::interrupt::Interrupt;
use crate::cli::output::Outputs;
use crate::engine::{DeckMode, Experiment, Rounds};
use crate::error::{Error, Result};

pub(super) const SHUFFLE_HELP: &str = "Audit a built-in shuffle instead of a log: fisher-yates, \
    naive, naive:K (K passes), allinplay, sattolo or riffle:K";

pub(super) enum Decks {
    Log(Box<Log>),
    BuiltIn(BuiltIn),
}

pub(super) struct BuiltIn {
    pub(super) experiment: Experiment,
    /// The latest deck.
    deck: Vec<u16>,
    advance: Advance,
}

/// Turns the latest deck into the next.
type Advance = Box<dyn FnMut(&mut [u16])>;

impl Decks {
    pub(super) fn open(args: &Args, outputs: &Outputs, interrupt: &Arc<Interrupt>) -> Result<Self> {
        let shuffling = &args.shuffling;
        let given = [
            ("--shuffle", shuffling.shuffle.is_some()),
            ("--rng", shuffling.rng.is_some()),
            ("--seed", shuffling.seed.is_some()),
            ("--deck", shuffling.deck.is_some()),
        ];
        let built_in = given.into_iter().find_map(|(option, given)| given.then_some(option));
        match (args.logs.is_empty(), built_in) {
            (true, Some(_)) => BuiltIn::new(args, outputs).map(Self::BuiltIn),
            (true, None) => Err(Error::new(
                "there is nothing to audit",
                "name a log of decks, or - for standard input, or give --shuffle",
            )),
            (false, Some(option)) => Err(Error::new(
                format_args!("{option} is for a built-in shuffle, not for a log"),
                format_args!("leave out either {option} or the log"),
            )),
            (false, None) => {
                args.logs.iter().try_for_each(|path| outputs.spare(path, "the log"))?;
                let options = args.layout.options();
                let inputs =
                    args.logs.iter().map(|path| pipe::input(path, Arc::downgrade(interrupt)));
                let is_stopped = || interrupt.exit().is_some();
                let log = Log::open_until(inputs.collect::<Result<_>>()?, &options, is_stopped)?;
                Ok(Self::Log(Box::new(log)))
            }
        }
    }

    pub(super) fn next(&mut self) -> Result<Option<&[u16]>> {
        match self {
            Self::Log(log) => log.next_deck(),
            Self::BuiltIn(BuiltIn { deck, advance, .. }) => {
                advance(deck);
                Ok(Some(deck))
            }
        }
    }

    pub(super) fn log(&self) -> Option<&Log> {
        match self {
            Self::Log(log) => Some(log),
            Self::BuiltIn(_) => None,
        }
    }

    pub(super) fn default_rounds(&self) -> Option<Rounds> {
        self.log().is_none().then_some(Rounds(10_000))
    }

    /// How many cards each deal shows.
    pub(super) fn dealt(&self) -> usize {
        match self {
            Self::Log(log) => log.layout().dealt(),
            Self::BuiltIn(built_in) => built_in.deck.len(),
        }
    }

    pub(super) fn faces(&self) -> Faces {
        match self.log() {
            Some(log) => Faces::of(log.layout()),
            None if self.dealt() == DECK_SIZE => Faces::Standard,
            None => Faces::Labels((1..=self.dealt()).map(|card| card.to_string()).collect()),
        }
    }
}

impl BuiltIn {
    fn new(args: &Args, outputs: &Outputs) -> Result<Self> {
        let cards = deck_size(&args.layout)?;
        if cards != DECK_SIZE && args.shuffling.deck_order.is_some() {
            return Err(Error::new(
                format_args!("a built-in shuffle of {cards} cards starts in ascending order"),
                "leave out --deck-order or --cards",
            ));
        }
        let builder = args.shuffling.builder(outputs)?.game(args.game.unwrap_or_default());
        let experiment =
            args.players.map_or(builder, |players| builder.players(players)).build()?;
        let advance = if cards == DECK_SIZE { dealt_by(experiment) } else { numbered(experiment)? };
        Ok(Self { experiment, deck: (0..cards as u16).collect(), advance })
    }
}

/// `--cards` is the one option for logs that a built-in shuffle takes too.
fn deck_size(layout: &LayoutArgs) -> Result<usize> {
    let options = layout.options();
    let for_logs = options.numbered_from.is_some()
        || options.skip_columns.is_some()
        || options.arrangement.is_some()
        || !options.labels.is_empty();
    if for_logs {
        return Err(Error::new(
            "a built-in shuffle has no log to read",
            "leave out --numbered-from, --skip-columns, --label and --layout",
        ));
    }
    Ok(options.cards.unwrap_or(DECK_SIZE))
}

/// The decks that `deal --whole-deck` prints.
fn dealt_by(experiment: Experiment) -> Advance {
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
