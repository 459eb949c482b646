//! `pokerodds equity`.

use super::{Exit, Failure};

/// Work out each player's chances
#[derive(clap::Args)]
pub(super) struct Args {}

pub(super) fn run(_: Args) -> Result<Exit, Failure> {
    Ok(Exit::Done)
}
