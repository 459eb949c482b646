//! The audit's report, for scripts, spreadsheets and eyes.

use serde_json::{Value, json};

use super::decks::Decks;
use super::{POSITION, PREVIOUS, Stop, Study, TESTS, words};
use crate::audit::log::Log;
use crate::audit::{Basis, CAVEAT, Cause, TestResult, Verdict, WINDOW, two_digits};
use crate::report::plot::{Axis, Chart, HeatMap};
use crate::report::{Document, Plot, Records, Report, View};
use crate::text::phrase::{self, counted};

/// The heat map's colours span at least this many standard errors, which keeps mere noise pale.
const PALE_NOISE: f64 = 6.0;

fn in_words(verdict: &Verdict) -> &'static str {
    phrase::verdict(verdict.is_biased())
}

pub(super) fn document(study: &Study) -> Document {
    let (verdict, sensitivity) = (&study.verdict, study.verdict.sensitivity());
    let run = |test: &TestResult| {
        let found = test.outcome.as_ref().ok()?;
        let alarm = verdict.is_alarming(found);
        Some(
            json!({"name": test.name(), "p_value": found.p_value, "alarm": alarm, "effect": found.effect}),
        )
    };
    let skipped = |test: &TestResult| {
        Some(json!({"name": test.name(), "reason": test.outcome.as_ref().err()?.to_string()}))
    };
    let body = json!({
        "decks": verdict.decks(),
        "cards": verdict.evidence.shape.cards,
        "cards_dealt": study.decks.dealt(),
        "complete": !matches!(study.stop, Stop::Interrupted(_)),
        "alpha": verdict.alpha.get(),
        "verdict": in_words(verdict),
        "p_value": verdict.p_value(),
        "likely_cause": verdict.likely_cause().map(|cause| cause.to_string()),
        "diagnosis": diagnosis(verdict),
        "strongest_effect": verdict.is_biased().then(|| &verdict.strongest().effect),
        "sensitivity": {
            "statement": format!("{sensitivity} {CAVEAT}"),
            "card_in_place_ratio": sensitivity.place_ratio,
            "seeds": sensitivity.seeds.map(two_digits),
            "repeat_window": WINDOW,
        },
        "tests": Vec::from_iter(verdict.tests().iter().filter_map(run)),
        "skipped": Vec::from_iter(verdict.tests().iter().filter_map(skipped)),
        "warnings": words::warnings(study),
        "log": study.decks.log().map(account),
        "experiment": experiment(study),
    });
    Document::new("audit", body)
}

fn diagnosis(verdict: &Verdict) -> Option<Value> {
    let diagnosis = verdict.diagnosis.as_ref()?;
    let mut value = json!({"reason": diagnosis.reason, "fix": diagnosis.cause.fix()});
    match diagnosis.cause {
        Cause::TooFewRiffles { riffles } => value["riffles"] = riffles.into(),
        Cause::SmallSeedSpace { seeds } => value["seeds"] = seeds.into(),
        Cause::NaiveSwap | Cause::Sattolo => {}
    }
    Some(value)
}

fn account(log: &Log) -> Value {
    let inputs =
        log.account().inputs.iter().map(|input| json!({"name": input.name, "decks": input.decks}));
    let set_aside = log.account().set_aside().map(|kind| {
        let examples = kind.examples.iter().map(
            |example| json!({"input": example.input, "line": example.line, "text": example.text}),
        );
        json!({"kind": kind.kind, "lines": kind.lines, "examples": Vec::from_iter(examples)})
    });
    json!({
        "read_as": log.layout().describe(),
        "inputs": Vec::from_iter(inputs),
        "set_aside": Vec::from_iter(set_aside),
    })
}

