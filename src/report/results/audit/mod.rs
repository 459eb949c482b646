//! The report on an audit.

mod words;

use serde::Serialize;

use crate::audit::{Basis, Cause, Summary};
use crate::report::plot::{Axis, Chart, HeatMap};
use crate::report::{Plot, Records, Report, View};
use crate::stats::{Alpha, Conclusion};
use crate::text::phrase::counted;

pub(crate) const TESTS: &str = "tests";
pub(crate) const POSITION: &str = "position";
pub(crate) const PREVIOUS: &str = "previous";

/// The heat map's colours span at least this many standard errors, which keeps mere noise pale.
const PALE_NOISE: f64 = 6.0;

impl<'a> From<&'a Summary> for Report<'a> {
    fn from(summary: &'a Summary) -> Self {
        let mark = if summary.complete { "" } else { " (incomplete)" };
        let title = format!("Shuffle audit of {}{mark}", counted(summary.decks, "deck"));
        let mut report = Report::new(title, "audit", summary);
        words::describe(summary, &mut report);
        report.view(View::new(TESTS).with_records(|| test_records(summary)));
        for (name, basis) in [(POSITION, Basis::Fresh), (PREVIOUS, Basis::Carried)] {
            let view = View::new(name).with_records(move || place_records(summary, basis));
            report.view(view.with_plot(move || heat_map(summary, basis)));
        }
        report
    }
}

fn test_records(summary: &Summary) -> Records {
    #[derive(Serialize)]
    struct Overall {
        decks: u64,
        alpha: Alpha,
        verdict: Conclusion,
        overall_p_value: f64,
        likely_cause: Option<Cause>,
    }
    let &Summary { decks, alpha, verdict, p_value: overall_p_value, likely_cause, .. } = summary;
    let overall = Overall { decks, alpha, verdict, overall_p_value, likely_cause };
    Records::of(&summary.tests).ending_with(&overall)
}

fn place_records(summary: &Summary, basis: Basis) -> Records {
    #[derive(Serialize)]
    struct PlaceCount<'a> {
        #[serde(skip_serializing_if = "Option::is_none")]
        card: Option<&'a String>,
        #[serde(skip_serializing_if = "Option::is_none")]
        previous_place: Option<&'a String>,
        place: usize,
        observed: u64,
        expected: f64,
    }
    let table = &summary.details.place_table(basis);
    Records::of(table.labels.iter().zip(&table.observed).flat_map(|(label, counts)| {
        counts.iter().zip(1..).map(move |(&observed, place)| PlaceCount {
            card: (basis == Basis::Fresh).then_some(label),
            previous_place: (basis == Basis::Carried).then_some(label),
            place,
            observed,
            expected: table.expected,
        })
    }))
}

fn heat_map(summary: &Summary, basis: Basis) -> Plot {
    let table = summary.details.place_table(basis);
    let (title, row_title) = match basis {
        Basis::Fresh => ("Where each card lands", format!("Card, in {}", table.order)),
        Basis::Carried => {
            ("Where the cards of the previous deck land", "Place in the previous deck".into())
        }
    };
    let (fair, expected) = (1.0 / summary.cards as f64, table.expected);
    let ratio = |&observed: &u64| if expected > 0.0 { observed as f64 / expected } else { 1.0 };
    let map = HeatMap {
        columns: Axis::numbered("Place after the shuffle (1 is the top)", table.observed[0].len()),
        values: table.observed.iter().flatten().map(ratio).collect(),
        rows: Axis { title: row_title, labels: table.labels },
        fair: 1.0,
        least_reach: PALE_NOISE * ((1.0 - fair) / expected.max(fair)).sqrt(),
        legend: "Times as often as fair".into(),
    };
    let subtitle = format!(
        "{}: {}. Red is too often and blue too seldom. Pale speckle with no shape is chance.",
        counted(summary.decks, "deck"),
        summary.verdict,
    );
    Plot { title: title.into(), subtitle, chart: Chart::HeatMap(map) }
}
