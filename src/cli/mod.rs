//! The command line: one file a command, each of which parses, calls the library and writes.
//!
//! Only this module prints, reads the environment or handles signals.

mod audit;
mod bias;
mod eval;
mod exit;
mod layout;
mod output;
mod rng;

use std::process::ExitCode;

use clap::Parser;
use exit::{Exit, Failure, note};

/// How often does each poker hand really come up, and is this shuffle fair?
#[derive(Parser)]
#[command(name = "pokerodds", version, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    Eval(eval::Args),
    Bias(bias::Args),
    Rng(rng::Args),
    Audit(audit::Args),
}

/// Runs the command that the process was started with.
pub fn main() -> ExitCode {
    exit::status(match Cli::parse().command {
        Command::Eval(args) => eval::run(args),
        Command::Bias(args) => bias::run(args),
        Command::Rng(args) => rng::run(args),
        Command::Audit(args) => audit::run(args),
    })
}
