//! The bias report as people read it.

use super::study::{Cell, Group, SLIGHT, Study, letters};
use crate::report::{Column, Report, Table, Tone};
use crate::shuffle::bias::{Fraction, Orders};
use crate::text::phrase::grouped;

/// A longer list shows this many rows from each end.
const EXTREMES: usize = 4;
/// A bias that no player could notice: showing it would take trillions of decks.
const NEGLIGIBLE: f64 = 1e-6;

pub(super) fn describe(study: &Study, every_order: bool, report: &mut Report) {
    if let Some(order) = study.deck_order() {
        report.setting("Starting order", order);
    }
    report.setting("Generator", "a perfect one");
    let fair = study.total_variation.as_ref().is_some_and(Fraction::is_zero);
    if let Some(orders) = &study.orders {
        report.table(places(study, orders)).table(self::orders(orders, every_order));
    } else if !fair {
        report.table(extreme_cells(study));
    }
    if study.deck.is_some() {
        report.table(first_cards(study));
    }
    if fair {
        report.verdict(
            Tone::Good,
            "Fair. Every order of the deck is exactly as likely as any other.",
        );
    } else {
        verdict(study, report);
    }
}

fn verdict(study: &Study, report: &mut Report) {
    let Cell { from, to, excess } = study.worst();
    let distance = study.total_variation.as_ref().map(Fraction::to_f64);
    let (card, place) = (format!("the card that starts in place {}", from + 1), to + 1);
    let worst = match excess {
        -1.0 => format!("{card} never, or all but never, ends in place {place}"),
        ..0.0 => format!("{card} ends in place {place} too rarely, by {}", percent(-excess)),
        _ => format!("{card} ends in place {place} too often, by {}", percent(excess)),
    };
    if excess.abs().max(distance.unwrap_or(0.0)) < NEGLIGIBLE {
        report.verdict(
            Tone::Neutral,
            format!("Biased, but too slightly to matter. At worst, {worst}."),
        );
    } else {
        report.verdict(Tone::Bad, format!("Biased. At worst, {worst}."));
    }
    match distance {
        Some(distance) => report.paragraph(format_args!(
            "Total variation distance from fair: {}. That is the most by which this shuffle changes \
             the chance of any event, on a scale from 0 to 1.",
            sized(distance, 6)
        )),
        None => report
            .paragraph(
                "These figures follow one card at a time. The chances of whole orders, and so the \
                 total variation distance, can be worked out for a small deck:",
            )
            .command(format_args!("pokerodds bias --shuffle {} --cards 4", study.shuffle)),
    };
}

fn places(study: &Study, orders: &Orders) -> Table {
    let places = || 0..study.cards();
    let chances: Vec<Fraction> =
        study.cells().map(|cell| orders.place(cell.from, cell.to)).collect();
    let forms: [fn(&Fraction) -> String; 3] = [
        |chance| format!("{chance} = {:.1}%", 100.0 * chance.to_f64()),
        Fraction::to_string,
        |chance| format!("{:.4}%", 100.0 * chance.to_f64()),
    ];
    // The fullest form that fits the width of a terminal.
    let fits =
        |cells: &Vec<String>| cells.iter().all(|cell| (cell.len() + 2) * study.cards() <= 96);
    let cells = forms.iter().map(|form| chances.iter().map(form).collect()).find(fits);

    let headings = places().map(|place| Column::right(format_args!("Place {}", place + 1)));
    let mut table = Table::new([Column::left("Card")].into_iter().chain(headings)).with_caption(
        format_args!("Where each card ends; A starts on top, and fair is 1/{}", study.cards()),
    );
    for (card, row) in (0..).zip(cells.unwrap_or_default().chunks(study.cards())) {
        table.row([&letters(&[card])].into_iter().chain(row));
    }
    table
}

fn orders(orders: &Orders, every_order: bool) -> Table {
    let mut rows: Vec<_> =
        orders.iter().map(|(order, chance)| (order, chance.to_f64(), chance)).collect();
    let count = rows.len();
    let mut caption = format!("The chance of each order; fair is 1/{count}");
    if count > 24 && !every_order {
        rows.sort_by(|one, other| other.1.total_cmp(&one.1));
        rows.drain(EXTREMES..count - EXTREMES);
        let count = grouped(count as u64);
        caption =
            format!("The likeliest and rarest of {count} orders (--view permutations lists all)");
    }
    let fractions: Vec<String> = rows.iter().map(|row| row.2.to_string()).collect();
    let shown = if fractions.iter().all(|fraction| fraction.len() <= 60) { 4 } else { 3 };
    let figures = ["Chance", "Times fair", "Exactly"].map(Column::right);
    let columns = [Column::left("Order")].into_iter().chain(figures).take(shown);
    let mut table = Table::new(columns).with_caption(caption);
    for ((order, chance, _), fraction) in rows.into_iter().zip(fractions) {
        let times_fair = format!("{:.4}", chance * count as f64);
        table.row([letters(order), percent(chance), times_fair, fraction].into_iter().take(shown));
    }
    table
}

fn extreme_cells(study: &Study) -> Table {
    let mut cells: Vec<Cell> = study.cells().collect();
    cells.sort_by(|one, other| other.excess.total_cmp(&one.excess));
    cells.drain(EXTREMES..cells.len() - EXTREMES);
    let headings = ["Starts in place", "Ends in place", "Chance", "Against fair"];
    let mut table = Table::new(headings.map(Column::right)).with_caption(format_args!(
        "The likeliest and rarest moves; place 1 is the top, and fair is {}",
        percent(1.0 / study.cards() as f64)
    ));
    for Cell { from, to, excess } in cells {
        let card = study.card(from).map_or_else(String::new, |card| format!(" ({card})"));
        let chance = format!("{:.4}%", 100.0 * study.matrix.probability(from, to));
        table.row([format!("{}{card}", from + 1), (to + 1).to_string(), chance, signed(excess)]);
    }
    table
}

fn first_cards(study: &Study) -> Table {
    let headings = ["Tens to kings", "Against fair", "Aces", "Against fair"].map(Column::right);
    let mut table = Table::new([Column::left("Among")].into_iter().chain(headings))
        .with_caption("Ten-valued cards and aces among the first cards dealt");
    let groups = [Group::TENS, Group::ACES].map(|group| (study.shares(group), group.fair_share()));
    for cards in [1, 4, 10, 26, study.cards()] {
        let figures = groups.iter().flat_map(|(shares, fair)| {
            let share = shares[cards - 1];
            let excess = ((share / fair - 1.0) * 1e4).round() / 100.0 + 0.0;
            [format!("{:.4}%", 100.0 * share), format!("{excess:+.2}%")]
        });
        let among = match cards {
            1 => "the first card".to_owned(),
            _ if cards == study.cards() => format!("all {cards} (fair)"),
            _ => format!("the first {cards}"),
        };
        table.row([among].into_iter().chain(figures));
    }
    table
}

/// To so many decimals, unless they would hide it.
fn sized(size: f64, decimals: usize) -> String {
    if size == 0.0 || size >= SLIGHT / 10.0 {
        format!("{size:.decimals$}")
    } else {
        format!("{size:.2e}")
    }
}

fn percent(size: f64) -> String {
    sized(100.0 * size, if size < 10.0 * SLIGHT { 4 } else { 2 }) + "%"
}

fn signed(excess: f64) -> String {
    format!("{}{}", if excess < 0.0 { '-' } else { '+' }, percent(excess.abs()))
}
