//! The bias report's JSON, CSV and heat map.

use serde_json::{Value, json};

use super::study::{Group, SLIGHT, Study, letters};
use super::{FIRST_CARDS, PERMUTATIONS, POSITION};
use crate::report::plot::{Axis, Chart, HeatMap};
use crate::report::{Document, Plot, Records, Report, View};
use crate::shuffle::bias::Orders;

pub(super) fn document(study: &Study) -> Document {
    let worst = study.worst();
    let mut body = json!({
        "shuffle": study.shuffle.to_string(),
        "cards": study.cards(),
        "worst": {"from": worst.from, "to": worst.to, "excess": worst.excess},
    });
    if let Some(distance) = &study.total_variation {
        body["total_variation"] = distance.to_f64().into();
    }
    if let Some(order) = study.deck_order() {
        body["deck_order"] = order.into();
        body["first_cards"] = first_cards(study).to_json();
    }
    if let Some(orders) = &study.orders {
        let entries = orders.iter().map(|(order, chance)| {
            let (order, fraction) = (letters(order), chance.to_string());
            json!({"order": order, "probability": chance.to_f64(), "fraction": fraction})
        });
        body["permutations"] = entries.collect();
    }
    let places = || 0..study.cards();
    let row = |from| places().map(|to| study.matrix.probability(from, to)).collect::<Value>();
    body["position"] = places().map(row).collect();
    Document::new("bias", body)
}

pub(super) fn add_views(study: &Study, report: &mut Report) {
    report.view(View::new(POSITION).with_records(position(study)).with_plot(heat_map(study)));
    if let Some(orders) = &study.orders {
        report.view(View::new(PERMUTATIONS).with_records(permutations(orders)));
    }
    if study.deck.is_some() {
        report.view(View::new(FIRST_CARDS).with_records(first_cards(study)));
    }
}

fn position(study: &Study) -> Records {
    let mut records = Records::new(["from", "to", "probability", "excess"]);
    for cell in study.cells() {
        let probability = study.matrix.probability(cell.from, cell.to);
        records.row([cell.from.into(), cell.to.into(), probability.into(), cell.excess.into()]);
    }
    records
}

/// A fraction takes two columns, because a spreadsheet reads 4/27 as a day in April.
fn permutations(orders: &Orders) -> Records {
    let mut records = Records::new(["order", "probability", "numerator", "denominator"]);
    for (order, chance) in orders.iter() {
        let [above, below] = chance.lowest_terms();
        records.row([letters(order).into(), chance.to_f64().into(), above.into(), below.into()]);
    }
    records
}

fn first_cards(study: &Study) -> Records {
    let mut records = Records::new(["cards", "tens", "tens_fair", "aces", "aces_fair"]);
    let shares = study.shares(Group::TENS).into_iter().zip(study.shares(Group::ACES));
    for (cards, (tens, aces)) in (1u64..).zip(shares) {
        let figures = [tens, Group::TENS.fair_share(), aces, Group::ACES.fair_share()];
        records.row([cards.into()].into_iter().chain(figures.map(Into::into)));
    }
    records
}

fn heat_map(study: &Study) -> Plot {
    let exact =
        "Exact chances: red is too often and blue too rarely. Place 1 is the top of the deck.";
    let (fair, legend, remark) = match study.worst().excess.abs() {
        0.0 => (1.0, "Chance as a multiple of fair", " Every chance is fair."),
        ..SLIGHT => {
            (0.0, "Chance as a multiple of fair, less 1", " The bias is tiny, and much magnified.")
        }
        _ => (1.0, "Chance as a multiple of fair", ""),
    };
    Plot {
        title: format!("Where the {} shuffle puts each of {} cards", study.shuffle, study.cards()),
        subtitle: format!("{exact}{remark}"),
        chart: Chart::HeatMap(HeatMap {
            rows: Axis::numbered("Place before the shuffle", study.cards()),
            columns: Axis::numbered("Place after the shuffle", study.cards()),
            values: study.cells().map(|cell| fair + cell.excess).collect(),
            fair,
            least_reach: 0.0,
            legend: legend.into(),
        }),
    }
}
