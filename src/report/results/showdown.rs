//! Ranked hands, and which of them wins.

use crate::cards::spaced;
use crate::poker::{RankedHand, Showdown};
use crate::report::{Column, Records, Report, Table, Tone, View};
use crate::text::phrase::{counted, listed};

pub(crate) const KIND: &str = "eval";
pub(crate) const HANDS: &str = "hands";

impl<'a> From<&'a Showdown> for Report<'a> {
    fn from(showdown: &'a Showdown) -> Self {
        let Showdown { hands, winners } = showdown;
        let mut table = Table::new([
            Column::left("Hand"),
            Column::right("Strength"),
            Column::left("Best five"),
            Column::left("Makes"),
        ]);
        for (shown, number) in hands.iter().zip(1..) {
            let RankedHand { hand, strength, best_five, description, .. } = &shown.ranked;
            let number = if hands.len() > 1 { format!("{number}: ") } else { String::new() };
            let strength = strength.get().to_string();
            table.row([number + &spaced(hand), strength, spaced(best_five), description.clone()]);
        }

        let title = format!("{}, ranked from 1 to 7462", counted(hands.len() as u64, "hand"));
        let mut report = Report::new(title, KIND, showdown);
        report.table(table).view(View::new(HANDS).with_records(move || Records::of(hands)));
        if hands.len() > 1 {
            let who = match winners[..] {
                [winner] => format!("Hand {winner} wins"),
                _ => format!("Hands {} tie", listed(winners, "and")),
            };
            let best = &hands[winners[0] - 1].ranked.description;
            report.verdict(Tone::Good, format_args!("{who} with {best}."));
        }
        report
    }
}
