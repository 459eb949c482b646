//! Accounts for the runs that the main rows leave over, such as a river beside its flop.
//!
//! A card of the deal never clashes with the deal's other cards. A card that is shown again always does,
//! and a bet or a seat's number does now and then, by chance.

use std::collections::{BTreeMap, BTreeSet};

use super::deals::{Deal, Deals};
use super::pack::is_reordered;
use super::rows::{self, LONG_LIST};
use super::{Sample, commonest, shared_cards};
use crate::cards::{Card, DECK_SIZE, Rank};
use crate::error::Result;
use crate::input::decks::record::{CardRun, Notation, Record, VALUES};
use crate::input::decks::row_shape::{Role, RowShape};

/// Labels that say that a lone number is a card.
const CARD_WORDS: &[&str] = &["card", "flop", "turn", "river", "burn", "upcard", "starter"];
/// Labels that say that a short list of numbers is a deck, or is not.
const DECK_WORDS: &[&str] = &["deck", "cards", "shuffled"];
const SEAT_WORDS: &[&str] = &["seats", "seating", "players"];
/// With this many clashes to be expected, it is no accident that there are none. With the fewer, it may be.
const CONVINCING: f64 = 10.0;
const SUGGESTIVE: f64 = 3.0;

#[derive(Clone, Copy)]
struct Leftover<'a> {
    record: &'a Record,
    run: &'a CardRun,
    /// The deals that it may belong to: the one before it and the one after.
    neighbours: [&'a Deal<'a>; 2],
}

/// What the runs in one slot are, if that can be told.
enum Finding {
    Is(Role),
    /// It is left to the checks on every row, which name the word or the length at fault.
    Damage,
    Doubtful,
}

pub(super) fn assign_roles(sample: &Sample<'_>, shape: &mut RowShape) -> Result<()> {
    let mut left_over = Vec::new();
    for (line, record) in sample.records.iter().enumerate().filter(|(_, record)| !record.counts_up)
    {
        let main = shape.main_run(record);
        let is_left =
            |(_, run): &(usize, &CardRun)| run.kind == shape.kind && !shape.reads(run, main);
        left_over
            .extend(record.runs.iter().enumerate().filter(is_left).map(|(index, _)| (line, index)));
    }
    if left_over.is_empty() {
        shape.role_of_others = None;
        return Ok(());
    }
    let (rows, _) = rows::find(sample, shape, false)?;
    let deals = Deals::find(sample, shape, &rows).all;
    let mut slots = BTreeMap::<_, Vec<Leftover<'_>>>::new();
    for (line, index) in left_over {
        let next = deals.partition_point(|deal| deal.rows[0].index < (line, index));
        let sides = [next.saturating_sub(1), next.min(deals.len() - 1)].map(|index| &deals[index]);
        let is_here =
            sides.map(|deal| deal.rows.binary_search_by_key(&line, |row| row.index.0).is_ok());
        let neighbours =
            if is_here[0] == is_here[1] { sides } else { [sides[usize::from(is_here[1])]; 2] };
        let (record, run) = (&sample.records[line], &sample.records[line].runs[index]);
        slots.entry(run.slot()).or_default().push(Leftover { record, run, neighbours });
    }

    let written = Vec::from_iter(deals.iter().map(|deal| &deal.written));
    let whole_deck =
        shared_cards(&written).filter(|cards| is_reordered(&written) || cards.len() > 5);
    let mut frequency = vec![0.0; VALUES];
    written
        .iter()
        .copied()
        .flatten()
        .for_each(|&value| frequency[usize::from(value)] += 1.0 / deals.len() as f64);
    let judge = |runs: &[Leftover<'_>]| match (&whole_deck, shape.kind) {
        (Some(deck), _) => beside_whole_deck(runs, deck, rows[0].run),
        (None, Notation::Cards) => among_cards(runs, sample),
        (None, Notation::Numbers) => among_numbers(runs, &frequency),
    };

    // Slots that do not recur are judged together: they may be players' names.
    let recurs = |runs: &Vec<Leftover<'_>>| {
        runs.len() > 2 || runs.len() >= deals.len() && shape.main_run(runs[0].record).is_some()
    };
    let (recurring, rare): (Vec<_>, Vec<_>) = slots.into_values().partition(recurs);
    let rare = rare.concat();
    let others = (rare.len() > 2 && rare.len() * 20 > deals.len()).then_some((None, &rare));
    let (mut roles, mut role_of_others) =
        (BTreeMap::new(), whole_deck.as_ref().map(|_| Role::Remark));
    for (slot, runs) in recurring.iter().map(|runs| (Some(runs[0].run.slot()), runs)).chain(others)
    {
        match (judge(runs), slot) {
            (Finding::Is(role), Some(slot)) => drop(roles.insert(slot, role)),
            // Numbers are too common in a log for any at all to be read.
            (Finding::Is(Role::Dealt), None) | (Finding::Doubtful, None)
                if shape.kind == Notation::Numbers => {}
            (Finding::Is(role), None) => role_of_others = Some(role),
            (Finding::Damage, _) => {}
            (Finding::Doubtful, _) => {
                let mut choices = Vec::from_iter(
                    recurring
                        .iter()
                        .map(|runs| runs[0].run)
                        .filter(|run| run.kind == Notation::Cards || run.span.len() > 1),
                );
                choices.extend([rows[0].run, runs[0].run]);
                let cause = "there are cards in several places, and they may not be one deal";
                return Err(sample
                    .ledger
                    .locate(runs[0].record.place, sample.choose_among(cause, &choices)));
            }
        }
    }
    (shape.roles, shape.role_of_others) = (roles, role_of_others);
    Ok(())
}

