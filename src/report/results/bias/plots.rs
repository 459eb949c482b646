//! An exact bias as pictures.

use super::SLIGHT;
use crate::bias::{Distance, ExactBias, Permutation};
use crate::report::Plot;
use crate::report::plot::{Axis, Bar, BarChart, Chart, HeatMap, Line, LineChart};
use crate::text::phrase::grouped;

pub(super) fn heat_map(bias: &ExactBias) -> Plot {
    let exact =
        "Exact chances: red is too often and blue too rarely. Place 1 is the top of the deck.";
    let (fair, legend, remark) = match bias.worst.excess.abs() {
        0.0 => (1.0, "Chance as a multiple of fair", " Every chance is fair."),
        ..SLIGHT => {
            (0.0, "Chance as a multiple of fair, less 1", " The bias is tiny, and much magnified.")
        }
        _ => (1.0, "Chance as a multiple of fair", ""),
    };
    Plot {
        title: format!("Where the {} shuffle puts each of {} cards", bias.shuffle, bias.cards),
        subtitle: format!("{exact}{remark}"),
        chart: Chart::HeatMap(HeatMap {
            rows: Axis::numbered("Place before the shuffle", bias.cards),
            columns: Axis::numbered("Place after the shuffle", bias.cards),
            values: bias.moves().map(|each| fair + each.excess).collect(),
            fair,
            least_reach: 0.0,
            legend: legend.into(),
        }),
    }
}

pub(super) fn orders(bias: &ExactBias, permutations: &[Permutation]) -> Plot {
    let count = grouped(permutations.len() as u64);
    let bar = |each: &Permutation| Bar {
        label: each.order.clone(),
        value: 100.0 * each.probability,
        note: each.fraction.clone(),
    };
    Plot {
        title: format!(
            "How often the {} shuffle gives each order of {} cards",
            bias.shuffle, bias.cards
        ),
        subtitle: format!(
            "Exact chances of all {count} orders. A fair shuffle makes the bars equal."
        ),
        chart: Chart::Bars(BarChart {
            label_title: "Order after the shuffle, top card first (it starts as ABC…)".into(),
            value_title: "Chance (%)".into(),
            bars: permutations.iter().map(bar).collect(),
            reference: Some((100.0 / permutations.len() as f64, format!("fair, 1/{count}"))),
        }),
    }
}

pub(super) fn distances(bias: &ExactBias) -> Plot {
    let point = |each: Distance| (each.riffles.into(), each.total_variation);
    let points = bias.distances().into_iter().map(point).collect();
    Plot {
        title: format!("How far {} cards are from fair after each riffle", bias.cards),
        subtitle:
            "The exact total variation distance: the most by which riffling changes the chance \
                   of any event. At 1 the deck is far from shuffled, and at 0 it is fair."
                .into(),
        chart: Chart::Lines(LineChart {
            x_title: "Riffles".into(),
            y_title: "Distance from fair".into(),
            lines: vec![Line { label: String::new(), points }],
            band: Vec::new(),
        }),
    }
}
