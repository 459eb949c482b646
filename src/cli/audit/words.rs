//! The audit's report, for people.

use super::decks::Decks;
use super::{Stop, Study};
use crate::audit::log::Log;
use crate::audit::{Basis, CAVEAT, TestResult, Verdict, WINDOW};
use crate::engine::Rounds;
use crate::report::{Column, Document, Report, Table, Tone};
use crate::text::phrase::{counted, grouped, listed, p_value, plain_percent};

/// How many logs are named before the rest are only counted.
const NAMED_LOGS: usize = 5;

/// What a cell of the table says for a test that was not run.
const SKIPPED: &str = "skipped";

const KEY: &str = "A test is marked (* or bold) if it shows bias by itself; \"against the previous deck\" \
    looks for traces of each deck in the next.";

/// What to try when no known flaw fits.
const GENERAL_FIX: &str = "What to check: shuffle with Fisher-Yates, never by sorting with a random \
    comparator. Log the cards in the order dealt, not sorted. If you know the order before each \
    shuffle, give --deck-order, which may show the cause.";

/// A p-value within this factor of alpha could fall on its other side next time.
const BORDERLINE: f64 = 10.0;

pub(super) fn report(study: &Study, document: Document) -> Report {
    let verdict = &study.verdict;
    let mark = if matches!(study.stop, Stop::Interrupted(_)) { " (incomplete)" } else { "" };
    let title = format!("Shuffle audit of {}{mark}", counted(verdict.decks(), "deck"));
    let mut report = Report::new(title, document);
    add_settings(study, &mut report);
    report.table(table(verdict));
    report.paragraph(KEY);
    if let Some(skipped) = skipped(verdict) {
        report.paragraph(skipped);
    }
    for warning in warnings(study) {
        report.warning(warning);
    }
    add_verdict(verdict, &mut report);
    report
}

fn add_settings(study: &Study, report: &mut Report) {
    let evidence = &study.verdict.evidence;
    match &study.decks {
        Decks::Log(log) => {
            add_account(log, report);
            let tried = evidence.series(Basis::Fresh).lenses.iter().map(|lens| lens.reference);
            let unknown = format!("not given; tried {}", listed(tried, "and"));
            report.setting("Start", study.start.as_ref().unwrap_or(&unknown));
        }
        Decks::BuiltIn(built_in) => {
            let experiment = &built_in.experiment;
            let (shuffle, generator) = (experiment.shuffle(), experiment.generator());
            let start = match evidence.faces.is_standard() {
                true => study.start.as_deref().unwrap_or("by-rank"),
                false => "ascending order",
            };
            let (cards, mode) = (evidence.shape.cards, experiment.deck_mode());
            report.setting("Shuffle", format!("{shuffle}, with {generator}"));
            report.setting("Deck", format!("{cards} cards, {mode}, starting from {start}"));
            report.setting("Seed", experiment.seed());
        }
    }
    if let Some(seating) = evidence.hands.as_ref().map(|tally| tally.seating()) {
        let players = counted(seating.players() as u64, "player");
        report.setting("Hands", format!("{}, dealt in turn to {players}", seating.game()));
    }
}

/// How the logs were read, and what became of each line.
fn add_account(log: &Log, report: &mut Report) {
    let inputs = &log.account().inputs;
    let mut names =
        Vec::from_iter(inputs.iter().take(NAMED_LOGS).map(|input| match inputs.len() {
            1 => input.name.clone(),
            _ => format!("{} ({})", input.name, counted(input.decks, "deck")),
        }));
    names
        .extend((inputs.len() > NAMED_LOGS).then(|| format!("{} more", inputs.len() - NAMED_LOGS)));
    report.setting("Log", listed(names, "and")).setting("Read as", log.layout().describe());
    let mut kinds = log.account().set_aside().peekable();
    if kinds.peek().is_none() {
        report.setting("Set aside", "no lines");
    }
    for kind in kinds {
        let mut examples = Vec::from_iter(kind.examples.iter().map(|example| {
            let input =
                if inputs.len() > 1 { format!("{} ", example.input) } else { String::new() };
            let text = if example.text.is_empty() {
                String::new()
            } else {
                format!(" '{}'", example.text)
            };
            format!("{input}line {}{text}", example.line)
        }));
        examples.extend((kind.lines > examples.len() as u64).then(|| "...".into()));
        let lines = counted(kind.lines, "line");
        report.setting("Set aside", format!("{}, {lines} ({})", kind.kind, examples.join(", ")));
    }
}

