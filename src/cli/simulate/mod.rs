//! `pokerodds simulate`: deals, classifies and compares with the exact odds.

mod checkpoint;
mod lock;
mod sitting;

use std::path::PathBuf;
use std::time::Duration;

use super::hand_table::{self, CONVERGENCE};
use super::interrupt::Interrupt;
use super::output::{self, Offer, Outputs, shown};
use super::settings::{SeatingArgs, ShufflingArgs, ThreadArgs, whole_rounds};
use super::stored::Simulation;
use super::{Exit, Failure, note};
use crate::engine::{Hands, Run, Shard};
use crate::error::Error;
use crate::lanes::Kernel;
use crate::report::Format;
use crate::stats::Alpha;
use crate::text::phrase::counted;
use checkpoint::Checkpoint;
use sitting::{Ending, Sitting};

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

    #[command(flatten)]
    threads: ThreadArgs,

    /// auto, avx512, avx2, neon or portable. It never changes a result
    #[arg(long, default_value = "auto")]
    kernel: Kernel,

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

pub(super) fn run(args: Args) -> Result<Exit, Failure> {
    let mut offers = hand_table::offers(args.by_seat);
    offers.push(Offer::both(CONVERGENCE));
    let outputs = args.output.prepare(&offers)?;
    let keeps_history = args.keeps_history(&outputs)?;
    let (checkpoint, earlier) = match &args.checkpoint {
        None => (None, None),
        Some(path) => {
            outputs.spare(path, "the checkpoint")?;
            let (checkpoint, earlier) = Checkpoint::open(path, args.checkpoint_every)?;
            (Some(checkpoint), earlier)
        }
    };
    let seconds = earlier.as_ref().map_or(0.0, |earlier| earlier.timing.seconds);
    let alpha = args.alpha.or(earlier.as_ref().map(|earlier| earlier.alpha)).unwrap_or_default();
    let run = args.start(earlier, &outputs)?;

    // It lives until the results are out, so that a second signal cannot lose them.
    let interrupt = Interrupt::catch()?;
    let sitting = Sitting {
        run,
        pool: args.threads.pool()?,
        kernel: args.kernel,
        alpha,
        seconds,
        checkpoint,
    };
    let Ending { simulation, history, exit, saved } = sitting.deal(keeps_history, &interrupt);
    let written = outputs.write(&hand_table::report(&simulation, &history, args.by_seat, &outputs));
    if let (Err(error), Err(_)) = (&saved, &written) {
        note(error);
    }
    written?;
    saved?;
    Ok(exit)
}

impl Args {
    /// Whether to note the tally along the way, as only a run that is dealt in one piece can.
    fn keeps_history(&self, outputs: &Outputs) -> Result<bool, Error> {
        let in_one_piece = self.checkpoint.is_none() && self.shard.is_none();
        if outputs.wants(CONVERGENCE) && !in_one_piece {
            return Err(Error::new(
                "the convergence view follows one run from its first hand, which a checkpoint or a shard does not hold",
                "leave out --checkpoint and --shard",
            ));
        }
        let on_a_page = outputs.formats().any(|format| format == Format::Html);
        Ok(in_one_piece && (on_a_page || outputs.wants(CONVERGENCE)))
    }

    /// The run that the options ask for, taken up from an `earlier` checkpoint if there is one.
    fn start(&self, earlier: Option<Simulation>, outputs: &Outputs) -> Result<Run, Error> {
        let earlier = earlier.map(|simulation| simulation.outcome);
        let mut builder = self.seating.apply(self.shuffling.builder(outputs)?);
        match (&earlier, self.shuffling.seed) {
            // A seed is no use to another generator, and `resume` will name that difference.
            (Some(earlier), None)
                if earlier.experiment.generator() == self.shuffling.rng.unwrap_or_default() =>
            {
                builder = builder.seed(earlier.experiment.seed());
            }
            (None, None) if self.shard.is_some() => {
                let cause = "a shard needs the same seed as the other shards";
                return Err(Error::new(cause, "give them all one with --seed"));
            }
            _ => {}
        }
        let experiment = builder.build()?;
        let seating = experiment.seating();
        let target = match (self.hands, &earlier) {
            (None, Some(earlier)) => earlier.target,
            (hands, _) => whole_rounds(hands.unwrap_or_default(), seating),
        };
        let mut run = Run::new(experiment, self.shard.unwrap_or(Shard::WHOLE), target)?;

        if let (Some(earlier), Some(path)) = (earlier, &self.checkpoint) {
            run = run.resume(earlier).map_err(|error| error.at(shown(path)))?;
            note(format_args!(
                "resuming {} after {}",
                shown(path),
                counted(run.tally().hands(), "hand")
            ));
        }
        experiment.period_warning(target).into_iter().for_each(note);
        Ok(run)
    }
}
