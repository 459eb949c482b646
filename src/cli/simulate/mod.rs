//! `pokerodds simulate`: deals, classifies and compares with the exact odds.

mod checkpoint;
mod lock;

use std::path::PathBuf;
use std::time::Duration;

use super::interrupt::Interrupt;
use super::output::{self, Outputs, ViewSpec};
use super::progress_bar::ProgressBar;
use super::settings::{KernelArgs, SeatingArgs, ShufflingArgs, ThreadArgs, note_rounding};
use super::{Exit, Failure, note, worded};
use crate::cards::DECK_SIZE;
use crate::error::{Error, Result};
use crate::input::quoted_path;
use crate::poker::Category;
use crate::report::Format;
use crate::report::results::hand_table::{self, CATEGORIES, CONVERGENCE, SEATS, Sections};
use crate::simulation::{Experiment, Hands, Session, Shard, Simulation};
use crate::stats::Alpha;
use crate::text::phrase::counted;
use checkpoint::Checkpoint;

pub(super) const AFTER_HELP: &str = "\
Views:
  categories   observed against exact, with intervals (the default)
  seats        the same for each seat (the default with --by-seat)
  convergence  how the observed odds close in on the exact ones as the hands grow

Examples:
  pokerodds simulate --hands 1B --seed 42 -o table.csv -o table.png
  pokerodds simulate --game holdem --players 9 --by-seat
  pokerodds simulate --shuffle allinplay --rng glibc-rand --seed 1
  pokerodds simulate --hands 1e12 --seed 42 --shard 3/100 --checkpoint shard-3.json";

#[derive(clap::Args)]
#[group(skip)]
pub(super) struct Args {
    /// How many hands: 500000, 500k, 2.5M, 1B or 1e9, up to 10^15 [default: 500000, or a checkpoint's]
    #[arg(long, value_name = "N")]
    hands: Option<Hands>,

    #[command(flatten)]
    seating: SeatingArgs,

    /// The chance of calling a fair shuffle biased. Intervals cover 1 - alpha [default: 0.01, or a checkpoint's]
    #[arg(long, value_name = "CHANCE")]
    alpha: Option<Alpha>,

    /// Show whether a seat is favoured, with a row for each seat and category
    #[arg(long)]
    by_seat: bool,

    /// Show the convergence view for this category alone, such as "full house", to fit a slide
    #[arg(long, value_name = "NAME")]
    category: Option<Category>,

    #[command(flatten)]
    threads: ThreadArgs,

    #[command(flatten)]
    vectors: KernelArgs,

    #[command(flatten)]
    shuffling: ShufflingArgs,

    #[command(flatten)]
    output: output::Args,

    /// Save the run in this file as it goes, and resume from it if it is there
    #[arg(long, value_name = "FILE", help_heading = "Long runs")]
    checkpoint: Option<PathBuf>,

    /// How often to save
    #[arg(long, value_name = "SECONDS", default_value = "30", value_parser = checkpoint::interval)]
    #[arg(requires = "checkpoint", help_heading = "Long runs")]
    checkpoint_every: Duration,

    /// Deal only part I of N, counted from 1, for merge to join. Needs --seed
    #[arg(long, value_name = "I/N", help_heading = "Long runs")]
    shard: Option<Shard>,
}

/// The views of a finished table. With `--by-seat`, CSV and pictures show the seats unless told otherwise.
pub(super) fn views(by_seat: bool) -> [ViewSpec; 2] {
    if by_seat { [SEATS, CATEGORIES] } else { [CATEGORIES, SEATS] }.map(ViewSpec::both)
}

pub(super) fn sections(by_seat: bool, outputs: &Outputs) -> Sections {
    let (seats, convergence) = (by_seat || outputs.wants(SEATS), outputs.wants(CONVERGENCE));
    Sections { seats, convergence, category: None }
}

