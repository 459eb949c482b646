//! Finds whether a deck takes several rows. Separate deals soon share a card; the rows of one deck never do.

use super::values::Values;
use super::{Seen, commonest, is_numbering, repeat_in, shared_set};
use crate::cards::DECK_SIZE;
use crate::error::{Error, Result};
use crate::input::decks::layout::{Blocks, Gap};
use crate::input::decks::options::LAYOUT;
use crate::input::decks::record::Notation;
use crate::input::decks::{Arrangement, DECK_SIZES, LayoutOptions, faults};

/// Evidence is in natural logarithms of odds. This is about a million to one.
const CONVINCING: f64 = 14.0;
/// What a faulty group counts against its reading: about one deck in a thousand may be damaged.
const FAULTY: f64 = 7.0;

/// Rows that may be one deck.
type Group<'a> = &'a [Seen<'a>];

/// How the blocks are spaced and the sample's decks, or `None` if each row is a deck.
pub(super) fn find(
    rows: &[Seen<'_>],
    width: usize,
    kind: Notation,
    whole_log: bool,
    options: &LayoutOptions,
) -> Result<Option<(Blocks, Vec<Vec<u16>>)>> {
    if options.layout == Some(Arrangement::Lines) {
        return Ok(None);
    }
    let asked = options.layout == Some(Arrangement::Blocks);
    let gaps = rows.iter().map(|row| row.gap_before);
    let spacing = gaps.min().unwrap_or_default().min(Gap::HEADING);
    let deck_size = options.cards.unwrap_or(match kind {
        Notation::Cards => DECK_SIZE,
        Notation::Numbers => {
            rows.iter().flat_map(|row| row.items).max().map_or(0, |&max| usize::from(max) + 1)
        }
    });

    let between_gaps: Vec<Group<'_>> = rows.chunk_by(|_, row| row.gap_before <= spacing).collect();
    for (mut groups, has_gaps) in [(until_repeat(rows), false), (between_gaps, true)] {
        if !whole_log && groups.len() > 1 {
            groups.pop();
        }
        let length = |group: &Group<'_>| group.iter().map(|row| row.items.len()).sum::<usize>();
        let dealt = commonest(groups.iter().map(|group| (length(group), length(group))));
        let Some((dealt, _)) = dealt.filter(|&(dealt, _)| dealt > width) else { continue };
        let sound: Vec<(Group<'_>, Vec<u16>)> =
            (groups.iter().map(|&group| (group, joined(group))))
                .filter(|(_, deck)| deck.len() == dealt && repeat_in(deck).is_none())
                .collect();
        let faulty = groups.len() - sound.len();
        let evidence = sound.iter().map(|(group, _)| surprise(group, deck_size)).sum::<f64>()
            - FAULTY * faulty as f64;
        // Without gaps to show where a deal ends, only whole decks can be told apart.
        let is_whole = shared_set(sound.iter().map(|(_, deck)| &deck[..])).is_some_and(|set| {
            DECK_SIZES.contains(&dealt)
                && (dealt == deck_size || is_numbering(&set) || sound.len() > 1)
        });
        // A column of round numbers is no deck.
        if matches!(&sound[..], [(_, deck)] if kind == Notation::Numbers && deck.is_sorted()) {
            continue;
        }
        let taken_on_trust = (asked || width == 1) && sound.len() >= faulty.max(1);
        let likely = evidence > CONVINCING || taken_on_trust && (has_gaps || faulty == 0);
        if likely && !sound.is_empty() && (is_whole || has_gaps && (groups.len() > 1 || asked)) {
            let decks = sound.into_iter().map(|(_, deck)| deck).collect();
            return Ok(Some((Blocks { spacing }, decks)));
        }
    }
    if let (1, Some(word)) = (width, rows[0].record.oddity) {
        return Err(faults::not_a_card(word));
    }
    if width > 1 && share_too_little(rows, deck_size) {
        return Err(Error::input(
            "the lines look like hands from one deck, but nothing shows where a deal ends",
            "put an empty line between decks and no heading between hands, or write each deal on one line",
        ));
    }
    if asked || width == 1 {
        return Err(Error::input(
            "cannot tell where one deck ends and the next begins",
            format!(
                "put an empty line between decks, or give {LAYOUT} lines if each line is a deal"
            ),
        ));
    }
    Ok(None)
}

/// Whether neighbouring rows share a card so seldom that they must be hands from one deck. Read as
/// separate deals, they would make a fair shuffle look biased.
fn share_too_little(rows: &[Seen<'_>], deck_size: usize) -> bool {
    let (mut excess, mut variance) = (0.0, 1.0);
    for pair in
        rows.windows(2).filter(|pair| pair[0].items.len() + pair[1].items.len() <= deck_size)
    {
        let chance = libm::exp(-surprise(pair, deck_size));
        excess += f64::from(repeat_in(&joined(pair)).is_none()) - chance;
        variance += chance * (1.0 - chance);
    }
    excess > 6.0 * f64::sqrt(variance)
}

fn joined(group: Group<'_>) -> Vec<u16> {
    group.iter().flat_map(|row| row.items).copied().collect()
}

/// Groups that each end where the next row would repeat a card.
fn until_repeat<'a>(rows: &'a [Seen<'a>]) -> Vec<Group<'a>> {
    let mut held = Values::default();
    let groups = rows.chunk_by(|last, next| {
        held.extend(last.items);
        let fits = !next.items.iter().any(|item| held.contains(*item));
        if !fits {
            held = Values::default();
        }
        fits
    });
    groups.collect()
}

/// How unlikely it is that separate deals of these sizes would share no card.
fn surprise(group: Group<'_>, deck_size: usize) -> f64 {
    let places = group.iter().flat_map(|row| 0..row.items.len());
    let left = |taken: usize| deck_size.saturating_sub(taken).max(1) as f64;
    places.enumerate().map(|(in_deck, in_row)| libm::log(left(in_row) / left(in_deck))).sum()
}
