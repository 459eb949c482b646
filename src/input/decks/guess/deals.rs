//! Finds which rows make one deal: tries every kind of boundary, and keeps the one that fits best.

use super::evidence::{CONVINCING, Deck, FAULTY, Fit};
use super::{Row, Sample, echoes, shared_cards};
use crate::error::Error;
use crate::input::decks::boundary::Boundary;
use crate::input::decks::row_shape::RowShape;
use crate::input::decks::{Arrangement, doubts, faults};

/// So many short rows hardly come again by chance in another deal.
const MANY_ROWS: usize = 10;

pub(super) struct Deal<'a> {
    pub(super) rows: &'a [Row<'a>],
    pub(super) written: Vec<u16>,
}

/// One way to group the sample's rows.
pub(super) struct Grouping<'a> {
    /// None if each row is a deal.
    pub(super) boundary: Option<Boundary>,
    pub(super) deals: Vec<Deal<'a>>,
    /// As in a [`Selection`](crate::input::decks::layout::Selection).
    pub(super) echoes: Vec<(usize, usize)>,
}

/// The best grouping, and the reason to doubt it if there is one.
pub(super) fn find<'a>(
    sample: &Sample<'_>,
    shape: &RowShape,
    rows: &'a [Row<'a>],
) -> (Grouping<'a>, Option<Error>) {
    let (options, deck) = (sample.options, Deck::assumed(sample, rows));
    let is_by_line = shape.has_parts() && rows.iter().any(|row| !row.place.opens_line);
    let by_line = is_by_line.then_some(Boundary::Line);
    let mut tried = vec![ends(rows, by_line, &deck)];
    let mut best = Grouping::new(sample, rows, by_line, &tried[0]);

    let written = Vec::from_iter(best.deals.iter().map(|deal| &deal.written));
    let longest = written.iter().map(|cards| cards.len()).max().unwrap_or(0);
    let are_whole_decks =
        written.len() > 1 && shared_cards(&written).is_some_and(|cards| cards.len() > 1);
    match options.layout {
        Some(Arrangement::Lines) => return (best, None),
        None if are_whole_decks => return (best, None),
        _ => {}
    }
    let must_group = options.layout.is_some()
        || longest < options.first.unwrap_or(2)
        || shape.width == 1 && !is_by_line;

    let blanks = rows[1..].iter().filter(|row| row.place.opens_line).map(|row| row.place.blanks);
    let mut strongest = (is_by_line && !must_group).then(|| Fit::of(&best, &deck).evidence);
    let mut doubt = None;
    for boundary in Boundary::all(blanks.min().unwrap_or(0)) {
        let ends = ends(rows, Some(boundary), &deck);
        let is_new = !tried.contains(&ends) || must_group && by_line == Some(boundary);
        if !is_new || ends.len() * 4 > rows.len() * 3 {
            continue;
        }
        let grouping = Grouping::new(sample, rows, Some(boundary), &ends);
        let fit = Fit::of(&grouping, &deck);
        tried.push(ends);
        // Joining two deals that happen to share no card gains a little, so a little is not enough.
        let is_better = strongest.is_none_or(|strongest| fit.evidence > strongest + FAULTY);
        match grouping.is_likely(sample, &fit, must_group) {
            Ok(true) if fit.is_whole => return (grouping, None),
            Ok(true) if is_better => (best, strongest) = (grouping, Some(fit.evidence)),
            Ok(_) => {}
            Err(error) => doubt = Some(error),
        }
    }
    let doubt = match rows[0].record.oddity {
        _ if !matches!(best.boundary, None | Some(Boundary::Line)) => None,
        _ if doubt.is_some() => doubt,
        Some(word) if strongest.is_none() && shape.width == 1 => Some(faults::not_a_card(word)),
        _ if strongest.is_none() && must_group => Some(doubts::no_boundary()),
        // With copies, no clash can show whether the lines under several labels are parts of one deal.
        _ if shape.labels.len() > 1 && sample.has_copies() && best.boundary.is_none() => {
            Some(doubts::groups_of_lines())
        }
        _ => deck.are_hands_of_one_deal(&best.deals).then(doubts::unmarked_hands),
    };
    // In JSON that is spread over lines, only a parser sees which round a row is of.
    let is_json = sample.head.trim_start().starts_with(['[', '{'])
        && options.field.is_empty()
        && rows.iter().all(|row| row.place.after_heading);
    let offer = |doubt| doubts::offering_fields(doubt, shape.kind, sample.head);
    (best, if is_json { doubt.map(offer) } else { doubt })
}

