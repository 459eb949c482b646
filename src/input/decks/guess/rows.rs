//! Finds what a log's rows look like: cards or numbers, how many, and after which words.

use std::collections::{BTreeMap, BTreeSet};

use super::{Sample, Seen, commonest, margins, no_decks};
use crate::error::{Error, Result};
use crate::input::decks::faults;
use crate::input::decks::label::{Label, LabelPattern, Word};
use crate::input::decks::layout::Margins;
use crate::input::decks::options::LABEL;
use crate::input::decks::record::{CardRun, Notation, Record};
use crate::input::decks::row_finder::RowFinder;
use crate::input::decks::row_shape::{CountingLine, Role, RowShape};
use crate::input::decks::suspects::is_in_order;

/// More labels than this are names of players or tables, and not of different things.
pub(super) const MOST_SORTS: usize = 4;
/// A shorter list of numbers may be of seats or bets, and a longer one hardly.
pub(super) const LONG_LIST: usize = 20;

/// The shape of the main rows. The runs beside them are remarks, until they are shown to be more.
pub(super) fn shape(sample: &Sample<'_>) -> Result<RowShape> {
    let shape = main_rows(sample);
    let is_lone_numbers = |shape: &RowShape| {
        shape.width == 1 && shape.labels.is_empty() && shape.kind == Notation::Numbers
    };
    if shape.as_ref().is_none_or(is_lone_numbers)
        && let Some(record) = sample.records.iter().find(|record| has_suit_key(record))
    {
        return Err(sample.ledger.locate(record.place, faults::card_objects()));
    }
    let mut shape = shape.ok_or_else(|| no_decks(sample))?;
    let keyed = sample.records.iter().find(|record| shape.has_keyed_cards(record));
    let is_lone = |record: &&Record| shape.main_run(record).is_some() || record.runs.len() > 8;
    if let Some(record) = keyed.filter(is_lone).filter(|record| !record.strange_card) {
        let offer = |field| {
            Error::input(faults::keyed_cards().cause(), format_args!("name the cards with {field}"))
        };
        let error = sample.field_option().map_or_else(faults::keyed_cards, offer);
        return Err(sample.ledger.locate(record.place, error));
    }
    let mut rows = all_rows(sample, &shape, false)?;
    if rows.is_empty() {
        shape.counting_line = CountingLine::Deck;
        rows = all_rows(sample, &shape, false)?;
    }
    shape.preamble = preamble(&rows).filter(|_| shape.labels.is_empty() && shape.fields.is_empty());
    Ok(shape)
}

/// The sample's rows less their margins. There is at least one. A damaged line is an error if `is_final`.
pub(super) fn find<'a>(
    sample: &Sample<'a>,
    shape: &RowShape,
    is_final: bool,
) -> Result<(Vec<Seen<'a>>, Margins)> {
    let mut rows = all_rows(sample, shape, is_final)?;
    let Some(&first) = rows.first() else {
        return Err(all_rows(sample, shape, true).err().unwrap_or_else(|| no_decks(sample)));
    };
    // A label that picks nothing would leave unread the cards that were meant. A later file may have it.
    let is_unused = |label: &&LabelPattern| !rows.iter().any(|row| label.matches(&row.run.label));
    if let Some(label) = shape.labels.iter().find(is_unused)
        && (sample.is_whole_log || sample.ledger.inputs.len() == 1)
    {
        let cause = format_args!("found no cards under {LABEL} {label}");
        return Err(sample.locate(
            &first,
            Error::input(cause, "give the words, or the innermost key, before the cards"),
        ));
    }
    let margins = match shape.kind {
        Notation::Numbers if shape.fields.is_empty() => {
            margins::find(sample, &rows, shape.width)
                .map_err(|error| sample.locate(&first, error))?
        }
        _ => Margins::default(),
    };
    rows.iter_mut().for_each(|row| row.items = shape.cards_of(row.record, row.run, margins));
    Ok((rows, margins))
}

fn all_rows<'a>(sample: &Sample<'a>, shape: &RowShape, is_final: bool) -> Result<Vec<Seen<'a>>> {
    let (mut row_finder, mut rows) = (RowFinder::default(), Vec::new());
    for (index, record) in sample.records.iter().enumerate() {
        if let (Err(error), true) = (row_finder.find_rows(shape, record), is_final) {
            return Err(sample.ledger.locate(record.place, error));
        }
        rows.extend(row_finder.rows.iter().map(|row| {
            let run = &record.runs[row.run];
            Seen {
                record,
                run,
                index: (index, row.run),
                items: record.items(run),
                place: row.place,
            }
        }));
    }
    Ok(rows)
}

fn has_suit_key(record: &Record) -> bool {
    let start = String::from_utf8_lossy(&record.start).to_lowercase().replace(['"', '\''], "");
    start.contains("suit:") || start.contains("suit=")
}

fn main_rows(sample: &Sample<'_>) -> Option<RowShape> {
    let Sample { records, options, .. } = *sample;
    let mut labels =
        Vec::from_iter(options.label.iter().filter_map(|label| LabelPattern::new(label)));
    for label in &mut labels {
        let mut runs = records.iter().flat_map(|record| &record.runs);
        label.last_word = label.last_word.filter(|&word| {
            runs.any(|run| {
                run.label.word == word
                    && (run.kind == Notation::Cards || run.span.len() > 1 || run.label.is_key)
            })
        });
    }
    let role_of_others = match (&options.field[..], &labels[..]) {
        ([], []) => Some(Role::Remark),
        ([], _) => None,
        _ => Some(Role::Dealt),
    };
    let mut shape =
        RowShape { labels, fields: options.field.clone(), role_of_others, ..RowShape::default() };
    let only_counts_up = records.iter().all(|record| record.counts_up || record.runs.is_empty());
    let telling = || records.iter().filter(|record| only_counts_up || !record.counts_up);
    shape.kind =
        sample.deck.map_or_else(|| notation(&shape, &Vec::from_iter(telling())), |deck| deck.kind);
    shape.words_are_damage =
        shape.kind == Notation::Cards && (sample.vocabulary.has_names() || options.first.is_some());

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
    let is_log = shape.width > 1 || count > 2 && (shape.wording.is_some() || !in_prose);
    (is_log || !shape.fields.is_empty()).then_some(shape)
}