fn experiment(study: &Study) -> Option<Value> {
    let Decks::BuiltIn(built_in) = &study.decks else { return None };
    let (experiment, is_standard) =
        (&built_in.experiment, study.verdict.evidence.faces.is_standard());
    Some(json!({
        "game": is_standard.then(|| experiment.seating().game().to_string()),
        "players": is_standard.then(|| experiment.seating().players()),
        "shuffle": experiment.shuffle().to_string(),
        "rng": experiment.generator().to_string(),
        "deck": experiment.deck_mode().to_string(),
        "deck_order": is_standard.then(|| experiment.deck_order().spelled()),
        "seed": experiment.seed(),
    }))
}

pub(super) fn add_views(study: &Study, report: &mut Report) {
    report.view(View::new(TESTS).with_records(test_records(&study.verdict)));
    report.view(place_view(&study.verdict, Basis::Fresh));
    report.view(place_view(&study.verdict, Basis::Carried));
}

/// A row for each test that was run, with the verdict repeated so that audits can be stacked.
fn test_records(verdict: &Verdict) -> Records {
    let mut records = Records::new([
        "name",
        "p_value",
        "alarm",
        "effect",
        "decks",
        "alpha",
        "verdict",
        "overall_p_value",
        "likely_cause",
    ]);
    for test in verdict.tests() {
        let Ok(found) = &test.outcome else { continue };
        records.row([
            test.name().into(),
            found.p_value.into(),
            verdict.is_alarming(found).into(),
            found.effect.clone().into(),
            verdict.decks().into(),
            verdict.alpha.get().into(),
            in_words(verdict).into(),
            verdict.p_value().into(),
            verdict.likely_cause().map(|cause| cause.to_string()).into(),
        ]);
    }
    records
}

/// The card-by-place table. Cards are listed in the starting order, where a flaw shows as a shape.
fn place_view(verdict: &Verdict, basis: Basis) -> View {
    let (evidence, series) = (&verdict.evidence, verdict.evidence.series(basis));
    let (shape, lens) = (evidence.shape, &series.lenses[0]);
    let mut rows = Vec::from_iter(0..if basis == Basis::Fresh { shape.cards } else { shape.dealt });
    rows.sort_by_key(|&row| lens.origin_of_row(row));
    let (name, key, title, row_title) = match basis {
        Basis::Fresh => {
            (POSITION, "card", "Where each card lands", format!("Card, in {}", lens.reference))
        }
        Basis::Carried => (
            PREVIOUS,
            "previous_place",
            "Where the cards of the previous deck land",
            "Place in the previous deck".into(),
        ),
    };
    let label = |row: usize| match basis {
        Basis::Fresh => evidence.faces.label(row),
        Basis::Carried => (row + 1).to_string(),
    };

    let fair = 1.0 / shape.cards as f64;
    let expected = series.decks() as f64 / shape.cards as f64;
    let (mut records, mut ratios) =
        (Records::new([key, "place", "observed", "expected"]), Vec::new());
    for (&row, place) in rows.iter().flat_map(|row| (0..shape.dealt).map(move |place| (row, place)))
    {
        let observed = series.places.get(row, place);
        records.row([label(row).into(), (place + 1).into(), observed.into(), expected.into()]);
        ratios.push(if expected > 0.0 { observed as f64 / expected } else { 1.0 });
    }
    let map = HeatMap {
        rows: Axis { title: row_title, labels: rows.into_iter().map(label).collect() },
        columns: Axis::numbered("Place after the shuffle (1 is the top)", shape.dealt),
        values: ratios,
        fair: 1.0,
        least_reach: PALE_NOISE * ((1.0 - fair) / expected.max(fair)).sqrt(),
        legend: "Times as often as fair".into(),
    };
    let subtitle = format!(
        "{}: {}. Red is too often and blue too seldom. Pale speckle with no shape is chance.",
        counted(verdict.decks(), "deck"),
        in_words(verdict),
    );
    let plot = Plot { title: title.into(), subtitle, chart: Chart::HeatMap(map) };
    View::new(name).with_records(records).with_plot(plot)
}