pub(super) fn run(args: Args) -> Result<Exit, Failure> {
    let mut views = views(args.by_seat).to_vec();
    views
        .insert(if args.category.is_some() { 0 } else { views.len() }, ViewSpec::both(CONVERGENCE));
    let outputs = args.output.prepare(&views)?;
    let keeps_convergence = args.keeps_convergence(&outputs)?;
    let (mut checkpoint, earlier) = match &args.checkpoint {
        None => (None, None),
        Some(path) => {
            outputs.refuse_overwrite(path, "the checkpoint")?;
            let (checkpoint, earlier) = Checkpoint::open(path, args.checkpoint_every)?;
            (Some(checkpoint), earlier)
        }
    };
    let session = args.session(earlier, &outputs)?;
    let mut session = if keeps_convergence { session.keep_convergence() } else { session };

    // It lives until the results are out, so that a second signal cannot lose them.
    let interrupt = Interrupt::catch()?;
    let simulation =
        args.threads.pool()?.install(|| deal(&mut session, checkpoint.as_mut(), &interrupt));
    // A failure to save must not keep the counts from being reported.
    let saved = checkpoint.as_mut().map(|checkpoint| checkpoint.save(&simulation));
    let exit = interrupt.exit().filter(|_| !session.is_finished());
    if exit.is_some() {
        let next = match saved {
            Some(Ok(())) => "the same command resumes it",
            _ => "the report is incomplete",
        };
        note(format_args!("stopped after {}; {next}", counted(simulation.tally().hands(), "hand")));
    }
    let sections = Sections { category: args.category, ..sections(args.by_seat, &outputs) };
    let written = outputs.write(&hand_table::report(&simulation, sections));
    if let (Some(Err(error)), Err(_)) = (&saved, &written) {
        note(worded(error));
    }
    written?;
    saved.transpose()?;
    Ok(exit.unwrap_or(Exit::Done))
}

/// Between slices of dealing, shows progress, saves and heeds signals.
fn deal(
    session: &mut Session,
    mut checkpoint: Option<&mut Checkpoint>,
    interrupt: &Interrupt,
) -> Simulation {
    let mut bar = ProgressBar::default();
    while !session.is_finished() && interrupt.exit().is_none() {
        bar.update(session.progress());
        let until_due = checkpoint.as_mut().map(|checkpoint| checkpoint.save_if_due(session, &bar));
        session.advance(until_due.unwrap_or(Session::SLICE).min(Session::SLICE));
    }
    session.simulation()
}

impl Args {
    /// Whether to note the tally along the way, as only a run that is dealt in one piece can.
    fn keeps_convergence(&self, outputs: &Outputs) -> Result<bool> {
        let in_one_piece = self.checkpoint.is_none() && self.shard.is_none();
        let is_wanted = outputs.wants(CONVERGENCE) || self.category.is_some();
        if is_wanted && !in_one_piece {
            return Err(Error::setting(
                "the convergence view follows one run from its first hand, which a checkpoint or a shard does not hold",
                "leave out --checkpoint and --shard",
            ));
        }
        let on_a_page =
            outputs.formats().any(|format| matches!(format, Format::Html | Format::Xlsx));
        Ok(in_one_piece && (on_a_page || is_wanted))
    }

    /// The run that the options ask for, taken up from an `earlier` checkpoint if there is one.
    fn session(&self, earlier: Option<Simulation>, outputs: &Outputs) -> Result<Session> {
        let experiment = self.experiment(earlier.as_ref().map(Simulation::experiment), outputs)?;
        let hands = match (self.hands, &earlier) {
            (None, Some(earlier)) => Hands::new(earlier.target_hands().min(Hands::MOST))?,
            (hands, _) => note_rounding(hands.unwrap_or_default(), experiment.seating()),
        };
        let shard = self.shard.unwrap_or(Shard::WHOLE);
        let mut session =
            Session::of_shard(experiment, hands.get(), shard)?.kernel(self.vectors.kernel);
        if let (Some(earlier), Some(path)) = (earlier, &self.checkpoint) {
            session = session.resume(earlier).map_err(|error| error.at(quoted_path(path)))?;
            let dealt = counted(session.progress().done, "hand");
            note(format_args!("resuming {} after {dealt}", quoted_path(path)));
        }
        let rounds = hands.in_rounds(experiment.seating());
        experiment.period_used_up(rounds, DECK_SIZE).into_iter().for_each(note);
        Ok(self.alpha.into_iter().fold(session, Session::alpha))
    }

    fn experiment(&self, earlier: Option<&Experiment>, outputs: &Outputs) -> Result<Experiment> {
        let builder = self.seating.apply(self.shuffling.builder(outputs)?);
        match (earlier, self.shuffling.seed) {
            // A seed is no use to another generator, and `resume` will name that difference.
            (Some(earlier), None)
                if earlier.generator() == self.shuffling.rng.unwrap_or_default() =>
            {
                builder.seed(earlier.seed()).build()
            }
            (None, None) if self.shard.is_some() => {
                let cause = "a shard needs the same seed as the other shards";
                Err(Error::setting(cause, "give them all one with --seed"))
            }
            _ => builder.build(),
        }
    }
}
