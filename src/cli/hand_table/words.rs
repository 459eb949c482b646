//! What the report says around its tables.

use super::{HandTable, Row};
use crate::cards::NamedOrder;
use crate::engine::{DeckMode, Outcome, Shard};
use crate::poker::Category;
use crate::report::{Report, Tone};

use crate::stats::detectable_shift;
use crate::text::phrase::{
    counted, figure, grouped, listed, p_value, plain_percent, roughly, too_often,
};

pub(super) fn title(table: &HandTable) -> String {
    let (tally, seating) = (table.tally(), table.tally().seating());
    format!(
        "{}: {} of {} with {}{}",
        counted(tally.hands(), "hand"),
        counted(tally.rounds(), "round"),
        seating.game(),
        counted(seating.players() as u64, "player"),
        if table.simulation.outcome.is_complete() { "" } else { " (incomplete)" },
    )
}

pub(super) fn settings(table: &HandTable, report: &mut Report) {
    let experiment = &table.simulation.outcome.experiment;

    report
        .setting("Shuffle", experiment.shuffle())
        .setting("Generator", experiment.generator())
        .setting("Deck", experiment.deck_mode())
        .setting("Order", experiment.deck_order().spelled())
        .setting("Seed", experiment.seed());
}

/// The same settings in a sentence, for a plot.
pub(super) fn caption(table: &HandTable) -> String {
    let experiment = &table.simulation.outcome.experiment;
    let order = NamedOrder::of(experiment.deck_order())
        .map_or_else(|| "custom".to_owned(), |name| name.to_string());
    let (shuffle, generator, deck) =
        (experiment.shuffle(), experiment.generator(), experiment.deck_mode());
    format!(
        "{}; {shuffle} with {generator}, {deck} {order} deck, seed {}.",
        title(table),
        experiment.seed()
    )
}

pub(super) fn seats(table: &HandTable) -> String {
    let (seat, chance) = table.comparison.worst_seat();
    if !table.rejects(chance) {
        return format!(
            "No seat stands out: each one's hands fit the exact odds (p-value {}).",
            p_value(chance)
        );
    }
    let rows = table.seats().iter().filter(|row| row.seat == Some(seat));
    format!(
        "The seats are not all dealt fairly (p-value {}). Seat {seat} stands out, where {}.",
        p_value(chance),
        strongest(rows)
    )
}

/// The verdict, the doubts about it, and how to run it again.
pub(super) fn conclude(table: &HandTable, report: &mut Report) {
    let (simulation, shown) = (table.simulation, p_value(table.p_value));
    let alpha = plain_percent(simulation.alpha.get());
    if table.tally().hands() == 0 {
        report.verdict(Tone::Neutral, "No verdict. No hands have been dealt.");
    } else if table.is_biased() {
        report.verdict(Tone::Bad, format_args!(
            "Biased. The counts stray further from the exact odds than luck explains (p-value {shown}): {}. \
             A fair shuffle gets this verdict in at most {alpha} of runs.",
            strongest(table.pooled.iter()),
        ));
    } else {
        let experiment = &simulation.outcome.experiment;
        let fair =
            experiment.shuffle().known_flaw().or(experiment.generator().known_flaw()).is_none();
        report.verdict(if fair { Tone::Good } else { Tone::Neutral }, format_args!(
            "No bias found. The counts are as close to the exact odds as luck allows (p-value {shown}). {}",
            sensitivity(table),
        ));
    }
    report.paragraph(format_args!(
        "A p-value is the chance that luck alone strays at least this far; the verdict weighs all ten \
         together. Each interval holds the shuffle's true odds in at least {} of runs.{}",
        plain_percent(1.0 - simulation.alpha.get()),
 if table.is_biased() { " A * marks the hands that stray most." } else { "" },
));
    for warning in warnings(&simulation.outcome) {
        report.warning(warning);
    }
    let seed = simulation.outcome.experiment.seed();
    report.paragraph(format_args!("{}Repeat it with --seed {seed}.", speed(table)));
}

/// Doubts about a result that its counts cannot show.
pub(super) fn warnings(outcome: &Outcome) -> Vec<String> {
    let experiment = &outcome.experiment;
    let shuffle = experiment.shuffle();
    let flaw = shuffle.known_flaw().map(|flaw| {
        format!("{shuffle} is known to be biased. {flaw} The bias command gives the exact figures.")
    });
    let carried = (flaw.is_some() && experiment.deck_mode() == DeckMode::Carried).then(|| {
        "a carried deck hides bias, since in time almost any shuffle gives the right odds. \
         pokerodds audit compares each deck with the one before."
            .to_owned()
    });
    let generator = experiment.generator().known_flaw().map(str::to_owned);
    [shortfall(outcome), flaw, generator, carried, experiment.period_warning(outcome.target)]
        .into_iter()
        .flatten()
        .collect()
}

fn shortfall(outcome: &Outcome) -> Option<String> {
    let part = match outcome.coverage.single() {
        _ if outcome.is_complete() => return None,
        Some((Shard::WHOLE, _)) => "The run has not finished.".to_owned(),
        Some((shard, reached)) if reached == outcome.target => {
            format!(
                "This is shard {shard}, which has finished; pokerodds merge joins it to the others."
            )
        }
        _ => format!(
            "Of {} shards, {}.",
            outcome.coverage.shards(),
            outcome.coverage.lack(outcome.target)
        ),
    };
    let [dealt, target] = [outcome.tally.hands(), outcome.target_hands()].map(grouped);
    Some(format!("incomplete, with {dealt} of {target} hands. {part}"))
}

/// "flush came up 4.1% too often", for the row that luck explains least.
fn strongest<'a>(rows: impl Iterator<Item = &'a Row>) -> String {
    // P-values under 10^−300 are all 0, and the larger z-score breaks the tie.
    let key = |row: &Row| {
        let gap = row.estimate.observed() as f64 - row.estimate.expected();
        (row.p_value, -gap * gap / row.estimate.count().variance())
    };
    let Some(row) = rows.reduce(|worst, row| if key(row) < key(worst) { row } else { worst })
    else {
        return String::new();
    };
    match row.estimate.observed() {
        0 => format!("{} never came up", row.category),
        seen => {
            format!("{} came up {}", row.category, too_often(seen as f64 / row.estimate.expected()))
        }
    }
}

/// The size of bias that this many hands would have shown.
fn sensitivity(table: &HandTable) -> String {
    let rows = table.pooled.iter().rev();
    let sizes = rows
        .filter(|row| matches!(row.category, Category::OnePair | Category::Flush))
        .filter_map(|row| {
            let shift =
                detectable_shift(row.estimate.count(), table.pooled.len(), table.simulation.alpha)?;
            Some(format!(
                "{} off by {}%",
                row.category,
                figure(100.0 * shift / row.estimate.expected())
            ))
        });
    match listed(sizes, "or").as_str() {
        "" => "So few hands could have shown only a gross bias.".to_owned(),
        sizes => format!(
            "That is not proof. This many hands would catch {sizes}, 9 times in 10; a smaller bias could pass."
        ),
    }
}

fn speed(table: &HandTable) -> String {
    let timing = &table.simulation.timing;
    let Some(rate) = table.simulation.hands_per_second() else { return String::new() };
    let kernel = timing.kernel.as_ref().map(|kernel| format!(", {kernel}")).unwrap_or_default();
    let on = timing.threads.map_or_else(
        || "the average shard's rate".to_owned(),
        |threads| counted(threads as u64, "thread") + &kernel,
    );
    format!("Dealt at {} hands a second ({on}). ", roughly(rate))
}
