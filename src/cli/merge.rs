//! `pokerodds merge`: joins the shards of a run, or renders a saved run again.

use std::path::{Path, PathBuf};

use super::simulate::{sections, views};
use super::{Exit, Failure, output};
use crate::error::{Error, Result};
use crate::input::quoted_path;
use crate::report::results::hand_table::report;
use crate::simulation::Simulation;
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
    let outputs = args.output.prepare(&views(args.by_seat))?;
    let paths =
        args.files.iter().map(|path| json_files(path)).collect::<Result<Vec<_>>>()?.concat();
    paths
        .iter()
        .try_for_each(|path| outputs.refuse_overwrite(path, "a file that is being merged"))?;
    let read = |path: &PathBuf| Ok((quoted_path(path), Simulation::read(path)?));
    let mut merged = Simulation::merge(paths.iter().map(read).collect::<Result<Vec<_>>>()?)?;
    let must_be_complete = args.strict || paths.len() > 1 && !args.partial;
    if let Some(missing) = merged.missing_shards().filter(|_| must_be_complete) {
        let remedy = "deal and name the rest, or add --partial to report on what is there";
        return Err(Error::input(missing, remedy).into());
    }
    if let Some(alpha) = args.alpha {
        merged = merged.with_alpha(alpha);
    }
    outputs.write(&report(&merged, sections(args.by_seat, &outputs)))?;
    Ok(Exit::Done)
}

/// The file itself, or a folder's JSON files, of which there must be at least one.
fn json_files(path: &Path) -> Result<Vec<PathBuf>> {
    let Ok(entries) = path.read_dir() else { return Ok(vec![path.to_owned()]) };
    let is_json =
        |file: &PathBuf| file.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("json"));
    let mut files = Vec::from_iter(entries.flatten().map(|entry| entry.path()).filter(is_json));
    files.sort();
    if files.is_empty() {
        let cause = format_args!("{} holds no .json files", quoted_path(path));
        return Err(Error::input(cause, "name the shards' files"));
    }
    Ok(files)
}
