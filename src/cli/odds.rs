//! `pokerodds odds`: the exact odds, and what luck makes of them in so many hands.

use super::output::{self, ViewSpec};
use super::settings::{self, ThreadArgs};
use super::{Exit, Failure};
use crate::error::Error;
use crate::odds::OddsTable;
use crate::poker::{Game, Seating};
use crate::report::Report;
use crate::report::results::odds::CATEGORIES;
use crate::simulation::Hands;
use crate::stats::Alpha;
use crate::text::Named;

const EXAMPLES: &str = "\
Examples:
  pokerodds odds
  pokerodds odds --game holdem --enumerate
  pokerodds odds --hands 200       are two full houses in 200 hands strange?";

/// Show the exact odds of each hand, and what luck can make of them
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    #[arg(long, default_value_t, help = Game::choices())]
    game: Game,

    /// Recount every possible hand with the evaluator
    #[arg(long)]
    enumerate: bool,

    /// Say what this many hands should show
    #[arg(long, value_name = "N")]
    hands: Option<Hands>,

    /// How many seats those hands are shared among. One player's own hands are the default
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = settings::players)]
    players: usize,

    /// The chance that a fair count falls outside its usual range
    #[arg(long, value_name = "CHANCE", default_value_t)]
    alpha: Alpha,

    #[command(flatten)]
    threads: ThreadArgs,

    #[command(flatten)]
    output: output::Args,
}

pub(super) fn run(args: Args) -> Result<Exit, Failure> {
    let outputs = args.output.prepare(&[ViewSpec::both(CATEGORIES)])?;
    let seating = Seating::new(args.game, args.players)?;
    let mut odds = OddsTable::new(args.game);
    if args.enumerate {
        let recounted = args.threads.pool()?.install(|| OddsTable::enumerated(args.game));
        if recounted.categories != odds.categories {
            let cause = "the evaluator's counts differ from the derived ones";
            return Err(Error::system(cause, "please report this as a bug").into());
        }
        odds = recounted;
    }
    if let Some(hands) = args.hands {
        settings::note_rounding(hands, seating);
        odds = odds.in_hands(hands.get(), args.players, args.alpha)?;
    }
    outputs.write(&Report::from(&odds))?;
    Ok(Exit::Done)
}
