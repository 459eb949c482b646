//! Outs, and the equity after each next card.

use super::digits::{Digits, caution};
use super::{OUTS, Shared, name, setting_with};
use crate::cards::{Card, Rank, Suit, spaced};
use crate::equity::{Equity, NextCard, PlayerEquity};
use crate::report::plot::{Bar, BarChart, Chart};
use crate::report::{Plot, Records, Report, Table, View};
use crate::text::phrase::counted;

pub(super) fn add<'a>(report: &mut Report<'a>, equity: &'a Equity, rows: &'a [NextCard]) {
    let street = if equity.board.len() == 3 { "turn" } else { "river" };
    let errors = || rows.iter().map(|row| row.std_error);
    let digits = Digits::for_errors(errors()).at_most(1);
    let cards_of = move |player: &PlayerEquity| {
        Vec::from_iter(rows.iter().filter(|row| row.player == player.player))
    };
    let outs =
        Vec::from_iter(equity.players.iter().filter_map(|player| outs(player, &cards_of(player))));
    if rows.iter().any(|row| row.is_out.is_none()) {
        report.paragraph(
            "Outs are named only when every hand is known. The tables show which cards help.",
        );
    } else if outs.is_empty() {
        report.paragraph(format_args!(
            "Nobody has an out: no {street} lets a player catch up or pull ahead."
        ));
    }
    for sentence in outs {
        report.paragraph(sentence);
    }
    for player in &equity.players {
        let caption = format!("{}: equity in % after each {street}", name(player));
        report.table(table(&cards_of(player), digits).with_caption(caption));
    }
    let caution = caution(errors(), "card");
    if let Some(caution) = &caution {
        report.paragraph(caution);
    }
    let plot = move || {
        let first = &equity.players[0];
        let mut cards = cards_of(first);
        cards.sort_by(|first, second| second.equity.total_cmp(&first.equity));
        let bar = |row: &&NextCard| Bar {
            label: format!("{} {}", row.card.rank().letter(), row.card.suit().letter()),
            value: 100.0 * row.equity,
            note: String::new(),
        };
        Plot {
            title: format!("{}: equity after each {street}", name(first)),
            subtitle: setting_with(equity, caution.clone()),
            chart: Chart::Bars(BarChart {
                label_title: format!("The {street}, best first"),
                value_title: "Equity (%)".into(),
                bars: cards.iter().map(bar).collect(),
                reference: Some((100.0 * first.equity, "now".into())),
            }),
        }
    };
    let records = move || Records::of(rows).ending_with(&Shared::from(equity));
    report.view(View::new(OUTS).with_records(records).with_plot(plot));
}

/// A row for each suit and a column for each rank that can come.
fn table(cards: &[&NextCard], digits: Digits) -> Table {
    let can_come = |rank: &Rank| cards.iter().any(|row| row.card.rank() == *rank);
    let ranks = Vec::from_iter(Rank::ALL.into_iter().rev().filter(can_come));
    let mut table = Table::of_figures("", ranks.iter().map(|rank| rank.letter()));
    for suit in Suit::ALL.into_iter().rev() {
        let cell = |&rank: &Rank| {
            let row = cards.iter().find(|row| row.card == Card::new(rank, suit));
            row.map_or_else(|| "-".into(), |row| digits.points(row.equity))
        };
        table.row([suit.letter().to_string()].into_iter().chain(ranks.iter().map(cell)));
    }
    table
}

/// `None` for a player with no outs.
fn outs(player: &PlayerEquity, cards: &[&NextCard]) -> Option<String> {
    let outs =
        Vec::from_iter(cards.iter().filter(|row| row.is_out == Some(true)).map(|row| row.card));
    let count = counted(outs.len() as u64, "out");
    (!outs.is_empty()).then(|| format!("{} has {count}: {}.", name(player), spaced(&outs)))
}
