//! The stored format: a simulation's JSON document, which is also its checkpoint and its shard file.
//!
//! docs/stored-format.md describes it. Every later release must open what this one writes.

mod checksum;
mod read;

use serde::{Deserialize, Serialize};

use self::checksum::checksum;
use super::{CategoryCount, Experiment, RunCounts, Simulation, Span, Timing, Warning};
use crate::document::Document;
use crate::stats::{Alpha, Conclusion};

const KIND: &str = "simulation";
const CHECKSUM: &str = "checksum";

/// The keys that are read back. The experiment is read apart, so that a setting from a later release is
/// not taken for damage.
#[derive(Deserialize, Serialize)]
struct Head {
    target_hands: u64,
    hands: u64,
    complete: bool,
    done: Done,
    carried_deck: Option<String>,
    alpha: f64,
}

#[derive(Deserialize, Serialize)]
struct Done {
    shards: u64,
    spans: Vec<Span>,
}

#[derive(Serialize)]
struct Body<'a> {
    experiment: &'a Experiment,
    #[serde(flatten)]
    head: Head,
    fit: Fit,
    warnings: Vec<Warning>,
    categories: Vec<Labelled<'a, &'a CategoryCount>>,
    seats: Vec<Labelled<'a, &'a CategoryCount>>,
    timing: TimingWithRate<'a>,
}

#[derive(Serialize)]
struct Fit {
    p_value: f64,
    verdict: Option<Conclusion>,
    seats_p_value: f64,
}

#[derive(Serialize)]
struct TimingWithRate<'a> {
    #[serde(flatten)]
    timing: &'a Timing,
    hands_per_second: Option<f64>,
}

/// A row that ends with its run's settings, so that the rows of several runs can be stacked.
#[derive(Serialize)]
pub(crate) struct Labelled<'a, T> {
    #[serde(flatten)]
    row: T,
    complete: bool,
    #[serde(flatten)]
    experiment: &'a Experiment,
    alpha: Alpha,
}

impl Simulation {
    /// The document that `simulate` writes, which [`Simulation::from_json`] opens in every later release.
    pub fn to_json(&self) -> String {
        self.document().to_json()
    }

    /// Rows as the JSON and the CSV both hold them.
    pub(crate) fn labelled<T>(&self, rows: impl IntoIterator<Item = T>) -> Vec<Labelled<'_, T>> {
        let (complete, experiment, alpha) = (self.is_complete(), self.experiment(), self.alpha);
        rows.into_iter().map(|row| Labelled { row, complete, experiment, alpha }).collect()
    }

    pub(crate) fn document(&self) -> Document {
        let RunCounts { experiment, coverage, tally, carried, .. } = &self.counts;
        let (table, seats) = (self.table(), self.seats());
        let body = Body {
            experiment,
            head: Head {
                target_hands: self.target_hands(),
                hands: tally.hands(),
                complete: self.is_complete(),
                done: Done { shards: coverage.shards(), spans: coverage.spans().to_vec() },
                carried_deck: carried.map(|deck| deck.to_string()),
                alpha: self.alpha.get(),
            },
            fit: Fit {
                p_value: table.p_value,
                verdict: table.verdict,
                seats_p_value: seats.p_value,
            },
            warnings: self.warnings(),
            categories: self.labelled(&table.rows),
            seats: self.labelled(&seats.rows),
            timing: TimingWithRate {
                timing: &self.timing,
                hands_per_second: self.hands_per_second(),
            },
        };
        let mut document = Document::new(KIND, &body);
        let checksum = checksum(&document.0.clone().into());
        document.0.insert(CHECKSUM.into(), checksum.into());
        document
    }
}
