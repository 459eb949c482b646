//! The report on a table of counts from elsewhere.

use super::hand_table::{add_tables, add_verdict, categories_view};
use crate::fit::Fit;
use crate::report::{Records, Report};
use crate::text::phrase::counted;

impl<'a> From<&'a Fit> for Report<'a> {
    fn from(fit: &'a Fit) -> Self {
        let table = fit.categories.table();
        let title = match (fit.starting_hands, fit.players) {
            (true, _) => counted(fit.hands, "starting hand"),
            (false, 1) => format!("{} of {}", counted(fit.hands, "hand"), fit.game),
            (false, players) => {
                format!("{} of {} with {players} players", counted(fit.hands, "hand"), fit.game)
            }
        };
        let mut report = Report::new(format_args!("A table of {title}"), "fit", fit);
        if !fit.read_as.is_empty() {
            report.setting("Read as", &fit.read_as);
        }
        add_tables(table, fit.alpha, &mut report);
        let records = || Records::of(fit.categories.judged());
        report.view(
            categories_view(table, fit.alpha, format!("A table of {title}.")).with_records(records),
        );

        // The two commonest rows, short of one that holds most hands.
        let mut examples = Vec::from_iter(
            table
                .rows
                .iter()
                .filter(|row| row.detectable_difference.is_some() && row.exact_probability < 0.5),
        );
        examples.sort_by(|one, other| other.exact_probability.total_cmp(&one.exact_probability));
        examples.truncate(2);
        add_verdict(table, fit.alpha, &examples, false, &mut report);
        for warning in &fit.warnings {
            report.warning(warning);
        }
        report
    }
}
