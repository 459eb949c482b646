//! What the Python package borrows from the command, so that the two take the same values and write the
//! same files. It is no part of the API.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use super::{Failure, output, settings};
use crate::cards::Card;
use crate::cards::notation::two_letter_card;
use crate::compare::Runs;
use crate::error::Result;
use crate::poker::Category;
use crate::random::Seed;
use crate::report::Report;
use crate::report::results::hand_table::{self, CONVERGENCE, SEATS, Sections};
use crate::simulation::{Hands, Simulation, parse_amount};

pub use super::compare::seeds;
pub use super::equity::fraction;
pub use super::eval::hands_in;

/// Reads a count of `things` such as `2.5M`.
pub fn amount(text: &str, things: &str) -> Result<u64> {
    parse_amount(text, things)
}

/// Reads a count that must lie in `range`.
pub fn within(text: &str, range: RangeInclusive<usize>) -> Result<usize> {
    settings::within(range)(text)
}

/// Reads a number of players.
pub fn players(text: &str) -> Result<usize> {
    settings::players(text)
}

/// Reads a seed.
pub fn seed(text: &str) -> Result<u64> {
    text.parse().map(Seed::get)
}

/// Reads cards that are spelled as they print, `As Td 2c`, sooner than [`Card::parse_many`] does. It lets
/// a repeated card pass.
#[inline]
pub fn printed_cards(text: &str) -> Option<Vec<Card>> {
    let mut cards = Vec::with_capacity(text.len().div_ceil(3));
    for word in text.as_bytes().chunks(3) {
        let ([rank, suit] | [rank, suit, b' ']) = *word else { return None };
        cards.push(two_letter_card(rank, suit)?);
    }
    Some(cards)
}

/// How many hands are dealt if the user does not say.
pub fn default_hands() -> u64 {
    Hands::default().get()
}

/// The report of `simulate` with `--by-seat` and `--category`.
pub fn simulation_report(
    simulation: &Simulation,
    by_seat: bool,
    category: Option<Category>,
) -> Report<'_> {
    let sections = Sections { seats: by_seat, convergence: false, category };
    let report = hand_table::report(simulation, sections);
    let report = if by_seat { report.leading_with(SEATS) } else { report };
    if category.is_some() { report.leading_with(CONVERGENCE) } else { report }
}

/// The report of `compare` with `--by-seat`.
pub fn comparison_report(runs: &Runs, by_seat: bool) -> Report<'_> {
    crate::report::results::compare::report(runs, by_seat).leading_with(SEATS)
}

/// One view's table, or the first's, as a JSON array of its header and of its rows.
pub fn records_json(report: &Report, view: Option<&str>) -> Result<String> {
    report.records_json(view)
}

/// Writes a file as `-o` does: in the format of its ending, whole or not at all, and over no `inputs`.
pub fn save(
    report: &Report,
    path: PathBuf,
    view: Option<&str>,
    decimal_comma: bool,
    inputs: &[PathBuf],
) -> Result<()> {
    let args = output::Args::of_file(path, view, decimal_comma);
    let outputs = args.prepare(&output::ViewSpec::of(report))?;
    inputs
        .iter()
        .try_for_each(|input| outputs.refuse_overwrite(input, "the data that was read"))?;
    match outputs.write_files(report) {
        Err(Failure::Error(error)) => Err(error),
        _ => Ok(()),
    }
}
