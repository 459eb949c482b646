//! The report's tables.

use crate::cards::spaced;
use crate::history::{BadBeat, ReadSummary, Summary};
use crate::report::figures::{decimal, plain_percent};
use crate::report::{Column, Table};
use crate::text::phrase::{grouped, p_value};

pub(super) fn frequencies(Summary { hole_cards: cards, alpha, .. }: &Summary) -> Table {
    let range = format!("{} range", plain_percent(1.0 - alpha.get()));
    let mut table = Table::of_figures("You were dealt", ["Times", "Expected", &range]);
    for (label, row) in [
        ("Pocket aces", cards.pocket_aces),
        ("Any pair", cards.pairs),
        ("Suited cards", cards.suited),
    ] {
        let usual = format!("{} to {}", grouped(row.usual_low), grouped(row.usual_high));
        table.row([label.into(), grouped(row.observed), decimal(row.expected, 1), usual]);
    }
    table
}

pub(super) fn beats(beats: &[BadBeat]) -> Table {
    let figures = ["Your\nequity", "Beats\nthis bad", "Expected"].map(Column::right);
    let [hands, ending] =
        [["You held", "Against"], ["Betting\nended", "Board"]].map(|two| two.map(Column::left));
    let mut table = Table::new(hands.into_iter().chain(figures).chain(ending));
    for BadBeat { all_in, observed_as_bad, expected_as_bad } in beats {
        table.row([
            spaced(&all_in.cards),
            Vec::from_iter(all_in.opponents.iter().map(|hand| spaced(hand))).join(", "),
            decimal(100.0 * all_in.equity, 1) + "%",
            grouped(*observed_as_bad),
            decimal(*expected_as_bad, 2),
            all_in.street.to_string(),
            spaced(&all_in.board),
        ]);
    }
    table.with_caption("Your worst beats")
}

pub(super) fn tests(summary: &Summary) -> Table {
    let mut table = Table::of_figures("Test", ["p-value", "Corrected"]);
    for row in &summary.tests {
        let own = row.p_value.map_or("too few".into(), p_value);
        table
            .row([
                row.test.to_string(),
                own,
                row.corrected_p_value.map(p_value).unwrap_or_default(),
            ])
            .highlight_if(
                row.corrected_p_value.is_some_and(|p_value| summary.alpha.rejects(p_value)),
            );
    }
    table.with_caption("The tests behind the verdict")
}

pub(super) fn skipped(read: &ReadSummary) -> Table {
    let mut table =
        Table::new([Column::left("Reason"), Column::right("Hands"), Column::left("For example")]);
    for row in &read.skipped {
        table.row([
            row.reason.to_string(),
            grouped(row.hands),
            format!("{}, line {}", row.file, row.line),
        ]);
    }
    table.with_caption("Hands that were skipped")
}