/// Numbers are everywhere in a log, and cards hardly ever there by chance.
fn notation(shape: &RowShape, records: &[&Record]) -> Notation {
    let lengths = |record: &Record, kind| {
        let runs = record.runs.iter().filter(|run| run.kind == kind && shape.allows(run));
        Vec::from_iter(runs.map(|run| run.span.len()))
    };
    let total = |kind| records.iter().flat_map(|record| lengths(record, kind)).sum::<usize>();
    let most_have = |kind, least| {
        records
            .iter()
            .filter(|record| lengths(record, kind).iter().any(|&length| length >= least))
            .count()
            * 2
            >= records.len()
    };
    let suits: BTreeSet<u16> = (records.iter())
        .flat_map(|record| {
            record
                .runs
                .iter()
                .filter(|run| run.kind == Notation::Cards)
                .map(|run| record.items(run)[0] % 4)
        })
        .collect();
    let has_lone_cards = most_have(Notation::Cards, 1)
        && suits.len() > 2
        && !most_have(Notation::Numbers, LONG_LIST);
    let is_cards = total(Notation::Cards) * 3 >= total(Notation::Numbers)
        || most_have(Notation::Cards, 2)
        || has_lone_cards;
    if is_cards { Notation::Cards } else { Notation::Numbers }
}

/// The first row's label and cards, if they are a starting order: the later rows agree on another label.
fn preamble(rows: &[Seen<'_>]) -> Option<(Label, Vec<u16>)> {
    let first = rows.first().filter(|row| row.run.label.word != Word::default())?;
    let (label, wording) = (first.run.label, first.run.label.phrase.wording());
    // Cells that hold players' names are no labels, and nor is a word that broke into a deck.
    let is_sorted = first.items.is_sorted() || is_in_order(first.items, first.run.kind);
    if !label.is_key && !is_sorted {
        return None;
    }
    let pairs = rows.windows(2).filter(|pair| pair[0].place.line.input == pair[1].place.line.input);
    let is_alike = |row: &&Seen<'_>| {
        row.run.label.word == label.word
            && (!is_sorted || row.run.label.phrase.wording() == wording)
    };
    let (again, later): (Vec<&Seen<'_>>, Vec<_>) = pairs.map(|pair| &pair[1]).partition(is_alike);
    let usual = later.first()?;
    let agree = later.iter().all(|row| row.run.label.word == usual.run.label.word);
    // It may come again whenever the game starts, but not with every deal.
    let is_rare =
        again.len() * 10 < later.len() && again.iter().all(|row| row.items == first.items);
    let stands_apart = first.items.len() >= usual.items.len()
        && first.items.len() > 1
        && (first.run.nested || !std::ptr::eq(first.record, usual.record));
    (agree && is_rare && stands_apart && rows.len() > 2).then(|| (label, first.items.to_vec()))
}

/// Refuses rows that are each a deal, if they are of two sorts, such as `before:` and `after:`.
pub(super) fn one_sort(sample: &Sample<'_>, rows: &[Seen<'_>], width: usize) -> Result<()> {
    let refuse = |row: &Seen<'_>, cause: &str, rows: &[Seen<'_>]| {
        Err(sample.locate(
            row,
            sample.choose_among(cause, &Vec::from_iter(rows.iter().map(|row| row.run))),
        ))
    };
    let mut lines = rows.chunk_by(|_, next| !next.place.opens_line);
    if let Some(line) = lines.find(|line| {
        line.len() > 1 && line.iter().any(|row| !row.run.nested && row.run.before_word.is_none())
    }) {
        return refuse(&line[0], &faults::several_lists(line.len()).cause(), line);
    }
    let keyed = rows.iter().filter(|row| row.run.label.is_key && row.items.len() >= width);
    let keys: BTreeSet<Word> =
        keyed.map(|row| row.run.label.word).filter(|&word| word != Word::default()).collect();
    if sample.options.label.is_empty() && (2..=MOST_SORTS).contains(&keys.len()) {
        return refuse(&rows[0], "there are decks under several labels", rows);
    }
    // A deck before its shuffle is the starting order, or the deck before.
    let mut sorts = BTreeMap::<String, (usize, usize, &[u16])>::new();
    for (index, row) in rows.iter().enumerate() {
        let (count, repeats, last) = sorts.entry(row.run.label.phrase.wording()).or_default();
        *repeats +=
            usize::from(*last == row.items || index > 0 && rows[index - 1].items == row.items);
        (*count, *last) = (*count + 1, row.items);
    }
    let repeating = sorts
        .values()
        .filter(|&&(count, repeats, _)| repeats + 1 >= count && repeats * width >= LONG_LIST)
        .count();
    if (1..sorts.len()).contains(&repeating)
        && (sample.options.label.len() + 1..=MOST_SORTS).contains(&sorts.len())
    {
        return refuse(
            &rows[0],
            "the decks under one label only repeat others, as decks before a shuffle do",
            rows,
        );
    }
    Ok(())
}
