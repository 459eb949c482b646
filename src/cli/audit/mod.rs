//! `pokerodds audit`: is this shuffle fair?

mod data;
mod decks;
mod layout;
mod pipe;
mod start;
mod words;

use std::path::PathBuf;
use std::sync::Arc;

use super::interrupt::Interrupt;
use super::output::{self, Offer, Outputs};
use super::progress::Progress;
use super::settings::{ShufflingArgs, players};
use super::{Exit, Failure, note};
use crate::audit::{Audit, Verdict};
use crate::engine::Rounds;
use crate::error::{Error, Result};
use crate::poker::{Game, Seating};
use crate::stats::Alpha;
use decks::Decks;
use layout::LayoutArgs;

const TESTS: &str = "tests";
const POSITION: &str = "position";
const PREVIOUS: &str = "previous";

/// How many decks pass between looks at the clock and at Ctrl-C.
const STRIDE: u64 = 256;

const AFTER_HELP: &str = "\
A log has a deck a line, top card first, as cards (As Td 2c) or as numbers. It may hold only the
first cards of each deal. JSON, CSV, Python lists and a card a line are read too.

Views:
  tests     each test's p-value (the default for CSV)
  position  how often each card lands in each place, and its heat map (the default for pictures)
  previous  the same for each place of the previous deck

Examples:
  ./my-game --print-decks | pokerodds audit -
  pokerodds audit decks.log --deck-order by-suit -o report.html
  pokerodds audit hands.log --game holdem --players 6 --alpha 0.001
  pokerodds audit --shuffle riffle:7 --rounds 1000

Exit status: 0 no bias found, 1 biased, 2 an error.";

/// Test a log of shuffled decks, or a built-in shuffle, for bias, and say what is wrong
#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
#[command(mut_arg("deck_order", |arg| arg.help(start::HELP)))]
#[command(mut_arg("shuffle", |arg| arg.help(decks::SHUFFLE_HELP)))]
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

    /// How the tests of poker hands deal each deck: five-card, holdem or stud [default: five-card]
    #[arg(long)]
    game: Option<Game>,

    /// How many players those tests deal to [default: 5, or as many as a partial deal serves]
    #[arg(long, value_name = "N", value_parser = players)]
    players: Option<usize>,

    #[command(flatten)]
    shuffling: ShufflingArgs,

    #[command(flatten)]
    layout: LayoutArgs,

    #[command(flatten)]
    output: output::Args,
}

/// A finished audit, with all that its report tells.
struct Study {
    verdict: Verdict,
    decks: Decks,
    /// `--deck-order`, as it was given.
    start: Option<String>,
    stop: Stop,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stop {
    LogEnded,
    RoundsReached,
    Interrupted(Exit),
}

pub(super) fn run(args: Args) -> std::result::Result<Exit, Failure> {
    let offers = [Offer::records(TESTS), Offer::both(POSITION), Offer::both(PREVIOUS)];
    let outputs = args.output.prepare(&offers)?;
    if outputs.view_selects_nothing() {
        note("--view changes only CSV and pictures; add --format csv, or -o with a .png file");
    }
    let interrupt = Arc::new(Interrupt::catch()?);
    let study = match (study(args, &outputs, &interrupt), interrupt.exit()) {
        (Err(error), Some(exit)) => {
            note(format_args!("stopped too soon for a report ({error})"));
            return Ok(exit);
        }
        (study, _) => study?,
    };
    drop(interrupt);
    let mut report = words::report(&study, data::document(&study));
    data::add_views(&study, &mut report);
    outputs.write(&report)?;
    Ok(match study.stop {
        Stop::Interrupted(exit) => exit,
        _ if study.verdict.is_biased() => Exit::BiasFound,
        _ => Exit::Done,
    })
}

fn study(args: Args, outputs: &Outputs, interrupt: &Arc<Interrupt>) -> Result<Study> {
    let mut decks = Decks::open(&args, outputs, interrupt)?;
    let mut audit = Audit::of(decks.faces()).alpha(args.alpha);
    audit.seating = seating(&args, &decks)?;
    if let Some(order) = start::order(args.shuffling.deck_order.as_deref(), &decks, outputs)? {
        audit = audit.starting_order(order)?;
    }
    let stop = feed(&mut audit, &mut decks, args.rounds, interrupt)?;
    Ok(Study { verdict: audit.finish()?, decks, start: args.shuffling.deck_order, stop })
}

fn feed(
    audit: &mut Audit,
    decks: &mut Decks,
    rounds: Option<Rounds>,
    interrupt: &Interrupt,
) -> Result<Stop> {
    let limit = rounds.or(decks.default_rounds()).map(|rounds| rounds.0);
    let bytes = decks.log().and_then(|log| log.total_bytes());
    let progress = match (limit, bytes) {
        (None, Some(_)) => Progress::new("bytes", 0, bytes),
        _ => Progress::new("decks", 0, limit),
    };
    for done in 1..=limit.unwrap_or(u64::MAX) {
        match decks.next() {
            Ok(Some(deck)) => audit.add_checked(deck),
            Ok(None) => return Ok(Stop::LogEnded),
            Err(error) => return interrupt.exit().map(Stop::Interrupted).ok_or(error),
        }
        if done.is_multiple_of(STRIDE) {
            let read = decks.log().filter(|_| limit.is_none() && bytes.is_some());
            progress.set(read.map_or(done, |log| log.bytes_read()));
            let caught_up = || decks.log().is_none_or(|log| !log.has_read_ahead());
            if let Some(exit) = interrupt.exit().filter(|_| caught_up()) {
                return Ok(Stop::Interrupted(exit));
            }
        }
    }
    Ok(Stop::RoundsReached)
}

/// Who gets which card, if the options say.
fn seating(args: &Args, decks: &Decks) -> Result<Option<Seating>> {
    if args.game.is_none() && args.players.is_none() {
        return Ok(None);
    }
    if !decks.faces().is_standard() {
        return Err(Error::new(
            "poker hands need the 52 playing cards, written as such",
            "leave out --game and --players",
        ));
    }
    let (game, dealt) = (args.game.unwrap_or_default(), decks.dealt());
    let served = dealt.saturating_sub(game.shared_cards()) / game.own_cards();
    let usual = if dealt < decks.faces().count() { served.max(1) } else { 5 };
    let seating = Seating::new(game, args.players.unwrap_or(usual))?;
    if seating.cards_dealt() > dealt {
        return Err(Error::new(
            format_args!(
                "{game} for {} takes {} cards, but the log shows {dealt} of each deck",
                seating.players(),
                seating.cards_dealt()
            ),
            "check --game and --players",
        ));
    }
    Ok(Some(seating))
}
