//! `pokerodds history`: were my cards fair, and how lucky was I?

use std::path::PathBuf;

use super::interrupt::Interrupt;
use super::output::{self, ViewSpec};
use super::{Exit, Failure, note};
use crate::error::{Error, Result};
use crate::history::Summary;
use crate::input::histories::{Histories, Options, holds_hands, sites};
use crate::report::Report;
use crate::report::results::history::{ALL_INS, STARTING_HANDS, TESTS};
use crate::stats::Alpha;

const VIEWS: &[ViewSpec] =
    &[ViewSpec::both(ALL_INS), ViewSpec::both(STARTING_HANDS), ViewSpec::records(TESTS)];

const AFTER_HELP: &str = "\
Give every hand that you were dealt, not just those that you played.

Views:
  all-ins         each all-in, and a plot of your running luck (the default)
  starting-hands  how often each of the 169 came, and their 13 by 13 picture
  tests           each test's p-value

Examples:
  pokerodds history HandHistory/
  pokerodds history HandHistory/ -o report.html -o all-ins.csv
  pokerodds history hands.txt --player Hero --view starting-hands -o hands.png

Exit status: 0 no bias found, 1 biased, 2 an error or no verdict.";

/// Say from your hand histories whether your cards were fair, and how lucky you were
#[derive(clap::Args)]
#[command(after_help = format!("Reads hold'em from {}.\n{AFTER_HELP}", sites()))]
pub(super) struct Args {
    /// Files and folders of hand histories; - is standard input
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,

    /// Your screen name (may be repeated) [default: whoever is dealt the cards that are shown]
    #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
    player: Vec<String>,

    /// The chance of calling a fair game biased
    #[arg(long, value_name = "CHANCE", default_value_t)]
    alpha: Alpha,

    #[command(flatten)]
    output: output::Args,
}

pub(super) fn run(args: Args) -> Result<Exit, Failure> {
    let outputs = args.output.prepare(VIEWS)?;
    if args.paths.is_empty() {
        let remedy = "name a folder or a file of hand histories, or - for standard input";
        return Err(Error::setting("there are no hands to read", remedy).into());
    }
    // A history inside a folder is named nowhere, and last week's report beside it may be replaced.
    let in_folders = outputs.paths().filter(|path| holds_hands(path));
    for path in args.paths.iter().map(PathBuf::as_path).chain(in_folders) {
        outputs.refuse_overwrite(path, "a hand history")?;
    }
    if outputs.view_selects_nothing() {
        note("--view changes only CSV and pictures; add --format csv, or -o with a .png file");
    }
    let interrupt = Interrupt::catch()?;
    let summary = match (args.test(&interrupt), interrupt.exit()) {
        (_, Some(exit)) => {
            note("stopped before every hand was read, so there is no report");
            return Ok(exit);
        }
        (summary, None) => summary?,
    };
    drop(interrupt);
    outputs.write(&Report::from(&summary))?;
    Ok(summary.verdict.into())
}

impl Args {
    fn test(&self, interrupt: &Interrupt) -> Result<Summary> {
        let options = Options { players: self.player.clone(), alpha: self.alpha };
        let histories = Histories::open(&self.paths)?.cancellable(|| interrupt.flag())?;
        histories.test(&options, interrupt.monitor())
    }
}
