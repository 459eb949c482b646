//! Tells a log's layout from its first records. Where two readings are both likely, it names the option
//! that chooses between them.

mod deals;
mod leftovers;
mod margins;
pub(super) mod names;
mod pack;
mod rows;
mod selection;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use deals::Deals;

use super::boundary::RowPlace;
use super::fields::{Survey, some_of};
use super::label::LabelPattern;
use super::layout::Layout;
use super::ledger::Ledger;
use super::options::{FIELD, LABEL, SKIP_COLUMNS};
use super::pack::Pack;
use super::record::{CardRun, NO_CARD, Record, VALUES};
use super::row_shape::CountingLine;
use super::sorted::SortedPlaces;
use super::suspects::{FEW_ORDERS, Suspects};
use super::vocabulary::{KnownDeck, Vocabulary};
use super::{LayoutOptions, faults};
use crate::error::{Error, Result};
use crate::text::phrase::{listed, quoted};

/// The first records of a log, and all else that is known of it.
pub(super) struct Sample<'a> {
    pub(super) records: &'a [Record],
    /// Nothing follows the records.
    pub(super) is_whole_log: bool,
    /// The start of the first input.
    pub(super) head: &'a str,
    pub(super) options: &'a LayoutOptions,
    pub(super) deck: Option<&'a KnownDeck>,
    pub(super) vocabulary: &'a Arc<Vocabulary>,
    pub(super) ledger: &'a Ledger,
}

/// A row of the sample.
#[derive(Clone, Copy)]
struct Seen<'a> {
    record: &'a Record,
    run: &'a CardRun,
    /// Which record it is of, and which of that record's runs.
    index: (usize, usize),
    items: &'a [u16],
    place: RowPlace,
}

pub(super) fn layout(sample: &Sample<'_>) -> Result<(Layout, Suspects, SortedPlaces)> {
    let mut shape = rows::shape(sample)?;
    if shape.labels.is_empty() && shape.fields.is_empty() {
        leftovers::assign_roles(sample, &mut shape)?;
    }
    let (rows, margins) = rows::find(sample, &shape, true)?;
    let at_first_row = |error| sample.locate(&rows[0], error);
    let deals = Deals::find(sample, &shape, &rows);
    deals.check(sample, &shape, &rows)?;
    let selection = selection::find(sample, &deals)?;

    let fitting = || deals.all.iter().filter(|deal| selection.fits(deal.written.len()));
    let audited =
        Vec::from_iter(fitting().map(|deal| Vec::from_iter(selection.cards(&deal.written))));
    let uncut = Vec::from_iter(fitting().map(|deal| &deal.written[..]));
    // A damaged row is a better thing to report than the doubt that it causes.
    let values = pack::find(sample, shape.kind, &audited, &uncut).map_err(|doubt| {
        deals.first_damage(sample, &selection).unwrap_or_else(|| at_first_row(doubt))
    })?;
    let pack =
        Pack::new(shape.kind, &values, Arc::clone(sample.vocabulary)).map_err(at_first_row)?;

    // An unshuffled first deck is a deck where chance, or the rest of the log, makes it likely.
    let dealt = selection.places.len();
    let counting = Vec::from_iter(sample.records.iter().filter(|record| record.counts_up));
    let line = counting.first().and_then(|record| Some(record.items(shape.longest(record)?)));
    let is_unshuffled = line.is_some_and(|line| values.starts_with(margins.within(line)));
    let is_likely = pack.orders(dealt) < FEW_ORDERS;
    shape.counting_line = match (is_unshuffled, is_likely) {
        (true, _) if is_likely || counting.len() > 1 && counting.len() * 4 > rows.len() => {
            CountingLine::Deck
        }
        (false, false) => shape.counting_line,
        _ if shape.counting_line == CountingLine::Deck => CountingLine::Deck,
        _ => CountingLine::FirstIsHeader,
    };

    let beginnings = Vec::from_iter(fitting().map(|deal| (deal.rows[0].place, &deal.written[..])));
    let suspects = Suspects::new(&beginnings, &pack, dealt, sample.options.suspect_lines);
    let sorted = SortedPlaces::of(&audited, &pack);
    Ok((Layout { shape, margins, boundary: deals.boundary, selection, pack }, suspects, sorted))
}

