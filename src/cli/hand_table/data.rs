//! The table for spreadsheets and scripts.

use serde_json::json;

use super::{HandTable, Row, words};
use crate::cli::stored::Settings;
use crate::report::{Document, Records, Value};
use crate::text::phrase;

const FIGURES: [&str; 9] = [
    "category",
    "observed",
    "expected",
    "observed_frequency",
    "exact_probability",
    "ci_low",
    "ci_high",
    "p_value",
    "hands",
];

/// The columns that end every row, so that the rows of several runs can be stacked.
pub(super) fn context(table: &HandTable) -> [(&'static str, Value<'static>); 9] {
    let outcome = &table.simulation.outcome;
    let Settings { game, players, shuffle, rng, deck, deck_order, seed } =
        Settings::of(&outcome.experiment);
    [
        ("complete", outcome.is_complete().into()),
        ("game", game.into()),
        ("players", players.into()),
        ("shuffle", shuffle.into()),
        ("rng", rng.into()),
        ("deck", deck.into()),
        ("deck_order", deck_order.into()),
        ("seed", seed.into()),
        ("alpha", table.simulation.alpha.get().into()),
    ]
}

/// Rows that are all pooled, or all of single seats.
pub(super) fn records(table: &HandTable, rows: &[Row]) -> Records {
    let (names, values): (Vec<_>, Vec<_>) = context(table).into_iter().unzip();
    let seat = rows[0].seat.map(|_| "seat");
    let mut records = Records::new(seat.into_iter().chain(FIGURES).chain(names));
    for Row { seat, category, estimate, interval, p_value } in rows {
        let figures = [
            category.to_string().into(),
            estimate.observed().into(),
            estimate.expected().into(),
            estimate.frequency().into(),
            estimate.probability().into(),
            (*interval.start()).into(),
            (*interval.end()).into(),
            (*p_value).into(),
            estimate.hands().into(),
        ];
        let seat = seat.map(|seat| seat.number().into());
        records.row(seat.into_iter().chain(figures).chain(values.iter().cloned()));
    }
    records
}

pub(super) fn document(table: &HandTable) -> Document {
    let outcome = &table.simulation.outcome;
    let fit = json!({
        "p_value": table.p_value,
        "verdict": (outcome.tally.hands() > 0).then(|| phrase::verdict(table.is_biased())),
        "seats_p_value": table.comparison.worst_seat().1,
    });
    table.simulation.document([
        ("fit", fit),
        ("warnings", json!(words::warnings(outcome))),
        ("categories", records(table, &table.pooled).to_json()),
        ("seats", records(table, table.seats()).to_json()),
    ])
}
