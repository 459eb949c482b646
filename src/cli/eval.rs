//! `pokerodds eval`.

use super::{Exit, Failure};

#[derive(clap::Args)]
pub(super) struct Args {}

pub(super) fn run(_: Args) -> Result<Exit, Failure> {
    Err(crate::Error::new("this build has no eval command", "see --help").into())
}