/// A row for each test, with a p-value for each basis.
fn table(verdict: &Verdict) -> Table {
    let mut table = Table::new([
        Column::left("Test"),
        Column::right("p-value"),
        Column::right("Against the\nprevious deck"),
        Column::left("Looks for"),
    ]);
    for row in verdict.tests().chunk_by(|a, b| a.kind.name == b.kind.name) {
        let cell = |basis| match row.iter().find(|test| test.basis == basis) {
            Some(test) => test.p_value().map_or(SKIPPED.into(), p_value),
            None => String::new(),
        };
        let alarming =
            |test: &TestResult| test.outcome.as_ref().is_ok_and(|found| verdict.is_alarming(found));
        let kind = row[0].kind;
        table
            .row([
                kind.name.into(),
                cell(Basis::Fresh),
                cell(Basis::Carried),
                kind.looks_for.into(),
            ])
            .highlight_if(row.iter().any(alarming));
    }
    table
}

fn skipped(verdict: &Verdict) -> Option<String> {
    let mut reasons: Vec<(String, Vec<&str>)> = Vec::new();
    for row in verdict.tests().chunk_by(|a, b| a.kind.name == b.kind.name) {
        // Against the previous deck a test needs one deck more, so the later reason covers both.
        let Some(skip) = row.iter().rev().find_map(|test| test.outcome.as_ref().err()) else {
            continue;
        };
        match reasons.iter_mut().find(|(reason, _)| *reason == skip.to_string()) {
            Some((_, names)) => names.push(row[0].kind.name),
            None => reasons.push((skip.to_string(), vec![row[0].kind.name])),
        }
    }
    let clauses = reasons.iter().map(|(reason, names)| format!("{} ({reason})", names.join(", ")));
    (!reasons.is_empty()).then(|| format!("Skipped: {}.", clauses.collect::<Vec<_>>().join("; ")))
}

pub(super) fn warnings(study: &Study) -> Vec<String> {
    let (verdict, decks) = (&study.verdict, counted(study.verdict.decks(), "deck"));
    let mut warnings = Vec::from_iter(match study.stop {
        Stop::Interrupted(_) => {
            Some(format!("the audit is incomplete: it was stopped after {decks}."))
        }
        Stop::RoundsReached if study.decks.log().is_some() => {
            Some(format!("reading stopped after {decks}, as --rounds asked."))
        }
        _ => None,
    });
    let (p, alpha) = (verdict.p_value(), verdict.alpha.get());
    if p < 1.0 && (alpha / BORDERLINE..=alpha * BORDERLINE).contains(&p) {
        warnings.push(format!(
            "the verdict is borderline, with a p-value within a factor of {BORDERLINE} of alpha. \
             Repeat the audit with fresh decks."
        ));
    }
    if verdict.decks() > WINDOW as u64 {
        let window = grouped(WINDOW as u64);
        warnings.push(format!(
            "repeats were looked for within each run of {window} decks, not across them."
        ));
    }
    if let Decks::BuiltIn(built_in) = &study.decks {
        let (experiment, shuffle) = (&built_in.experiment, built_in.experiment.shuffle());
        let flaw = shuffle.known_flaw().filter(|_| !verdict.is_biased());
        warnings.extend(flaw.map(|_| {
            format!(
                "{shuffle} is known to be biased, though by too little for these decks to show. For the \
                 exact figures, run pokerodds bias --shuffle {shuffle}"
            )
        }));
        if verdict.evidence.faces.is_standard() {
            warnings.extend(experiment.period_warning(Rounds(verdict.decks())));
        }
    }
    warnings
}

fn add_verdict(verdict: &Verdict, report: &mut Report) {
    let (tests, alpha) = (verdict.findings().count(), plain_percent(verdict.alpha.get()));
    let overall = format!(
        "Over all {tests} tests the p-value is {}; a fair shuffle is called biased at most \
         {alpha} of the time.",
        p_value(verdict.p_value())
    );
    if !verdict.is_biased() {
        report.verdict(Tone::Good, format!("No bias found. {overall}"));
        report.paragraph(verdict.sensitivity()).paragraph(CAVEAT);
        return;
    }
    report.verdict(
        Tone::Bad,
        format!("This shuffle is biased. {overall} Each marked test shows it."),
    );
    report.paragraph(format!("Strongest effect: {}.", verdict.strongest().effect));
    match &verdict.diagnosis {
        Some(diagnosis) => {
            report.paragraph(format!("Likely cause: {}. {}", diagnosis.cause, diagnosis.reason));
            report.paragraph(format!("Fix: {}", diagnosis.cause.fix()));
        }
        None => {
            report.paragraph("The evidence fits none of the flaws that the audit can name.");
            report.paragraph(GENERAL_FIX);
        }
    }
}
