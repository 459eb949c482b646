//! Tells a log's layout from its first records. Where two readings are both likely, it names the option
//! that chooses between them.

mod blocks;
mod margins;
mod pack;
mod rows;
mod values;

use std::collections::BTreeMap;

use values::Values;

use super::layout::{Gap, Layout, Margins};
use super::ledger::Ledger;
use super::record::{CardRun, Notation, Record};
use super::{LayoutOptions, faults};
use crate::error::{Error, Result};

/// A row of the sample.
#[derive(Clone, Copy)]
struct Seen<'a> {
    record: &'a Record,
    run: &'a CardRun,
    items: &'a [u16],
    gap_before: Gap,
}

/// `whole_log` says that nothing follows the sample.
pub(super) fn layout(
    sample: &[Record],
    whole_log: bool,
    options: &LayoutOptions,
    ledger: &Ledger,
) -> Result<Layout> {
    let (mut shape, mut rows) = rows::find(sample, options, ledger)?;
    let kind = shape.kind;
    let first = rows[0].record.place_of(rows[0].run);
    let at_first_row = |error| ledger.locate(first, error);

    // A later file may have a label of its own.
    if whole_log || ledger.inputs.len() == 1 {
        rows::every_label_used(&rows, &shape).map_err(at_first_row)?;
    }

    let margins = match kind {
        Notation::Numbers => margins::find(&rows, shape.width, options).map_err(at_first_row)?,
        Notation::Cards => Margins::default(),
    };
    rows.iter_mut().for_each(|row| row.items = margins.within(row.items));
    let width = shape.width - margins.leading - margins.trailing;

    let blocks = blocks::find(&rows, width, kind, whole_log, options).map_err(at_first_row)?;
    let decks: Vec<&[u16]> = match &blocks {
        Some((_, decks)) => decks.iter().map(Vec::as_slice).collect(),
        None => {
            rows::one_label(&rows, width, options).map_err(at_first_row)?;
            rows.iter().map(|row| row.items).filter(|items| items.len() == width).collect()
        }
    };
    let dealt = decks.first().map_or(width, |deck| deck.len());
    // A damaged row is a better thing to report than the doubt that it causes.
    let pack = pack::find(&decks, kind, options).map_err(|doubt| {
        let damaged = rows.iter().find_map(|row| Some((row, damage(row, width, kind)?)));
        match damaged.filter(|_| blocks.is_none()) {
            Some((row, error)) => ledger.locate(row.record.place_of(row.run), error),
            None => at_first_row(doubt),
        }
    })?;

    if dealt < pack.len() {
        rows::none_passed_over(&rows, &shape, ledger)?;
    }

    let opening_order: Vec<u16> = pack.iter().copied().take(dealt).collect();
    let orders: f64 = (0..dealt).map(|taken| (pack.len() - taken) as f64).product();
    let counted_up = sample.iter().find(|record| record.counts_up);
    if let Some(run) = counted_up.and_then(|record| Some(record.items(shape.longest(record)?))) {
        // An unshuffled first deck is a deck where chance, or the rest of the log, makes it likely.
        let likely = orders < 1e6 || decks.contains(&&opening_order[..]);
        shape.bare_header &= !(likely && margins.within(run) == opening_order);
    }
    let blocks = blocks.map(|(blocks, _)| blocks);
    let skip_columns = options.skip_columns.unwrap_or(0);
    Ok(Layout { shape, margins, blocks, pack, dealt, skip_columns })
}

/// What is wrong with a row whatever the deck may be.
fn damage(row: &Seen<'_>, width: usize, kind: Notation) -> Option<Error> {
    let items = row.items;
    if items.len() != width {
        let length = faults::wrong_length(items.len(), width, None);
        return Some(faults::wrong_row(row.record, row.run, length));
    }
    let value = repeat_in(items).filter(|&value| value != super::record::NO_CARD)?;
    Some(faults::repeated(
        &faults::spelled(kind, value),
        kind == Notation::Numbers && value == items[0],
    ))
}

fn repeat_in(items: &[u16]) -> Option<u16> {
    let mut held = Values::default();
    items.iter().copied().find(|&item| !held.insert(item))
}

/// The value with the most weight, and that weight. Of two that tie, the greater.
fn commonest<T: Ord>(weighted: impl IntoIterator<Item = (T, usize)>) -> Option<(T, usize)> {
    let mut totals = BTreeMap::new();
    for (value, weight) in weighted {
        *totals.entry(value).or_default() += weight;
    }
    totals.into_iter().max_by_key(|&(_, total)| total)
}

/// The cards that most of these decks are an order of, sorted. A few damaged decks do not hide them.
fn shared_set<'a>(decks: impl ExactSizeIterator<Item = &'a [u16]>) -> Option<Vec<u16>> {
    let count = decks.len();
    let sound = decks.filter(|deck| repeat_in(deck).is_none());
    let sets = sound.map(|deck| (Values::from_iter(deck), 1));
    commonest(sets).filter(|&(_, decks)| decks * 2 > count).map(|(set, _)| set.sorted())
}

/// Whether a sorted set is a whole deck of numbers, from 0 or from 1.
fn is_numbering(set: &[u16]) -> bool {
    super::DECK_SIZES.contains(&set.len())
        && set[0] <= 1
        && usize::from(set[set.len() - 1] - set[0]) == set.len() - 1
}
