//! `pokerodds fit`: does this table fit the odds?

use std::path::PathBuf;

use super::output::{self, ViewSpec};
use super::settings::players;
use super::{Exit, Failure, help};
use crate::fit::{CountTable, Options};
use crate::input::Input;
use crate::poker::Game;
use crate::report::Report;
use crate::report::results::hand_table::CATEGORIES;
use crate::simulation::Hands;
use crate::stats::Alpha;

const AFTER_HELP: &str = "\
The table has a name and a count for each hand, down the page or across it, as CSV or as typed:
'Full House: 1,535'. It may list only some hands and 'other', or starting hands such as AA or QQ+.

Examples:
  pokerodds fit table.csv -o table.png
  pokerodds fit counts.txt --game holdem --players 9
  printf 'AA: 30\\nother: 9970\\n' | pokerodds fit -

Exit status: 0 no bias found, 1 biased, 2 an error.";

/// Test a table of counts from a site or a program against the exact odds
#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
pub(super) struct Args {
    /// The table; - is standard input
    #[arg(value_name = "FILE")]
    table: PathBuf,

    #[arg(long, help = help::choice::<Game>("The game that the hands are from"))]
    game: Option<Game>,

    /// How many of the hands came from each deal [default: 1]
    #[arg(long, value_name = "N", value_parser = players)]
    players: Option<usize>,

    /// The number of hands, for percentages or for a table of only some hands
    #[arg(long, value_name = "N")]
    hands: Option<Hands>,

    /// The column of counts, by its heading or its number, where several could be
    #[arg(long, value_name = "NAME")]
    column: Option<String>,

    /// The chance of calling a fair table biased
    #[arg(long, value_name = "CHANCE", default_value_t)]
    alpha: Alpha,

    #[command(flatten)]
    output: output::Args,
}

pub(super) fn run(args: Args) -> Result<Exit, Failure> {
    let Args { table, game, players, hands, column, alpha, output } = args;
    let outputs = output.prepare(&[ViewSpec::both(CATEGORIES)])?;
    outputs.refuse_overwrite(&table, "the table")?;
    let table = CountTable::read(Input::from_argument(&table), column.as_deref())?;
    let fit = table.fit(&Options { game, players, hands: hands.map(Hands::get), alpha })?;
    outputs.write(&Report::from(&fit))?;
    Ok(fit.verdict.into())
}
