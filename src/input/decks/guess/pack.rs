//! Finds which cards the whole deck has. A partial deal does not show them all, and a card that never
//! comes up may be the very flaw that an audit is for, so only the usual deck is ever assumed.

use std::collections::BTreeSet;

use super::values::Values;
use super::{is_numbering, shared_set};
use crate::cards::{Card, DECK_SIZE};
use crate::error::{Error, Result};
use crate::input::decks::faults::{self, spelled};
use crate::input::decks::options::{CARDS, NUMBERED_FROM, SKIP_COLUMNS};
use crate::input::decks::record::{NO_CARD, Notation};
use crate::input::decks::{DECK_SIZES, LayoutOptions};

/// The deck's values, sorted. `decks` are all of one length.
pub(super) fn find(decks: &[&[u16]], kind: Notation, options: &LayoutOptions) -> Result<Vec<u16>> {
    let dealt = decks.first().ok_or_else(faults::no_decks)?.len();
    if dealt > *DECK_SIZES.end() {
        return Err(faults::too_many_cards());
    }
    if let Some(cards) = options.cards.filter(|&cards| cards < dealt) {
        return Err(Error::input(
            format_args!("the decks have {dealt} cards, but {CARDS} is {cards}"),
            format!("correct {CARDS}, or give {SKIP_COLUMNS} if some columns are not cards"),
        ));
    }
    let shared = shared_set(decks.iter().copied());
    let seen = decks.iter().copied().flatten().collect::<Values>().sorted();
    let pack = match kind {
        Notation::Cards => playing_cards(decks, shared, seen, options.cards)?,
        Notation::Numbers => numbers(shared, &seen, options)?,
    };
    match pack.len() {
        size if size >= dealt => Ok(pack),
        size => Err(faults::wrong_length(dealt, size, None)),
    }
}

fn numbers(shared: Option<Vec<u16>>, seen: &[u16], options: &LayoutOptions) -> Result<Vec<u16>> {
    let agrees = |set: &Vec<u16>| {
        is_numbering(set)
            && options.cards.is_none_or(|cards| cards == set.len())
            && options.numbered_from.is_none_or(|first| first == set[0])
    };
    let usual = Some(seen.to_vec()).filter(|seen| seen.len() == DECK_SIZE);
    if let Some(set) = shared.filter(agrees).or(usual.filter(agrees)) {
        return Ok(set);
    }
    let (lowest, highest) = (seen[0], seen[seen.len() - 1]);
    let range = || format!("the numbers run from {lowest} to {highest}");
    let Some(size) = options.cards.map(|cards| cards as u16) else {
        return Err(match highest {
            NO_CARD => Error::input(
                format_args!("{} stands among the cards", spelled(Notation::Numbers, NO_CARD)),
                format!(
                    "number the cards from 0 or 1, and give {SKIP_COLUMNS} for columns before them"
                ),
            ),
            _ => Error::input(
                format_args!(
                    "cannot tell the size of the deck: {}, and no line has them all",
                    range()
                ),
                format!("give {CARDS}, and {NUMBERED_FROM} 0 or 1"),
            ),
        });
    };
    let first = match options.numbered_from {
        Some(first) => first,
        None if lowest == 0 => 0,
        None if highest >= size => 1,
        None => {
            return Err(Error::input(
                format_args!("cannot tell how the {size} cards are numbered: {}", range()),
                format!("give {NUMBERED_FROM} 0 or {NUMBERED_FROM} 1"),
            ));
        }
    };
    Ok((first..first + size).collect())
}

fn playing_cards(
    decks: &[&[u16]],
    shared: Option<Vec<u16>>,
    seen: Vec<u16>,
    asked: Option<usize>,
) -> Result<Vec<u16>> {
    let standard = || (0..DECK_SIZE as u16).collect();
    let shared = shared.filter(|set| DECK_SIZES.contains(&set.len()));
    let reordered = decks.iter().any(|deck| *deck != decks[0]);
    let doubt = |size: usize, set: &[u16]| {
        let absent = (0..).find(|value| !set.contains(value)).unwrap_or(0);
        Error::input(
            format_args!(
                "only {size} different cards come up, and never {}",
                spelled(Notation::Cards, absent)
            ),
            format_args!(
                "give {CARDS} {size} if that is the whole deck, or else {CARDS} {DECK_SIZE}"
            ),
        )
    };
    match (asked, shared) {
        (Some(DECK_SIZE), _) => Ok(standard()),
        (Some(size), Some(set)) if set.len() == size => Ok(set),
        (Some(size), _) if seen.len() == size => Ok(seen),
        (Some(size), _) => Err(Error::input(
            format_args!("{CARDS} is {size}, but {} different playing cards come up", seen.len()),
            format!("correct {CARDS}, or write the cards as numbers"),
        )),
        (None, Some(set)) if is_stripped_pack(&set) && (reordered || set.len() >= 20) => Ok(set),
        (None, Some(set)) if reordered && set.len() <= DECK_SIZE / 2 => Ok(set),
        (None, Some(set)) if reordered => Err(doubt(set.len(), &set)),
        // Chance may leave out a few cards, but hardly whole ranks and nothing else.
        (None, None)
            if reordered
                && seen.len() < DECK_SIZE
                && is_stripped_pack(&seen)
                && decks.len() * decks[0].len() >= 5 * seen.len() =>
        {
            Err(doubt(seen.len(), &seen))
        }
        (None, _) => Ok(standard()),
    }
}

/// Whether these are the same ranks in each of their suits, as in the packs of 24, 32, 36 and 40.
fn is_stripped_pack(set: &[u16]) -> bool {
    let cards = || set.iter().map(|&value| Card::from_index(value.into()));
    let ranks: BTreeSet<_> = cards().map(Card::rank).collect();
    let suits: BTreeSet<_> = cards().map(Card::suit).collect();
    ranks.len() * suits.len() == set.len()
}
