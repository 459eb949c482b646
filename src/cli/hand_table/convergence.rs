//! How the observed odds close in on the exact ones as the hands grow.

use super::{CONVERGENCE, HandTable, data, tables, words};
use crate::poker::{Category, RoundOdds, Tally};
use crate::report::plot::{Chart, Trace, TracePoint};
use crate::report::{Column, Plot, Records, Report, Table, View};
use crate::text::phrase::{grouped, plain_percent};

const FIGURES: [&str; 7] = [
    "hands",
    "category",
    "observed",
    "observed_frequency",
    "exact_probability",
    "band_low",
    "band_high",
];

/// Adds the view, and a short table too if `in_words`.
pub(super) fn add(table: &HandTable, history: &[Tally], in_words: bool, report: &mut Report) {
    let odds = RoundOdds::new(table.tally().seating());
    let trace = |category: Category| {
        let point = |tally: &Tally| {
            let (low, high) = odds
                .count(category, tally.rounds())
                .usual_range(table.simulation.alpha)
                .into_inner();
            let [observed, low, high] = [tally.pooled(category), low, high]
                .map(|count| count as f64 / tally.hands() as f64);
            TracePoint { hands: tally.hands(), observed, low, high }
        };
        let points = history.iter().map(point).collect();
        Trace { label: category.to_string(), exact: odds.probability(category), points }
    };
    let traces = Category::ALL.map(trace);

    let (names, values): (Vec<_>, Vec<_>) = data::context(table).into_iter().unzip();
    let mut records = Records::new(FIGURES.into_iter().chain(names));
    for (step, tally) in history.iter().enumerate() {
        for (category, trace) in Category::ALL.into_iter().zip(&traces) {
            let TracePoint { hands, observed, low, high } = trace.points[step];
            let counts = [hands.into(), trace.label.clone().into(), tally.pooled(category).into()];
            let chances = [observed, trace.exact, low, high].map(Into::into);
            records.row(counts.into_iter().chain(chances).chain(values.iter().cloned()));
        }
    }
    if in_words {
        report.table(summary(&traces));
    }
    let level = plain_percent(1.0 - table.simulation.alpha.get());
    report.view(View::new(CONVERGENCE).with_records(records).with_plot(Plot {
        title: "The observed odds as the hands grow".to_owned(),
        subtitle: format!(
            "{} At each point {level} of fair runs lie in the band, so a few points outside it are normal.",
            words::caption(table)
        ),
        chart: Chart::Convergence(traces.into()),
    }));
}

/// The commoner hands, at about every power of ten.
fn summary(traces: &[Trace]) -> Table {
    let common = &traces[traces.len() / 2..];
    let labels = common.iter().map(|trace| trace.label.as_str());
    let mut table = Table::new(["Hands"].into_iter().chain(labels).map(Column::right))
        .with_caption("Difference from the exact odds as the hands grew");
    for (step, point) in traces[0].points.iter().enumerate().rev().step_by(10).rev() {
        let gaps = common
            .iter()
            .map(|trace| tables::signed_percent(trace.points[step].observed / trace.exact - 1.0));
        table.row([grouped(point.hands)].into_iter().chain(gaps));
    }
    table
}
