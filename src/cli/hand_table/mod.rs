//! The report on a simulation, which `simulate` and `merge` share.

mod convergence;
mod data;
mod plots;
mod tables;
mod words;

use std::cell::OnceCell;
use std::ops::RangeInclusive;

use super::output::{Offer, Outputs};
use super::stored::Simulation;
use crate::poker::{Category, Comparison, Estimate, Seat, Tally};
use crate::report::{Document, Format, Report, View};

const CATEGORIES: &str = "categories";
const SEATS: &str = "seats";
pub(super) const CONVERGENCE: &str = "convergence";

/// The views of a finished table. With `--by-seat`, CSV and pictures show the seats unless told otherwise.
pub(super) fn offers(by_seat: bool) -> Vec<Offer> {
    let names = if by_seat { [SEATS, CATEGORIES] } else { [CATEGORIES, SEATS] };
    names.map(Offer::both).into()
}

/// `history` holds the tally at each milestone, if the run kept them.
pub(super) fn report(
    simulation: &Simulation,
    history: &[Tally],
    by_seat: bool,
    outputs: &Outputs,
) -> Report {
    let table = HandTable::new(simulation);
    let by_seat = by_seat || outputs.wants(SEATS);
    // The document has an interval for every seat, which takes longer than a small run's dealing.
    let wants_document = outputs.formats().any(|format| format == Format::Json);
    let document = wants_document.then(|| data::document(&table));

    let mut report = Report::new(words::title(&table), document.unwrap_or_default());
    words::settings(&table, &mut report);
    report.table(tables::counts(&table)).table(tables::odds(&table));
    report.view(
        View::new(CATEGORIES)
            .with_records(data::records(&table, &table.pooled))
            .with_plot(plots::categories(&table)),
    );
    if by_seat {
        report.table(tables::seats(&table)).paragraph(words::seats(&table));
        report.view(
            View::new(SEATS)
                .with_records(data::records(&table, table.seats()))
                .with_plot(plots::seats(&table)),
        );
    }
    if !history.is_empty() {
        convergence::add(&table, history, outputs.wants(CONVERGENCE), &mut report);
    }
    words::conclude(&table, &mut report);
    report
}

/// The document alone, for a checkpoint.
pub(super) fn document(simulation: &Simulation) -> Document {
    data::document(&HandTable::new(simulation))
}

/// Every figure that the report shows, worked out once.
struct HandTable<'a> {
    simulation: &'a Simulation,
    comparison: Comparison<'a>,
    pooled: Vec<Row>,
    seats: OnceCell<Vec<Row>>,
    p_value: f64,
}

/// A category, for one seat or for all.
struct Row {
    seat: Option<Seat>,
    category: Category,
    estimate: Estimate,
    interval: RangeInclusive<f64>,
    p_value: f64,
}

impl<'a> HandTable<'a> {
    fn new(simulation: &'a Simulation) -> Self {
        let comparison = Comparison::new(&simulation.outcome.tally);
        let p_value = comparison.p_value();
        let table =
            Self { simulation, comparison, pooled: Vec::new(), seats: OnceCell::new(), p_value };
        Self { pooled: table.rows(None).into(), ..table }
    }

    fn seats(&self) -> &[Row] {
        let seats = self.tally().seating().seats();
        self.seats.get_or_init(|| seats.flat_map(|seat| self.rows(Some(seat))).collect())
    }

    fn rows(&self, seat: Option<Seat>) -> [Row; 10] {
        Category::ALL.map(|category| {
            let estimate = match seat {
                Some(seat) => self.comparison.of_seat(seat, category),
                None => self.comparison.pooled(category),
            };
            let (interval, p_value) =
                (estimate.interval(self.simulation.alpha), estimate.p_value());
            Row { seat, category, estimate, interval, p_value }
        })
    }

    fn tally(&self) -> &Tally {
        &self.simulation.outcome.tally
    }

    fn rejects(&self, p_value: f64) -> bool {
        p_value <= self.simulation.alpha.get()
    }

    fn is_biased(&self) -> bool {
        self.rejects(self.p_value)
    }
}

impl Row {
    /// How far the count is over its expected value, as a share of it.
    fn excess(&self) -> Option<f64> {
        self.estimate.frequency().map(|frequency| frequency / self.estimate.probability() - 1.0)
    }
}
