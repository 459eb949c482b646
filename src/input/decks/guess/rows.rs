//! Finds what a log's rows look like: cards or numbers, how many, and after which words.

use std::collections::BTreeSet;

use super::{Seen, commonest};
use crate::error::{Error, Result};
use crate::input::decks::layout::Gap;
use crate::input::decks::ledger::Ledger;
use crate::input::decks::options::LABEL;
use crate::input::decks::record::{CardRun, Label, Notation, Record, Word};
use crate::input::decks::row_shape::{RowFinder, RowShape};
use crate::input::decks::{LayoutOptions, faults};
use crate::text::phrase::listed;

/// More labels than this are names of players or tables, and not of different things.
const MOST_FIELDS: usize = 4;

/// The sieve, and the sample's rows, of which there is at least one.
pub(super) fn find<'a>(
    sample: &'a [Record],
    options: &LayoutOptions,
    ledger: &Ledger,
) -> Result<(RowShape, Vec<Seen<'a>>)> {
    let labels = options.label.iter().map(|label| Word::as_label(label.as_bytes())).collect();
    let no_decks = || {
        let name = ledger.inputs.first().map_or("the log", |input| &input.name);
        match &options.label[..] {
            [] => faults::no_decks().at(name),
            _ => Error::input(
                format!("found no decks under that {LABEL}"),
                "give the last word before the cards",
            )
            .at(name),
        }
    };
    let shape = row_shape_of(sample, labels);
    if shape.as_ref().is_none_or(|shape| shape.width == 1 && shape.labels.is_empty())
        && let Some(record) = sample.iter().find(|record| has_suit_key(record))
        && shape.as_ref().is_none_or(|shape| shape.kind == Notation::Numbers)
    {
        return Err(ledger.locate(record.place, faults::card_objects()));
    }
    let mut shape = shape.ok_or_else(no_decks)?;
    let mut rows = find_rows(sample, &shape, ledger)?;
    if rows.is_empty() {
        shape.bare_header = false;
        rows = find_rows(sample, &shape, ledger)?;
    }
    shape.preamble = preamble(&rows).filter(|_| shape.labels.is_empty());
    if shape.preamble.is_some() {
        rows = find_rows(sample, &shape, ledger)?;
    }
    if rows.is_empty() {
        let keyed = sample.iter().find(|record| shape.has_keyed_cards(record));
        return Err(keyed
            .map_or_else(no_decks, |record| ledger.locate(record.place, faults::keyed_cards())));
    }
    Ok((shape, rows))
}

fn has_suit_key(record: &Record) -> bool {
    let start = String::from_utf8_lossy(&record.start).to_lowercase().replace(['"', '\''], "");
    start.contains("suit:") || start.contains("suit=")
}

fn row_shape_of(sample: &[Record], labels: Vec<Word>) -> Option<RowShape> {
    let mut shape = RowShape {
        kind: Notation::Cards,
        width: 0,
        listed: false,
        wording: None,
        columns: 0,
        labels,
        preamble: None,
        bare_header: true,
    };
    let only_counts_up = sample.iter().all(|record| record.counts_up || record.runs.is_empty());
    let telling = || sample.iter().filter(|record| only_counts_up || !record.counts_up);
    // Numbers are everywhere in a log, and cards hardly ever there by chance.
    let weight = |kind| -> usize {
        let runs = telling().flat_map(|record| &record.runs);
        runs.filter(|run| run.kind == kind && shape.allows(run)).map(|run| run.span.len()).sum()
    };
    let (cards, numbers) = (weight(Notation::Cards), weight(Notation::Numbers));
    let has_list_of_cards = |record: &&Record| {
        record
            .runs
            .iter()
            .any(|run| run.kind == Notation::Cards && run.span.len() > 1 && shape.allows(run))
    };
    if cards * 3 < numbers && telling().filter(has_list_of_cards).count() * 2 < telling().count() {
        shape.kind = Notation::Numbers;
    }

    let runs: Vec<&CardRun> = telling().filter_map(|record| shape.longest(record)).collect();
    let weighed =
        |run: &&CardRun| (run.span.len(), run.span.len() * if run.listed { 4 } else { 1 });
    shape.width = commonest(runs.iter().map(weighed))?.0;
    let usual = || runs.iter().filter(|run| run.span.len() == shape.width);
    let count = usual().count();
    shape.listed = usual().filter(|run| run.listed).count() * 2 > count;
    shape.columns = commonest(usual().map(|run| (run.opening.columns, 1)))?.0;
    let (wording, share) = commonest(usual().map(|run| (run.opening.wording, 1)))?;
    shape.wording = (share * 2 > count).then_some(wording);
    // A number here and there among words is prose, and no log.
    let in_prose = telling().all(|record| record.prose > 0 && record.runs.len() < 2);
    (shape.width > 1 || count > 2 && (shape.wording.is_some() || !in_prose)).then_some(shape)
}