/// A whole deck leaves nothing to add. But another may stand beside it, or it may be only the seats.
fn beside_whole_deck(runs: &[Leftover<'_>], deck: &[u16], main: &CardRun) -> Finding {
    let is_list = runs[0].run.span.len() > 1;
    let may_be_seats = main.kind == Notation::Numbers
        && deck.len() < LONG_LIST
        && !main.label.word.is_one_of(DECK_WORDS);
    let is_beyond = runs.iter().flat_map(Leftover::items).any(|item| !deck.contains(item));
    let is_a_hand = may_be_seats
        && is_beyond
        && varies_as_cards_do(runs)
        && (is_list || main.label.word.is_one_of(SEAT_WORDS));
    if is_a_hand || runs[0].run.span.len() == deck.len() {
        Finding::Doubtful
    } else {
        Finding::Is(Role::Remark)
    }
}

fn among_cards(runs: &[Leftover<'_>], sample: &Sample<'_>) -> Finding {
    let (cards, first) =
        (Vec::from_iter(runs.iter().flat_map(Leftover::items).copied()), runs[0].run);
    let expected = (cards.len() * runs[0].neighbours[0].written.len()) as f64 / DECK_SIZE as f64;
    let (fewest, most) = clashes(runs);
    let has_copies = sample.copies().iter().any(|&copies| copies > 1);
    let never_clashes = (fewest * 10) as f64 <= expected || has_copies;

    // `in 2s` and `As planned` are words.
    let is_duration = |&value: &u16| {
        usize::from(value) < DECK_SIZE
            && value % 4 == cards[0] % 4
            && Card::from_index(value.into()).rank() <= Rank::Ten
    };
    let is_wording = cards.len() == runs.len()
        && !first.label.word.is_one_of(CARD_WORDS)
        && (cards.iter().all(is_duration)
            || !first.label.is_key && cards.iter().all(|&card| card == cards[0]));
    let usual =
        commonest(runs.iter().map(|left| (left.run.span.len(), 1))).map_or(0, |(_, count)| count);
    let is_steady = first.label.is_key
        || first.listed && first.before_word.is_none()
        || usual * 10 >= runs.len() * 9;
    let is_spoiled_card = first.label.word.is_null()
        || first.label.word.is_joker()
        || sample.vocabulary.has_names() && first.after_word.is_some();
    match () {
        _ if is_spoiled_card || !is_steady => Finding::Damage,
        _ if most == cards.len() && (!has_copies || cards.len() > LONG_LIST) => {
            Finding::Is(Role::Remark)
        }
        _ if is_wording && (fewest > 0 || expected < CONVINCING) => Finding::Is(Role::Remark),
        _ if never_clashes => Finding::Is(Role::Dealt),
        _ => Finding::Doubtful,
    }
}

fn among_numbers(runs: &[Leftover<'_>], frequency: &[f64]) -> Finding {
    let (values, first) =
        (Vec::from_iter(runs.iter().flat_map(Leftover::items).copied()), runs[0].run);
    let highest = frequency.iter().rposition(|&share| share > 0.0).unwrap_or(0);
    let expected: f64 = values.iter().map(|&value| frequency[usize::from(value)]).sum();
    let (fewest, most) = clashes(runs);
    let is_in_range = values.iter().all(|&value| usize::from(value) <= highest.max(DECK_SIZE) + 4);
    let never_clashes = is_in_range && (fewest * 20) as f64 <= expected;
    let is_list = first.span.len() > 1 && first.listed;
    match () {
        _ if most == values.len() => Finding::Is(Role::Remark),
        _ if never_clashes
            && (expected >= CONVINCING || first.label.word.is_one_of(CARD_WORDS)) =>
        {
            Finding::Is(Role::Dealt)
        }
        _ if varies_as_cards_do(runs) && (is_list || never_clashes && expected >= SUGGESTIVE) => {
            Finding::Doubtful
        }
        _ if is_in_range && first.label.word.is_one_of(CARD_WORDS) && varies_as_cards_do(runs) => {
            Finding::Doubtful
        }
        _ => Finding::Is(Role::Remark),
    }
}

/// How many of these items are among their deal's cards, on the side with fewer and the side with more.
fn clashes(runs: &[Leftover<'_>]) -> (usize, usize) {
    let count = |side: usize| {
        let clashes = |left: &Leftover<'_>| {
            left.items().iter().filter(|item| left.neighbours[side].written.contains(item)).count()
        };
        runs.iter().map(clashes).sum::<usize>()
    };
    (count(0).min(count(1)), count(0).max(count(1)))
}

/// Whether these numbers are small, differ within a run, and neither stay the same nor count up.
fn varies_as_cards_do(runs: &[Leftover<'_>]) -> bool {
    let is_hand = |left: &Leftover<'_>| {
        let different = BTreeSet::from_iter(left.items());
        different.len() == left.items().len() && different.iter().all(|&&item| item <= 1000)
    };
    runs.iter().all(is_hand) && (runs.len() < 3 || !runs.iter().map(Leftover::items).is_sorted())
}

impl<'a> Leftover<'a> {
    fn items(&self) -> &'a [u16] {
        self.record.items(self.run)
    }
}
