//! The tables for people. Counts and odds stand apart, so that 10^15 hands still fit 100 columns.

use super::{HandTable, Row};
use crate::report::{Column, Table};
use crate::text::phrase::{decimal, grouped, one_in, p_value, plain_percent, three_digits};

pub(super) fn counts(table: &HandTable) -> Table {
    let mut counts =
        Table::new([Column::left("Hand")].into_iter().chain(COUNTS.map(Column::right)));
    for row in &table.pooled {
        counts.row([row.category.to_string()].into_iter().chain(count_cells(row)));
        counts.highlight_if(table.is_biased() && table.rejects(row.p_value));
    }
    counts
}

pub(super) fn odds(table: &HandTable) -> Table {
    let interval = format!("{} interval", plain_percent(1.0 - table.simulation.alpha.get()));
    let figures = ["Observed odds", "Exact odds", "Observed", "Exact", &interval];
    let mut odds = Table::new([Column::left("Hand")].into_iter().chain(figures.map(Column::right)));
    let decimals = if table.tally().hands() < 100_000_000_000 { 6 } else { 7 };
    let percent = |chance: f64| decimal(100.0 * chance, decimals);
    for Row { category, estimate, interval, .. } in &table.pooled {
        let frequency = estimate.frequency().unwrap_or(0.0);
        odds.row([
            category.to_string(),
            one_in(frequency),
            one_in(estimate.probability()),
            percent(frequency) + "%",
            percent(estimate.probability()) + "%",
            format!(
                "{} to {:>width$}%",
                percent(*interval.start()),
                percent(*interval.end()),
                width = decimals + 3
            ),
        ]);
    }
    odds
}

pub(super) fn seats(table: &HandTable) -> Table {
    let labels = [Column::right("Seat"), Column::left("Hand")];
    let mut seats = Table::new(labels.into_iter().chain(COUNTS.map(Column::right)));
    let uneven = table.rejects(table.comparison.worst_seat().1);
    for row in table.seats() {
        let labels =
            row.seat.map(|seat| seat.to_string()).into_iter().chain([row.category.to_string()]);
        seats.row(labels.chain(count_cells(row)));
        seats.highlight_if(uneven && table.rejects(row.p_value));
    }
    seats
}

const COUNTS: [&str; 4] = ["Observed", "Expected", "Difference", "p-value"];

fn count_cells(row: &Row) -> [String; 4] {
    [
        grouped(row.estimate.observed()),
        three_digits(row.estimate.expected()),
        row.excess().map(signed_percent).unwrap_or_default(),
        p_value(row.p_value),
    ]
}

pub(super) fn signed_percent(excess: f64) -> String {
    format!("{}{}%", if excess < 0.0 { '-' } else { '+' }, three_digits(100.0 * excess.abs()))
}