/// Where each deal ends among the rows. Unmarked decks end where a card would come once too often.
fn ends(rows: &[Row<'_>], boundary: Option<Boundary>, deck: &Deck) -> Vec<usize> {
    let (mut ends, mut start, mut left) = (Vec::new(), 0, deck.copies.clone());
    for (index, row) in rows.iter().enumerate() {
        let counted = if boundary == Some(Boundary::LastCard) { row.items } else { &[] };
        let is_used_up = counted.iter().any(|&card| left[usize::from(card)] == 0);
        let separates = |boundary: Boundary| {
            boundary.separates(&rows[start].place, &rows[index - 1].place, &row.place)
        };
        if index > 0 && (is_used_up || boundary.is_none_or(separates)) {
            ends.push(index);
            start = index;
            if !counted.is_empty() {
                left.copy_from_slice(&deck.copies);
            }
        }
        for &card in counted {
            left[usize::from(card)] = left[usize::from(card)].saturating_sub(1);
        }
    }
    ends.push(rows.len());
    ends
}

impl<'a> Grouping<'a> {
    fn new(
        sample: &Sample<'_>,
        rows: &'a [Row<'a>],
        boundary: Option<Boundary>,
        ends: &[usize],
    ) -> Self {
        let deal = |(&start, &end): (&usize, &usize)| {
            let rows = &rows[start..end];
            Deal { rows, written: rows.iter().flat_map(|row| row.items).copied().collect() }
        };
        let mut deals = Vec::from_iter([0].iter().chain(ends).zip(ends).map(deal));
        // The sample may stop within a deal.
        if !sample.is_whole_log && deals.len() > 1 && boundary.is_some() {
            deals.pop();
        }
        Self { boundary, echoes: echoes::find(&deals), deals }
    }

    /// The places of a deal of so many cards, less those that show a card again.
    pub(super) fn places(&self, written: usize) -> impl Iterator<Item = usize> {
        let is_echo =
            |place: &usize| self.echoes.binary_search_by_key(place, |echo| echo.0).is_ok();
        (0..written).filter(move |place| !is_echo(place))
    }

    /// Whether every deal is an order of the same short rows, as dominoes written `[6|3] [2|0]` are.
    pub(super) fn has_rows_for_cards(&self) -> bool {
        let rows_of = |deal: &Deal<'a>| {
            let mut rows = Vec::from_iter(deal.rows.iter().map(|row| row.items));
            rows.sort_unstable();
            rows
        };
        let [first, others @ ..] = &self.deals[..] else { return false };
        let rows = rows_of(first);
        rows.len() >= MANY_ROWS
            && rows.iter().all(|row| (2..=3).contains(&row.len()))
            && others.iter().all(|deal| rows_of(deal) == rows)
            && others.iter().any(|deal| deal.written != first.written)
    }

    /// Whether these groups are deals. It is an error if they may or may not be.
    fn is_likely(&self, sample: &Sample<'_>, fit: &Fit, must_group: bool) -> Result<bool, Error> {
        let (options, count) = (sample.options, self.deals.len());
        let boundary = self.boundary.unwrap_or(Boundary::Line);
        let is_told = options.layout.is_some() || options.first.is_some();
        let is_marked =
            boundary != Boundary::LastCard && (count > 1 || is_told || fit.evidence > CONVINCING);
        if !fit.joins_rows || !fit.is_whole && !is_marked {
            return Ok(false);
        }
        let is_clean = fit.faulty == 0 && fit.regular == count;
        let is_mostly_sound = fit.faulty * 2 <= count;
        let is_needed = must_group
            && is_mostly_sound
            && (fit.regular * 2 >= count || options.first.is_some())
            && (boundary.is_between_lines() || is_clean || is_told);
        // Deals that happen to share no card are as fair together as apart.
        let is_harmless = is_clean
            && count > if matches!(boundary, Boundary::MarkRestarts(_)) { 3 } else { 1 }
            && sample.is_whole_log
            && (!boundary.is_between_lines() || fit.evidence > FAULTY);
        if is_needed || fit.is_whole && count > 1 && is_mostly_sound {
            Ok(true)
        } else if !is_harmless && fit.evidence <= CONVINCING {
            let has_board = !is_mostly_sound && echoes::has_scattered_board(&self.deals);
            if has_board { Err(doubts::scattered_board()) } else { Ok(false) }
        } else if sample.has_copies() && boundary != Boundary::Line && self.echoes.is_empty() {
            // With copies, separate deals may fit in one deck too.
            if fit.faulty == 0 { Err(doubts::groups_of_lines()) } else { Ok(false) }
        } else {
            Ok(true)
        }
    }
}