impl Sample<'_> {
    fn locate(&self, row: &Seen<'_>, error: Error) -> Error {
        self.ledger.locate(row.place.line, error)
    }

    /// How many copies of each value the deck is known to have, if it has any.
    fn copies(&self) -> Vec<usize> {
        let Some(deck) = self.deck else { return vec![self.options.pack_count(); VALUES] };
        let count = |value| {
            deck.values.partition_point(|&v| v <= value)
                - deck.values.partition_point(|&v| v < value)
        };
        (0..=NO_CARD).map(|value| count(value).max(1)).collect()
    }

    /// Asks the user to choose among these runs, by an option that can tell them apart.
    fn choose_among(&self, cause: &str, runs: &[&CardRun]) -> Error {
        let labels = labels_of(runs);
        let mut ways = Vec::from_iter(
            (!labels.is_empty()).then(|| format!("{LABEL} ({})", listed(&labels, "and"))),
        );
        ways.extend(self.field_option());
        let remedy = match (&ways[..], runs.last()) {
            ([], Some(last)) => format!(
                "give {SKIP_COLUMNS} {} to audit the last, or log only the deal",
                last.opening.columns
            ),
            _ => format!("name all that belong to the deal with {}", listed(ways, "or with")),
        };
        Error::input(cause, remedy)
    }

    /// `--field` and the fields that hold cards, if the log is JSON or CSV with a header.
    fn field_option(&self) -> Option<String> {
        let survey = Survey::of(self.head, &[]);
        let fields = survey.card_fields();
        (!fields.is_empty() && self.options.field.is_empty())
            .then(|| format!("{FIELD} ({})", some_of(&fields)))
    }
}

/// The shortest labels that tell these runs apart, in quotes. There are none if no words do.
fn labels_of(runs: &[&CardRun]) -> BTreeSet<String> {
    let runs = &runs[..runs.len().min(1000)];
    let labels = |words: usize| -> BTreeSet<String> {
        let label = |run: &&CardRun| {
            let wording = run.label.phrase.wording();
            let all = Vec::from_iter(wording.split(' '));
            let text = all[all.len().saturating_sub(words)..].join(" ");
            let works = LabelPattern::new(&text).is_some_and(|pattern| pattern.matches(&run.label));
            if works { quoted(&text) } else { run.label.word.to_string() }
        };
        runs.iter().map(label).collect()
    };
    let mut telling = (1..=3).map(labels).find(|labels| labels.len() > 1).unwrap_or_default();
    telling.remove("''");
    telling.into_iter().take(12).collect()
}

/// The value with the most weight, and that weight. Of two that tie, the greater.
fn commonest<T: Ord>(weighted: impl IntoIterator<Item = (T, usize)>) -> Option<(T, usize)> {
    let mut totals = BTreeMap::new();
    for (value, weight) in weighted {
        *totals.entry(value).or_default() += weight;
    }
    totals.into_iter().max_by_key(|&(_, total)| total)
}

/// The same for every order of the same cards.
fn fingerprint(cards: &[u16]) -> u64 {
    let scatter = |&card: &u16| {
        (u64::from(card) + 1).wrapping_mul(0x9E37_79B9_7F4A_7C15).rotate_left(29).wrapping_pow(3)
    };
    cards.iter().map(scatter).fold(0, u64::wrapping_add)
}

/// The cards that most of these decks are an order of, sorted. A few damaged decks do not hide them.
fn shared_cards(decks: &[impl AsRef<[u16]>]) -> Option<Vec<u16>> {
    let decks = || decks.iter().map(AsRef::as_ref);
    let (usual, count) = commonest(decks().map(|deck| (fingerprint(deck), 1)))?;
    let mut cards = decks().find(|deck| fingerprint(deck) == usual)?.to_vec();
    cards.sort_unstable();
    (count * 2 > decks().count()).then_some(cards)
}

/// The first card that comes more often than it has copies.
fn spare_copy(cards: &[u16], copies: &[usize]) -> Option<u16> {
    let mut seen = [0u16; VALUES];
    cards.iter().copied().find(|&card| {
        let count = &mut seen[usize::from(card)];
        *count += 1;
        usize::from(*count) > copies[usize::from(card)]
    })
}

/// Whether sorted cards are a whole deck of numbers, from 0 or from 1.
fn is_numbering(cards: &[u16]) -> bool {
    super::DECK_SIZES.contains(&cards.len())
        && cards[0] <= 1
        && cards.windows(2).all(|pair| pair[1] == pair[0] + 1)
}

fn no_decks(sample: &Sample<'_>) -> Error {
    let error = match sample.options.label[..] {
        [] => faults::no_decks(),
        _ => Error::input(
            format!("found no decks under that {LABEL}"),
            "give the words before the cards",
        ),
    };
    error.at(&sample.ledger.inputs[0].name)
}
