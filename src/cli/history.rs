//! `pokerodds history`.

use super::{Exit, Failure};

/// Test a player's hand histories
#[derive(clap::Args)]
pub(super) struct Args {}

pub(super) fn run(_: Args) -> Result<Exit, Failure> {
    Ok(Exit::Done)
}