fn find_rows<'a>(sample: &'a [Record], shape: &RowShape, ledger: &Ledger) -> Result<Vec<Seen<'a>>> {
    let mut row_finder = RowFinder::default();
    let mut rows = Vec::new();
    for record in sample {
        row_finder.find_rows(shape, record).map_err(|error| ledger.locate(record.place, error))?;
        rows.extend(row_finder.rows.iter().map(|row| {
            let run = &record.runs[row.run];
            Seen { record, run, items: record.items(run), gap_before: row.gap_before }
        }));
    }
    Ok(rows)
}

/// The first row's label, if it is whole and the later rows of every input agree on another.
fn preamble(rows: &[Seen<'_>]) -> Option<Label> {
    let first = rows.first().filter(|row| row.run.label.word != Word::default())?;
    let mut later = rows.iter().filter(|row| row.gap_before != Gap::NEW_INPUT);
    let usual = later.next()?;
    let agree = later.all(|row| row.run.label.word == usual.run.label.word);
    // Cells that hold players' names are no labels, and nor is a word that broke into a deck.
    let is_label = first.run.label.is_key || first.items.is_sorted();
    let stands_apart = first.run.label.word != usual.run.label.word
        && first.items.len() >= usual.items.len()
        && (first.run.nested || !std::ptr::eq(first.record, usual.record));
    (agree && is_label && stands_apart && rows.len() > 2).then_some(first.run.label)
}

/// Refuses a log that has decks of two sorts, such as `before:` and `after:`.
pub(super) fn one_label(rows: &[Seen<'_>], width: usize, options: &LayoutOptions) -> Result<()> {
    let keyed = rows.iter().filter(|row| row.run.label.is_key && row.items.len() >= width);
    let keys: BTreeSet<Word> =
        keyed.map(|row| row.run.label.word).filter(|&word| word != Word::default()).collect();
    if options.label.is_empty() && (2..=MOST_FIELDS).contains(&keys.len()) {
        return Err(Error::input(
            format_args!("there are decks labelled {}", listed(keys, "and")),
            format!("name those to audit with {LABEL}"),
        ));
    }
    Ok(())
}

/// Refuses a partial deal with more cards beside it, such as `"hands"` beside `"board"`. Only beside a
/// whole deck is it certain that they add nothing.
pub(super) fn none_passed_over(rows: &[Seen<'_>], shape: &RowShape, ledger: &Ledger) -> Result<()> {
    for row in rows {
        let keyed = row.record.runs.iter().filter(|run| run.label.is_key);
        let cards = keyed.filter(|run| shape.may_hold_cards(run, row.run));
        if cards.clone().any(|run| shape.is_other_field(run, row.run)) {
            let keys: BTreeSet<Word> = cards.map(|run| run.label.word).collect();
            let error = Error::input(
                format_args!("there are cards labelled {}", listed(keys, "and")),
                format!(
                    "give {LABEL} for each that is part of the deal, to read them in the order written"
                ),
            );
            return Err(ledger.locate(row.record.place, error));
        }
    }
    Ok(())
}

/// Refuses a label that picks nothing, since the cards that were meant would go unread.
pub(super) fn every_label_used(rows: &[Seen<'_>], shape: &RowShape) -> Result<()> {
    let is_unused = |label: &&Word| rows.iter().all(|row| row.run.label.word != **label);
    match shape.labels.iter().find(is_unused) {
        Some(label) => Err(Error::input(
            format_args!("found no cards under {LABEL} {label}"),
            "give the last word, or the innermost key, before the cards",
        )),
        None => Ok(()),
    }
}
