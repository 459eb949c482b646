//! The report on a simulation, which `simulate` and `merge` share.

mod convergence;
mod plots;
mod tables;
mod words;

use crate::report::{Records, Report, View};
use crate::simulation::Simulation;

pub(crate) const CATEGORIES: &str = "categories";
pub(crate) const SEATS: &str = "seats";
pub(crate) const CONVERGENCE: &str = "convergence";

/// Which of the further views the report also puts into words.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Sections {
    pub(crate) seats: bool,
    pub(crate) convergence: bool,
}

impl<'a> From<&'a Simulation> for Report<'a> {
    fn from(simulation: &'a Simulation) -> Self {
        report(simulation, Sections::default())
    }
}

pub(crate) fn report(simulation: &Simulation, sections: Sections) -> Report<'_> {
    let (table, alpha) = (simulation.table(), simulation.alpha());
    let mut report = Report::with_document(words::title(simulation), || simulation.document());
    words::settings(simulation.experiment(), &mut report);
    report.table(tables::counts(table, alpha)).table(tables::odds(table, alpha));
    report.view(
        View::new(CATEGORIES)
            .with_records(|| Records::of(simulation.labelled(&table.rows)))
            .with_plot(move || plots::categories(table, alpha, &words::caption(simulation))),
    );
    report.view(
        View::new(SEATS)
            .with_records(|| Records::of(simulation.labelled(&simulation.seats().rows)))
            .with_plot(|| plots::seats(simulation))
            .on_page_if(sections.seats),
    );
    if sections.seats {
        let seats = simulation.seats();
        report.table(tables::seats(seats, alpha)).paragraph(words::seats(seats, alpha));
    }
    convergence::add(simulation, sections.convergence, &mut report);
    words::conclude(simulation, &mut report);
    report
}
