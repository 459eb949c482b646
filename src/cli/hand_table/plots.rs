//! The table as pictures.

use super::{HandTable, Row, words};
use crate::poker::Category;
use crate::report::Plot;
use crate::report::plot::{Axis, Chart, Estimate, HeatMap};
use crate::stats::normal_quantile;
use crate::text::phrase::{plain_percent, verdict};

pub(super) fn categories(table: &HandTable) -> Plot {
    let estimate = |row: &Row| Estimate {
        label: row.category.to_string(),
        exact: row.estimate.probability(),
        observed: row.estimate.frequency().unwrap_or(0.0),
        low: *row.interval.start(),
        high: *row.interval.end(),
    };
    let level = plain_percent(1.0 - table.simulation.alpha.get());
    Plot {
        title: format!("Observed against exact odds: {}", verdict(table.is_biased())),
        subtitle: format!("{} Each bar is a {level} interval.", words::caption(table)),
        chart: Chart::Comparison(table.pooled.iter().map(estimate).collect()),
    }
}

pub(super) fn seats(table: &HandTable) -> Plot {
    // The z-score that has the same p-value, which unlike the plain one is fair to rare hands.
    let score = |row: &Row| {
        normal_quantile(row.p_value.max(1e-300) / 2.0).copysign(row.excess().unwrap_or(0.0))
    };
    let by_category =
        |category| table.seats().iter().filter(move |row| row.category == category).map(score);
    Plot {
        title: "Each seat against the exact odds".to_owned(),
        subtitle: format!("{} Luck alone seldom passes 3 either way.", words::caption(table)),
        chart: Chart::HeatMap(HeatMap {
            rows: Axis {
                title: "Hand".to_owned(),
                labels: Category::ALL.map(|hand| hand.to_string()).into(),
            },
            columns: Axis::numbered("Seat", table.tally().seating().players()),
            values: Category::ALL.into_iter().flat_map(by_category).collect(),
            fair: 0.0,
            least_reach: 6.0,
            legend: "Standard deviations from expected".to_owned(),
        }),
    }
}
