//! Finds which cards the whole deck has. A partial deal does not show them all, and a card that never
//! comes up may be the very flaw that an audit is for, so only the usual deck is ever assumed.

use std::collections::BTreeSet;

use super::{Sample, commonest, is_numbering, shared_cards};
use crate::cards::{Card, DECK_SIZE};
use crate::error::{Error, Result};
use crate::input::decks::options::{CARDS, DECK_LIST, NUMBERED_FROM, PACKS, SKIP_COLUMNS};
use crate::input::decks::record::{NO_CARD, Notation};
use crate::input::decks::{DECK_SIZES, LayoutOptions, faults};

/// The deck's values, sorted, with one for each copy. `uncut` are the `audited` deals as they are written.
pub(super) fn find(
    sample: &Sample<'_>,
    kind: Notation,
    audited: &[Vec<u16>],
    uncut: &[&[u16]],
) -> Result<Vec<u16>> {
    let dealt = audited.first().ok_or_else(faults::no_decks)?.len();
    if dealt > *DECK_SIZES.end() {
        return Err(faults::too_many_cards());
    }
    let audited = Vec::from_iter(audited.iter().map(Vec::as_slice));
    let is_whole = is_reordered(&audited) && shared_cards(&audited).is_some();
    let was_whole = sample.options.first.is_some() && !is_whole && shared_cards(uncut).is_some();
    let deck = match sample.deck {
        Some(deck) => deck.values.clone(),
        None => of_deals(sample, kind, if was_whole { uncut } else { &audited })?,
    };
    if deck.len() < dealt {
        return Err(Error::input(
            format_args!("the deals have {dealt} cards, but the deck has {}", deck.len()),
            format_args!("give the whole deck with {PACKS} or {DECK_LIST}"),
        ));
    }
    Ok(deck)
}

fn of_deals(sample: &Sample<'_>, kind: Notation, decks: &[&[u16]]) -> Result<Vec<u16>> {
    let options = sample.options;
    let shared = shared_cards(decks).filter(|cards| !cards.contains(&NO_CARD)).unwrap_or_default();
    let kinds = Vec::from_iter(shared.chunk_by(|one, next| one == next));
    let (copies, alike) = commonest(kinds.iter().map(|same| (same.len(), 1))).unwrap_or((1, 0));
    let is_even = alike == kinds.len();

    // Whole decks show their copies.
    let mut packs = options.pack_count();
    if shared.len() > kinds.len()
        && kinds.len() > 1
        && options.packs.is_none()
        && (is_reordered(decks) || is_even && kinds.len() > 8)
    {
        let is_one_off = kinds.iter().all(|same| same.len().abs_diff(copies) <= 1)
            && alike * 5 > kinds.len() * 4;
        if let Some(odd) = kinds.iter().find(|same| same.len() != copies).filter(|_| is_one_off) {
            return Err(Error::input(
                format_args!(
                    "every deck has {} of card {} but {copies} of most, as when one card overwrites another",
                    odd.len(),
                    sample.vocabulary.name(kind, odd[0])
                ),
                format_args!(
                    "look in the game for that, or if the deck is meant so, list it in a {DECK_LIST} file"
                ),
            ));
        } else if (!is_even || kind == Notation::Numbers)
            && options.cards.is_none_or(|cards| cards == kinds.len())
        {
            return Ok(shared);
        }
        packs = copies;
    }
    if let Some(cards) = options.cards.filter(|&cards| cards * packs < decks[0].len()) {
        return Err(Error::input(
            format_args!("the decks have {} cards, but {CARDS} is {cards}", decks[0].len()),
            format!(
                "correct {CARDS}, or give {PACKS} for a shoe or {SKIP_COLUMNS} for columns that are not cards"
            ),
        ));
    }
    let one_pack = (alike > 0 && is_even && copies == packs)
        .then(|| kinds.iter().map(|same| same[0]).collect());
    let seen = Vec::from_iter(BTreeSet::from_iter(decks.iter().copied().flatten().copied()));
    let pack = match kind {
        Notation::Cards => playing_cards(decks, one_pack, seen, options.cards)?,
        Notation::Numbers => numbers(one_pack, &seen, options)?,
    };
    Ok(pack.iter().flat_map(|&value| std::iter::repeat_n(value, packs)).collect())
}

pub(super) fn is_reordered(decks: &[impl AsRef<[u16]>]) -> bool {
    decks.iter().any(|deck| deck.as_ref() != decks[0].as_ref())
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
                "a fraction or a number over 1,000 stands among the cards",
                format!(
                    "number the cards from 0 or 1, and give {SKIP_COLUMNS} for columns before them"
                ),
            ),
            _ => Error::input(
                format_args!(
                    "cannot tell the size of the deck: {}, and no line has them all",
                    range()
                ),
                format!("give {CARDS} and {NUMBERED_FROM} 0 or 1, or a {DECK_LIST}"),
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
    let reordered = is_reordered(decks);
    let doubt = |size: usize, set: &[u16]| {
        let absent = (0..).find(|value| !set.contains(value)).unwrap_or(0);
        Error::input(
            format_args!(
                "only {size} different cards come up, and never {}",
                Card::from_index(absent.into())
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
            format!("correct {CARDS}, or give a {DECK_LIST} instead"),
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
