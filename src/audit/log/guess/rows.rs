//! Finds what a log's rows look like: cards or numbers, how many, and after which words.

use std::collections::BTreeSet;

use super::{Seen, commonest};
use crate::audit::log::account::Account;
use crate::audit::log::layout::Gap;
use crate::audit::log::record::{Kind, Label, Record, Run, Word};
use crate::audit::log::sieve::{Sieve, Sifter};
use crate::audit::log::{LayoutOptions, faults};
use crate::error::{Error, Result};
use crate::text::phrase::listed;

/// More labels than this are names of players or tables, and not of different things.
const MOST_FIELDS: usize = 4;

/// The sieve, and the sample's rows, of which there is at least one.
pub(super) fn find<'a>(
    sample: &'a [Record],
    options: &LayoutOptions,
    account: &Account,
) -> Result<(Sieve, Vec<Seen<'a>>)> {
    let labels = options.labels.iter().map(|label| Word::as_label(label.as_bytes())).collect();
    let no_decks = || {
        let name = account.inputs.first().map_or("the log", |input| &input.name);
        match &options.labels[..] {
            [] => faults::no_decks().at(name),
            _ => Error::new(
                "found no decks under that --label",
                "give the last word before the cards",
            )
            .at(name),
        }
    };
    let sieve = sieve_for(sample, labels);
    if sieve.as_ref().is_none_or(|sieve| sieve.width == 1 && sieve.labels.is_empty())
        && let Some(record) = sample.iter().find(|record| has_suit_key(record))
        && sieve.as_ref().is_none_or(|sieve| sieve.kind == Kind::Numbers)
    {
        return Err(account.locate(record.place, faults::card_objects()));
    }
    let mut sieve = sieve.ok_or_else(no_decks)?;
    let mut rows = sift(sample, &sieve, account)?;
    if rows.is_empty() {
        sieve.bare_header = false;
        rows = sift(sample, &sieve, account)?;
    }
    sieve.preamble = preamble(&rows).filter(|_| sieve.labels.is_empty());
    if sieve.preamble.is_some() {
        rows = sift(sample, &sieve, account)?;
    }
    if rows.is_empty() {
        let keyed = sample.iter().find(|record| sieve.has_keyed_cards(record));
        return Err(keyed
            .map_or_else(no_decks, |record| account.locate(record.place, faults::keyed_cards())));
    }
    Ok((sieve, rows))
}

fn has_suit_key(record: &Record) -> bool {
    let start = String::from_utf8_lossy(&record.start).to_lowercase().replace(['"', '\''], "");
    start.contains("suit:") || start.contains("suit=")
}

fn sieve_for(sample: &[Record], labels: Vec<Word>) -> Option<Sieve> {
    let mut sieve = Sieve {
        kind: Kind::Cards,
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
        runs.filter(|run| run.kind == kind && sieve.allows(run)).map(|run| run.span.len()).sum()
    };
    let (cards, numbers) = (weight(Kind::Cards), weight(Kind::Numbers));
    let has_list_of_cards = |record: &&Record| {
        record
            .runs
            .iter()
            .any(|run| run.kind == Kind::Cards && run.span.len() > 1 && sieve.allows(run))
    };
    if cards * 3 < numbers && telling().filter(has_list_of_cards).count() * 2 < telling().count() {
        sieve.kind = Kind::Numbers;
    }

    let runs: Vec<&Run> = telling().filter_map(|record| sieve.longest(record)).collect();
    let weighed = |run: &&Run| (run.span.len(), run.span.len() * if run.listed { 4 } else { 1 });
    sieve.width = commonest(runs.iter().map(weighed))?.0;
    let usual = || runs.iter().filter(|run| run.span.len() == sieve.width);
    let count = usual().count();
    sieve.listed = usual().filter(|run| run.listed).count() * 2 > count;
    sieve.columns = commonest(usual().map(|run| (run.opening.columns, 1)))?.0;
    let (wording, share) = commonest(usual().map(|run| (run.opening.wording, 1)))?;
    sieve.wording = (share * 2 > count).then_some(wording);
    // A number here and there among words is prose, and no log.
    let in_prose = telling().all(|record| record.prose > 0 && record.runs.len() < 2);
    (sieve.width > 1 || count > 2 && (sieve.wording.is_some() || !in_prose)).then_some(sieve)
}

fn sift<'a>(sample: &'a [Record], sieve: &Sieve, account: &Account) -> Result<Vec<Seen<'a>>> {
    let mut sifter = Sifter::default();
    let mut rows = Vec::new();
    for record in sample {
        sifter.sift(sieve, record).map_err(|error| account.locate(record.place, error))?;
        rows.extend(sifter.rows.iter().map(|row| {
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
    if options.labels.is_empty() && (2..=MOST_FIELDS).contains(&keys.len()) {
        return Err(Error::new(
            format_args!("there are decks labelled {}", listed(keys, "and")),
            "name those to audit with --label",
        ));
    }
    Ok(())
}

/// Refuses a partial deal with more cards beside it, such as `"hands"` beside `"board"`. Only beside a
/// whole deck is it certain that they add nothing.
pub(super) fn none_passed_over(rows: &[Seen<'_>], sieve: &Sieve, account: &Account) -> Result<()> {
    for row in rows {
        let keyed = row.record.runs.iter().filter(|run| run.label.is_key);
        let cards = keyed.filter(|run| sieve.may_hold_cards(run, row.run));
        if cards.clone().any(|run| sieve.is_other_field(run, row.run)) {
            let keys: BTreeSet<Word> = cards.map(|run| run.label.word).collect();
            let error = Error::new(
                format_args!("there are cards labelled {}", listed(keys, "and")),
                "give --label for each that is part of the deal, to read them in the order written",
            );
            return Err(account.locate(row.record.place, error));
        }
    }
    Ok(())
}

/// Refuses a `--label` that picks nothing, since the cards that were meant would go unread.
pub(super) fn every_label_used(rows: &[Seen<'_>], sieve: &Sieve) -> Result<()> {
    let is_unused = |label: &&Word| rows.iter().all(|row| row.run.label.word != **label);
    match sieve.labels.iter().find(is_unused) {
        Some(label) => Err(Error::new(
            format_args!("found no cards under --label {label}"),
            "give the last word, or the innermost key, before the cards",
        )),
        None => Ok(()),
    }
}
