//! What can be wrong with a log, in words. The caller adds the file and the line.

use super::DECK_SIZES;
use super::record::{CardRun, NO_CARD, Notation, Record, Word};
use crate::cards::Card;
use crate::error::Error;
use crate::input::LONGEST_LINE;
use crate::input::decks::options::{CARDS, LABEL, LAYOUT, NUMBERED_FROM, SKIP_COLUMNS};
use crate::text::phrase::{counted, grouped};

const MEND: &str = "mend the line, or put # before it";

/// An item as the log writes it.
pub(super) fn spelled(kind: Notation, value: u16) -> String {
    match kind {
        Notation::Cards => Card::from_index(value.into()).to_string(),
        Notation::Numbers if value == NO_CARD => {
            format!("a fraction or a number over {}", NO_CARD - 1)
        }
        Notation::Numbers => value.to_string(),
    }
}

pub(super) fn not_a_card(word: Word) -> Error {
    let nothings = ["null", "undefined", "None", "nil", "NULL"];
    let remedy = match nothings.iter().any(|nothing| word == Word::new(nothing.bytes())) {
        true => "the shuffle may have lost a card, so look in it for an index out of range",
        false if word.is_joker() => "number all the cards, jokers too, and log the numbers",
        false => MEND,
    };
    Error::input(format_args!("{word} is not a card"), remedy)
}

pub(super) fn shortened() -> Error {
    Error::input(
        "console.log has left out the rest of this list",
        "print it with console.log(JSON.stringify(list))",
    )
}

pub(super) fn card_objects() -> Error {
    Error::input(
        "an object cannot be read as a card, which takes one line, no brackets within, a rank \
         (A, ace or 1 to 14) and a suit that is not a number",
        "log each card as one word (As, 10h, Ace of spades) or as one number",
    )
}

pub(super) fn keyed_cards() -> Error {
    Error::input(
        "keys or other words stand between the cards on the line",
        "log a deck as a plain list, with one word or number a card (for a typed array, use Array.from)",
    )
}

/// `missing` names the one card that would make the deck whole, if there is one.
pub(super) fn wrong_length(found: usize, usual: usize, missing: Option<String>) -> Error {
    let missing = missing.map(|card| format!(" ({card} is missing)")).unwrap_or_default();
    let found = counted(found as u64, "card");
    Error::input(format_args!("this deck has {found} where others have {usual}{missing}"), MEND)
}

/// `first_column` says that one of the two copies is a number at the start of its line.
pub(super) fn repeated(card: &str, first_column: bool) -> Error {
    let remedy = match first_column {
        true => format!("if the line begins with numbers that are not cards, give {SKIP_COLUMNS}"),
        false => {
            "a deck holds each card once, so check the line and the program that wrote it".into()
        }
    };
    Error::input(format_args!("card {card} is repeated"), remedy)
}

pub(super) fn not_in_deck(card: &str, deck: &str) -> Error {
    Error::input(
        format_args!("{card} is not in the deck of {deck}"),
        format!(
            "mend the line, or describe the log with {CARDS}, {NUMBERED_FROM} or {SKIP_COLUMNS}"
        ),
    )
}

pub(super) fn other_notation() -> Error {
    Error::input(
        "some decks are written as playing cards and others as numbers",
        format!("audit them apart, or choose with {LABEL}"),
    )
}

pub(super) fn several_lists(count: usize) -> Error {
    Error::input(
        format_args!("the line holds {count} lists of cards"),
        format!("choose one with {LABEL} or {SKIP_COLUMNS}, or join them with {LAYOUT} blocks"),
    )
}

pub(super) fn too_many_cards() -> Error {
    Error::input(
        format_args!("the deck has more than {} cards, which is the limit", DECK_SIZES.end()),
        "put each deck on a line, or in brackets, of its own",
    )
}

pub(super) fn line_too_long() -> Error {
    Error::input(
        format_args!("the line is longer than {} bytes", grouped(LONGEST_LINE as u64)),
        "put each deck on a line, or in brackets, of its own",
    )
}

pub(super) fn unclosed() -> Error {
    Error::input(
        "the list that begins here is never closed",
        "if the log was cut off, remove its end",
    )
}

pub(super) fn no_decks() -> Error {
    Error::input(
        "found no decks",
        "write a deck a line, as cards (As Kd 10h ...) or as numbers from 0 or 1",
    )
}

pub(super) fn no_cards() -> Error {
    Error::input("the line begins as the decks do, but has no cards", MEND)
}

/// Why a row has the wrong length: a word that broke into it, if there is one to blame.
pub(super) fn wrong_row(record: &Record, run: &CardRun, otherwise: Error) -> Error {
    let mut alike = record.runs.iter().filter(|other| other.kind == run.kind);
    let next = alike.clone().find(|other| other.span.start >= run.span.end);
    let before = alike.rfind(|other| other.span.end <= run.span.start);
    let between = |left: &CardRun, right: &CardRun| left.before_word.and(right.after_word);
    let blamed = (next.and_then(|next| between(run, next)))
        .or_else(|| before.and_then(|before| between(before, run)))
        .or(run.before_word)
        .or(run.after_word.filter(|&word| record.oddity == Some(word) || run.opening.columns == 1));
    blamed.map_or(otherwise, not_a_card)
}

pub(super) fn endless_list() -> Error {
    Error::input("the lists run on from line to line without end", "begin each deck on a new line")
}
