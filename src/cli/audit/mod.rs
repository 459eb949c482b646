//! `pokerodds audit`: is this shuffle fair?

mod layout;

use std::path::PathBuf;

use super::interrupt::Interrupt;
use super::output::{self, Outputs, ViewSpec};
use super::settings::{ShufflingArgs, players, within};
use super::{Exit, Failure, help, note, worded};
use crate::audit::{DECK_SIZES, DeckList, Options, Summary};
use crate::cards::NamedOrder;
use crate::error::{Error, Result};
use crate::input::Input;
use crate::input::decks::Log;
use crate::poker::Game;
use crate::report::Report;
use crate::report::results::audit::{POSITION, PREVIOUS, TESTS};
use crate::shuffle::Shuffle;
use crate::simulation::{Experiment, Rounds};
use crate::stats::Alpha;
use crate::text::Named;
use layout::LayoutArgs;

const VIEWS: &[ViewSpec] =
    &[ViewSpec::records(TESTS), ViewSpec::both(POSITION), ViewSpec::both(PREVIOUS)];

const AFTER_HELP: &str = "\
A log has a deck a line, top card first, as cards (As Td 2c), numbers or names. It may hold only the
first cards of each deal. JSON, CSV, Python lists and a card a line are read too.

Views:
  tests     each test's p-value (the default for CSV)
  position  how often each card lands in each place, and its heat map (the default for pictures)
  previous  the same for each place of the previous deck

Examples:
  ./my-game --print-decks | pokerodds audit -
  pokerodds audit decks.log --deck-order by-suit -o report.html
  pokerodds audit hands.log --game holdem --players 6 --alpha 0.001
  pokerodds audit shoes.csv --field cards --packs 8 --first 300
  pokerodds audit draws.jsonl --deck-list my-deck.txt
  pokerodds audit --shuffle riffle:7 --rounds 1000

Exit status: 0 no bias found, 1 biased, 2 an error.";

/// Test a log of shuffled decks, or a built-in shuffle, for bias, and say what is wrong
#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
#[command(mut_arg("deck_order", |arg| arg.help(deck_order_help())))]
#[command(mut_arg("shuffle", |arg| arg.help(shuffle_help())))]
pub(super) struct Args {
    /// Logs of shuffled decks, read as one; - is standard input
    #[arg(value_name = "FILE")]
    logs: Vec<PathBuf>,

    /// Stop after this many decks [default: all of a log, or 10,000 of a built-in shuffle]
    #[arg(long, value_name = "N")]
    rounds: Option<Rounds>,

    /// The chance of calling a fair shuffle biased
    #[arg(long, value_name = "CHANCE", default_value_t)]
    alpha: Alpha,

    #[arg(long, help = help::choice::<Game>("How the tests of poker hands deal each deck"))]
    game: Option<Game>,

    /// How many players those tests deal to [default: 5, or as many as a partial deal serves]
    #[arg(long, value_name = "N", value_parser = players)]
    players: Option<usize>,

    /// Each N cards in a row are a set, as in a sorted hand or a lotto draw: ignore their order
    #[arg(long, value_name = "N", value_parser = within(DECK_SIZES))]
    unordered: Option<usize>,

    /// Fail, with exit status 2, if there are fewer decks than this
    #[arg(long, value_name = "N")]
    min_decks: Option<Rounds>,

    #[command(flatten)]
    shuffling: ShufflingArgs,

    #[command(flatten)]
    layout: LayoutArgs,

    #[command(flatten)]
    output: output::Args,
}

fn deck_order_help() -> String {
    format!(
        "The order before each shuffle, if you know it: {}, or a file of the deck's cards [default: \
         the named orders are all tried]",
        NamedOrder::choices()
    )
}

fn shuffle_help() -> String {
    format!("Audit a built-in shuffle instead of a log: {}", Shuffle::CHOICES)
}

pub(super) fn run(args: Args) -> Result<Exit, Failure> {
    let outputs = args.output.prepare(VIEWS)?;
    if outputs.view_selects_nothing() {
        note("--view changes only CSV and pictures; add --format csv, or -o with a .png file");
    }
    let interrupt = Interrupt::catch()?;
    let (summary, exit) = match (args.audit(&outputs, &interrupt), interrupt.exit()) {
        (Err(error), Some(exit)) => {
            note(format_args!("stopped too soon for a report ({})", worded(&error)));
            return Ok(exit);
        }
        (summary, exit) => (summary?, exit),
    };
    drop(interrupt);
    outputs.write(&Report::from(&summary))?;
    Ok(exit.filter(|_| !summary.complete).unwrap_or(summary.verdict.into()))
}

impl Args {
    fn audit(&self, outputs: &Outputs, interrupt: &Interrupt) -> Result<Summary> {
        let &Self { alpha, game, players, unordered, ref shuffling, .. } = self;
        let [rounds, min_decks] =
            [self.rounds, self.min_decks].map(|decks| decks.map(|decks| decks.0));
        let options = Options { alpha, rounds, game, players, unordered, min_decks };
        if let Some(path) = &self.layout.deck_list {
            outputs.refuse_overwrite(path, "the deck list")?;
        }
        let given = [
            ("--shuffle", shuffling.shuffle.is_some()),
            ("--rng", shuffling.rng.is_some()),
            ("--seed", shuffling.seed.is_some()),
            ("--deck", shuffling.deck.is_some()),
        ];
        let built_in = given.into_iter().find_map(|(option, given)| given.then_some(option));
        match (self.logs.is_empty(), built_in) {
            (false, None) => self.log(outputs, interrupt)?.audit(&options, interrupt.monitor()),
            (true, Some(_)) => {
                let list = self.layout.options().built_in_deck()?;
                self.experiment(&list, outputs)?.audit(&list, &options, interrupt.monitor())
            }
            (true, None) => Err(Error::setting(
                "there is nothing to audit",
                "name a log of decks, or - for standard input, or give --shuffle",
            )),
            (false, Some(option)) => Err(Error::setting(
                format_args!("{option} is for a built-in shuffle, not for a log"),
                format_args!("leave out either {option} or the log"),
            )),
        }
    }

    fn log(&self, outputs: &Outputs, interrupt: &Interrupt) -> Result<Log> {
        if let Some(folder) = self.logs.iter().find(|path| path.is_dir()) {
            return Err(Error::setting(
                format_args!("{} is a folder", Input::file(folder).name()),
                "name the logs in it, or give a folder of hand histories to pokerodds history",
            ));
        }
        self.logs.iter().try_for_each(|path| outputs.refuse_overwrite(path, "the log"))?;
        let input = |path: &PathBuf| Input::from_argument(path).cancellable(interrupt.flag());
        let inputs = self.logs.iter().map(input).collect::<Result<_>>()?;
        let log = Log::open(inputs, &self.layout.options())?;
        let Some(order) = &self.shuffling.deck_order else { return Ok(log) };
        outputs.refuse_overwrite(order.as_ref(), "the deck order")?;
        log.starting_order(order)
    }

    fn experiment(&self, list: &DeckList, outputs: &Outputs) -> Result<Experiment> {
        if !list.has_playing_cards() && self.shuffling.deck_order.is_some() {
            return Err(Error::setting(
                "a built-in shuffle of numbered or named cards starts in ascending order, or as listed",
                "leave out --deck-order",
            ));
        }
        let builder = self.shuffling.builder(outputs)?.game(self.game.unwrap_or_default());
        self.players.map_or(builder, |players| builder.players(players)).build()
    }
}
