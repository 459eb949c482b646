//! The exact odds, and what luck makes of them in so many hands.

use crate::odds::{CategoryOdds, Luck, OddsTable, Sample};
use crate::report::figures::{decimal, one_in, plain_percent, three_digits};
use crate::report::plot::{Chance, Chart};
use crate::report::{Plot, Records, Report, Table, Tone, View};
use crate::text::phrase::{counted, grouped};

pub(crate) const CATEGORIES: &str = "categories";

impl<'a> From<&'a OddsTable> for Report<'a> {
    fn from(odds: &'a OddsTable) -> Self {
        let title = format!("Exact odds in {}", odds.game);
        let all =
            format!("all {} hands of {} cards", grouped(odds.combinations), odds.game.hand_size());
        let mut report = Report::new(format_args!("{title}, over {all}"), "odds", odds);
        report.table(odds_table(&odds.categories));
        if odds.enumerated {
            let recounted = format_args!("The counts agree. The evaluator recounted {all}.");
            report.verdict(Tone::Good, recounted);
        }
        if let Some(Sample { hands, players, alpha }) = odds.sample {
            let (hands, players) = (counted(hands, "hand"), counted(players as u64, "player"));
            let caption = format_args!("In {hands} dealt to {players}");
            report.table(luck_table(&odds.categories).with_caption(caption)).paragraph(
                format_args!(
                    "A fair deal keeps a count in its usual range at least {} of the time.",
                    plain_percent(1.0 - alpha.get())
                ),
            );
        }
        let plot = move || Plot {
            title: title.clone(),
            subtitle: format!("Over {all}."),
            chart: Chart::Odds(odds.categories.iter().map(chance).collect()),
        };
        let records = || Records::of(&odds.categories);
        report.view(View::new(CATEGORIES).with_records(records).with_plot(plot));
        report
    }
}

fn chance(row: &CategoryOdds) -> Chance {
    let probability = row.exact_probability;
    Chance { label: row.category.to_string(), probability, note: one_in(probability) }
}

fn odds_table(rows: &[CategoryOdds]) -> Table {
    let mut table = Table::of_figures("Hand", ["Combinations", "Probability", "Odds"]);
    for &CategoryOdds { category, count, exact_probability: chance, .. } in rows {
        let percent = decimal(100.0 * chance, 6) + "%";
        table.row([category.to_string(), grouped(count), percent, one_in(chance)]);
    }
    table
}

fn luck_table(rows: &[CategoryOdds]) -> Table {
    let mut table = Table::of_figures("Hand", ["Expected", "Usual range", "At least once"]);
    for (category, luck) in rows.iter().filter_map(|row| Some((row.category, row.luck?))) {
        let Luck { expected, usual_low: low, usual_high: high, at_least_once, .. } = luck;
        let once = match at_least_once > 0.999 {
            true => "over 99.9".to_owned(),
            false => three_digits(100.0 * at_least_once),
        };
        let usual = match low == high {
            true => grouped(low),
            false => format!("{} to {}", grouped(low), grouped(high)),
        };
        table.row([category.to_string(), three_digits(expected), usual, once + "%"]);
    }
    table
}
