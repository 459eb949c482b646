//! `pokerodds merge`: joins the shards of a run, or renders a saved run again.

use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::output::{self, shown};
use super::stored::{Simulation, Timing};
use super::{Exit, Failure, hand_table};
use crate::engine::Merger;
use crate::error::Error;
use crate::stats::Alpha;

const EXAMPLES: &str = "\
Examples:
  pokerodds merge shards/*.json -o all.json -o all.csv
  pokerodds merge shards --partial
  pokerodds merge run.json --by-seat -o run.html";

/// Join the JSON files of a run's shards, or render one file again
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// Shard files, checkpoints or earlier merges, in any order. A folder stands for its .json files
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,

    /// Report on what is there, marked incomplete, even if shards are missing or unfinished
    #[arg(long)]
    partial: bool,

    /// Refuse an incomplete run even from a single file, which is otherwise just rendered
    #[arg(long, conflicts_with = "partial")]
    strict: bool,

    /// The chance of calling a fair shuffle biased [default: the smallest in the files]
    #[arg(long, value_name = "CHANCE")]
    alpha: Option<Alpha>,

    /// Show whether a seat is favoured, with a row for each seat and category
    #[arg(long)]
    by_seat: bool,

    #[command(flatten)]
    output: output::Args,
}

pub(super) fn run(args: Args) -> Result<Exit, Failure> {
    let outputs = args.output.prepare(&hand_table::offers(args.by_seat))?;
    let paths =
        args.files.iter().map(|path| files_at(path)).collect::<Result<Vec<_>, _>>()?.concat();
    paths.iter().try_for_each(|path| outputs.spare(path, "a file that is being merged"))?;
    let read: Vec<_> = paths.par_iter().map(|path| Simulation::read(path)).collect();
    let parts = read.into_iter().collect::<Result<Vec<_>, _>>()?;

    let mut merger = Merger::new(shown(&paths[0]), parts[0].outcome.clone());
    for (path, part) in paths.iter().zip(&parts).skip(1) {
        merger.add(shown(path), &part.outcome)?;
    }
    let outcome = merger.finish();
    if !outcome.is_complete() && (args.strict || parts.len() > 1 && !args.partial) {
        let (shards, lack) = (outcome.coverage.shards(), outcome.coverage.lack(outcome.target));
        let remedy = "deal and name the rest, or add --partial to report on what is there";
        return Err(Error::new(format_args!("of {shards} shards, {lack}"), remedy).into());
    }

    let smallest = parts.iter().map(|part| part.alpha).min_by(|a, b| a.get().total_cmp(&b.get()));
    let timing = match &parts[..] {
        [only] => only.timing.clone(),
        _ => Timing {
            seconds: parts.iter().map(|part| part.timing.seconds).sum(),
            ..Timing::default()
        },
    };
    let simulation =
        Simulation { outcome, alpha: args.alpha.or(smallest).unwrap_or_default(), timing };
    outputs.write(&hand_table::report(&simulation, &[], args.by_seat, &outputs))?;
    Ok(Exit::Done)
}

/// The file itself, or a folder's JSON files, of which there is at least one.
fn files_at(path: &Path) -> Result<Vec<PathBuf>, Error> {
    let Ok(entries) = path.read_dir() else { return Ok(vec![path.to_owned()]) };
    let is_json =
        |file: &PathBuf| file.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("json"));
    let mut files: Vec<PathBuf> =
        entries.flatten().map(|entry| entry.path()).filter(is_json).collect();
    files.sort();
    if files.is_empty() {
        return Err(Error::new(
            format_args!("{} holds no .json files", shown(path)),
            "name the shards' files",
        ));
    }
    Ok(files)
}
