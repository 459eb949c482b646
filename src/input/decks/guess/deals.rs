//! Finds which rows make one deal. Separate deals soon share a card, and the rows of one deal never do,
//! unless they show the same card in the same places every time.

use super::pack::is_reordered;
use super::{Sample, Seen, commonest, fingerprint, is_numbering, rows, shared_cards, spare_copy};
use crate::cards::DECK_SIZE;
use crate::error::{Error, Result};
use crate::input::decks::boundary::Boundary;
use crate::input::decks::layout::Selection;
use crate::input::decks::options::LAYOUT;
use crate::input::decks::record::{NO_CARD, Notation, VALUES};
use crate::input::decks::row_shape::{Role, RowShape};
use crate::input::decks::{Arrangement, DECK_SIZES, faults};

/// Evidence is in natural logarithms of odds. This is about a million to one.
const CONVINCING: f64 = 14.0;
/// What a faulty deal counts against its reading: about one in a thousand may be damaged.
const FAULTY: f64 = 7.0;

pub(super) struct Deal<'a> {
    pub(super) rows: &'a [Seen<'a>],
    pub(super) written: Vec<u16>,
}

/// One way to group the sample's rows.
pub(super) struct Deals<'a> {
    /// None if each row is a deal.
    pub(super) boundary: Option<Boundary>,
    pub(super) all: Vec<Deal<'a>>,
    /// As in a [`Selection`].
    pub(super) echoes: Vec<(usize, usize)>,
    /// Why the rows may not be separate deals after all.
    doubt: Option<Error>,
}

/// What the groupings are weighed by.
struct Scales {
    copies: Vec<usize>,
    deck_size: usize,
    /// The logarithm of how many deals there are of each length.
    log_deals: Vec<f64>,
}

impl<'a> Deals<'a> {
    pub(super) fn find(sample: &Sample<'_>, shape: &RowShape, rows: &'a [Seen<'a>]) -> Self {
        let scales = Scales::new(sample, shape.kind, rows);
        let parts_are_known = shape.labels.len() > 1
            || shape.roles.values().chain(&shape.role_of_others).any(|&role| role == Role::Dealt);
        let by_line = (parts_are_known && rows.iter().any(|row| !row.place.opens_line))
            .then_some(Boundary::Line);
        let mut tried = vec![ends(rows, by_line, &scales)];
        let mut best = Self::split(sample, rows, by_line, &tried[0]);
        let items = Vec::from_iter(best.all.iter().map(|deal| &deal.written));
        let are_whole =
            shared_cards(&items).is_some_and(|cards| cards.len() > 1 && items.len() > 1);
        match sample.options.layout {
            Some(Arrangement::Lines) => return best,
            None if are_whole && sample.options.packs.is_none() => return best,
            _ => {}
        }
        let asked = sample.options.layout.is_some()
            || best.all.iter().all(|deal| deal.written.len() < 2)
            || shape.width == 1 && by_line.is_none();
        let blanks =
            rows[1..].iter().filter(|row| row.place.opens_line).map(|row| row.place.blanks).min();
        let (mut strongest, mut doubt) = (f64::MIN, None);
        for boundary in Boundary::all(blanks.unwrap_or(0)) {
            let ends = ends(rows, Some(boundary), &scales);
            if ends.len() * 4 > rows.len() * 3 || tried.contains(&ends) && by_line != Some(boundary)
            {
                continue;
            }
            let deals = Self::split(sample, rows, Some(boundary), &ends);
            tried.push(ends);

            match deals.evidence(sample, &scales, asked) {
                Ok(Some(evidence)) if evidence > strongest => (best, strongest) = (deals, evidence),
                Ok(_) => {}
                Err(error) => doubt = Some(error),
            }
        }
        if matches!(best.boundary, None | Some(Boundary::Line)) {
            best.doubt =
                doubt.or_else(|| best.unmarked_ends(&scales, asked && strongest == f64::MIN));
        }
        best
    }

    fn split(
        sample: &Sample<'_>,
        rows: &'a [Seen<'a>],
        boundary: Option<Boundary>,
        ends: &[usize],
    ) -> Self {
        let deal = |(&start, &end): (&usize, &usize)| {
            let rows = &rows[start..end];
            Deal { rows, written: rows.iter().flat_map(|row| row.items).copied().collect() }
        };
        let mut all = Vec::from_iter([0].iter().chain(ends).zip(ends).map(deal));
        // The sample may stop within a deal.
        if !sample.is_whole_log && all.len() > 1 && boundary.is_some() {
            all.pop();
        }
        let echoes = echoes(&all);
        Self { boundary, all, echoes, doubt: None }
    }

    /// A deal's cards, with each that is shown again left out.
    pub(super) fn places(&self, written: usize) -> impl Iterator<Item = usize> {
        (0..written)
            .filter(|place| self.echoes.binary_search_by_key(place, |&(echo, _)| echo).is_err())
    }

    /// How much likelier the sample is as these deals than with each row a deal, if that is enough.
    fn evidence(&self, sample: &Sample<'_>, scales: &Scales, asked: bool) -> Result<Option<f64>> {
        let (count, boundary) = (self.all.len(), self.boundary.unwrap_or(Boundary::Line));
        let rows = self.all.iter().map(|deal| deal.rows.len());
        if commonest(rows.map(|rows| (rows.min(2), rows))).is_none_or(|(rows, _)| rows < 2) {
            return Ok(None);
        }
        let cards = Vec::from_iter(self.all.iter().map(|deal| {
            Vec::from_iter(self.places(deal.written.len()).map(|place| deal.written[place]))
        }));
        let shared = shared_cards(&cards).filter(|cards| DECK_SIZES.contains(&cards.len()));
        let is_whole = shared.as_ref().is_some_and(|cards| {
            count > 1 || cards.len() == scales.deck_size || is_numbering(cards)
        });
        // Whole decks may have copies that nobody has told of.
        let whole_deck =
            shared.filter(|_| count > 1 && is_reordered(&cards)).map(|cards| fingerprint(&cards));
        let is_sound = |cards: &Vec<u16>| {
            spare_copy(cards, &scales.copies).is_none() || whole_deck == Some(fingerprint(cards))
        };
        let (mut evidence, mut faulty) = (0.0, 0);
        for (deal, cards) in self.all.iter().zip(&cards) {
            match is_sound(cards) {
                true => {
                    evidence +=
                        scales.surprise(deal.rows.iter().map(|row| row.items.len()), cards.len())
                }
                false => (evidence, faulty) = (evidence - FAULTY, faulty + 1),
            }
        }
        let usual =
            commonest(cards.iter().map(|cards| (cards.len(), 1))).map_or(0, |(_, usual)| usual);
        let is_clean = faulty == 0 && usual == count;
        let is_marked = boundary != Boundary::LastCard
            && (count > 1 || sample.options.layout.is_some() || evidence > CONVINCING);
        let is_count =
            count == 1 && cards[0].is_sorted() && self.all[0].rows[0].run.kind == Notation::Numbers;
        if !is_whole && !is_marked || is_count {
            return Ok(None);
        }
        let on_trust = asked
            && faulty * 2 <= count
            && (usual * 2 >= count || sample.options.first.is_some())
            && (boundary.is_between_lines() || is_clean || sample.options.layout.is_some());
        // Deals that happen to share no card are as fair together as apart.
        let is_harmless = is_clean
            && count > 1
            && sample.is_whole_log
            && (!boundary.is_between_lines() || evidence > FAULTY);
        let has_copies = scales.copies.iter().any(|&copies| copies > 1);
        match on_trust
            || is_harmless
            || evidence > CONVINCING
            || whole_deck.is_some() && faulty * 2 < count
        {
            // With copies, separate deals need share no card either.
            true if has_copies
                && !on_trust
                && boundary != Boundary::Line
                && self.echoes.is_empty()
                && (!is_whole || sample.options.packs.is_some() && self.rows_are_packs()) =>
            {
                match faulty {
                    0 => Err(Error::input(
                        "the lines come in groups, and a group may be one deal",
                        format!(
                            "give {LAYOUT} blocks if it is, or {LAYOUT} lines if each line is a deal"
                        ),
                    )),
                    _ => Ok(None),
                }
            }
            false if faulty * 2 > count && count > 4 && self.rows_share_a_board() => {
                Err(Error::input(
                    "the rows of a round share cards, as a board, but in no fixed places",
                    "log each hand and the board in the order dealt",
                ))
            }
            // Whole decks come before parts of them, and marked ends before none: they show where damage is.
            is_likely => Ok(is_likely.then_some(match boundary {
                Boundary::LastCard => evidence * 0.8,
                _ if is_whole => evidence,
                _ => evidence * 0.5,
            })),
        }
    }

    fn rows_are_packs(&self) -> bool {
        shared_cards(&Vec::from_iter(
            self.all.iter().flat_map(|deal| deal.rows).map(|row| row.items),
        ))
        .is_some()
    }

    fn rows_share_a_board(&self) -> bool {
        let share = |one: &Seen<'_>, other: &Seen<'_>| {
            let shared = one.items.iter().filter(|item| other.items.contains(item)).count();
            shared >= 3 && shared < one.items.len() && one.items.len() < 12
        };
        let within =
            self.all.iter().all(|deal| deal.rows.windows(2).all(|pair| share(&pair[0], &pair[1])));
        within
            && self.all.windows(2).filter(|pair| share(&pair[0].rows[0], &pair[1].rows[0])).count()
                * 2
                < self.all.len()
    }

    /// Read as separate deals, hands from one deck would make a fair shuffle look biased.
    fn unmarked_ends(&self, scales: &Scales, asked: bool) -> Option<Error> {
        let (mut excess, mut variance) = (0.0, 1.0);
        let has_copies = scales.copies.iter().any(|&copies| copies > 1);
        for pair in self.all.windows(2).filter(|_| !has_copies) {
            let both = [&pair[0].written[..], &pair[1].written[..]].concat();
            if both.len() <= scales.deck_size {
                let chance = libm::exp(
                    -scales.surprise(pair.iter().map(|deal| deal.written.len()), both.len()),
                );
                excess += f64::from(spare_copy(&both, &scales.copies).is_none()) - chance;
                variance += chance * (1.0 - chance);
            }
        }
        let first = &self.all[0];
        match first.rows[0].record.oddity {
            Some(word) if asked && first.written.len() == 1 => Some(faults::not_a_card(word)),
            _ if asked => Some(Error::input(
                "cannot tell where one deck ends and the next begins",
                format!(
                    "put an empty line between decks, or give {LAYOUT} lines if each line is a deal"
                ),
            )),
            _ => (excess > 6.0 * f64::sqrt(variance)).then(|| {
                Error::input(
                    "the lines look like hands from one deck, but nothing shows where a deal ends",
                    "put an empty line between decks, or the round's number on each line",
                )
            }),
        }
    }

    /// Refuses a reading that is in doubt.
    pub(super) fn check(
        &self,
        sample: &Sample<'_>,
        shape: &RowShape,
        rows: &[Seen<'_>],
    ) -> Result<()> {
        if self.boundary.is_none() {
            rows::one_sort(sample, rows, shape.width)?;
        }
        let Some(doubt) = &self.doubt else { return Ok(()) };
        // In JSON that is spread over lines, only a parser sees which round a row is of.
        let is_json = sample.head.trim_start().starts_with(['[', '{'])
            && rows.iter().all(|row| row.place.after_heading);
        let offer =
            |field| Error::input(doubt.cause(), format_args!("name the cards with {field}"));
        Err(sample.locate(
            &rows[0],
            sample.field_option().filter(|_| is_json).map_or_else(|| doubt.clone(), offer),
        ))
    }

    /// The first row that is wrong whatever the deck may be, unless most are.
    pub(super) fn first_damage(&self, sample: &Sample<'_>, selection: &Selection) -> Option<Error> {
        let copies = sample.copies();
        let damage = |deal: &Deal<'_>| {
            let ([row], found) = (deal.rows, deal.written.len()) else { return None };
            let error = if !selection.fits(found) {
                faults::wrong_row(
                    row.record,
                    row.run,
                    faults::wrong_length(found, selection.written, None),
                )
            } else {
                let value = spare_copy(&Vec::from_iter(selection.cards(&deal.written)), &copies)
                    .filter(|&value| value != NO_CARD)?;
                faults::repeated(
                    &sample.vocabulary.name(row.run.kind, value),
                    copies[usize::from(value)],
                )
            };
            Some(sample.locate(row, error))
        };
        let mut damaged = self.all.iter().filter_map(damage);
        damaged.next().filter(|_| damaged.count() * 2 < self.all.len())
    }
}

/// Where each deal ends among the rows. Unmarked decks end where a card would come once too often.
fn ends(rows: &[Seen<'_>], boundary: Option<Boundary>, scales: &Scales) -> Vec<usize> {
    let (mut ends, mut start, mut left) = (Vec::new(), 0, scales.copies.clone());
    for (index, row) in rows.iter().enumerate() {
        let is_unmarked = boundary == Some(Boundary::LastCard);
        let is_used_up = is_unmarked && row.items.iter().any(|&card| left[usize::from(card)] == 0);
        let separates = |boundary: Boundary| {
            boundary.separates(&rows[start].place, &rows[index - 1].place, &row.place)
        };
        if index > 0 && (is_used_up || boundary.is_none_or(separates)) {
            ends.push(index);
            start = index;
            if is_unmarked {
                left.copy_from_slice(&scales.copies);
            }
        }
        for &card in row.items.iter().filter(|_| is_unmarked) {
            left[usize::from(card)] = left[usize::from(card)].saturating_sub(1);
        }
    }
    ends.push(rows.len());
    ends
}

/// The places that show a card of an earlier row again in nearly every deal, each with its first place.
fn echoes(deals: &[Deal<'_>]) -> Vec<(usize, usize)> {
    let longest = deals.iter().max_by_key(|deal| deal.written.len());
    let Some(Deal { rows, written }) =
        longest.filter(|deal| deal.written.len() <= *DECK_SIZES.end())
    else {
        return Vec::new();
    };
    let (mut echoes, mut start) = (Vec::new(), 0);
    for row in *rows {
        for place in start..start + row.items.len() {
            let having =
                || deals.iter().map(|deal| &deal.written).filter(|deal| deal.len() > place);
            let holds = |&first: &usize| {
                let mut breaks = having().filter(|deal| deal[place] != deal[first]);
                // In a few deals one card could agree by chance, but hardly three in a row.
                let in_a_row = |back: usize| {
                    first >= back
                        && written[place - back..].get(..3) == written[first - back..].get(..3)
                };
                having().take(8).filter(|deal| deal[place] != deal[first]).count() < 2
                    && breaks.nth(having().count() / 10).is_none()
                    && (having().nth(3).is_some() || (0..3).any(in_a_row))
            };
            echoes.extend(
                (0..start)
                    .filter(|&first| written[first] == written[place])
                    .find(holds)
                    .map(|first| (place, first)),
            );
        }
        start += row.items.len();
    }
    // Lines that add nothing to the first are the same deal again, and may be a flaw.
    let mut lines = rows.chunk_by(|_, next| !next.place.opens_line);
    let first = lines.next().filter(|line| line.len() < rows.len()).unwrap_or(&rows[..1]);
    let adds_cards = written.len() - echoes.len() > first.iter().map(|row| row.items.len()).sum();
    // In so few deals, a board is known only by being on every line.
    let is_on_every_line = echoes.len() >= 3 * lines.clone().count()
        && lines.all(|line| {
            !rows.iter().any(|row| {
                row.index < line[0].index && row.items == line[0].items && line.len() == 1
            })
        });
    if adds_cards && (deals.len() > 3 || is_on_every_line) { echoes } else { Vec::new() }
}

impl Scales {
    fn new(sample: &Sample<'_>, kind: Notation, rows: &[Seen<'_>]) -> Self {
        let highest =
            rows.iter().flat_map(|row| row.items).max().map_or(0, |&max| usize::from(max) + 1);
        let pack = sample.options.cards.unwrap_or(if kind == Notation::Cards {
            DECK_SIZE
        } else {
            highest
        });
        let deck_size =
            sample.deck.map_or(pack * sample.options.pack_count(), |deck| deck.values.len());
        let mut log_deals = vec![0.0];
        for taken in 0..VALUES {
            log_deals
                .push(log_deals[taken] + libm::log(deck_size.saturating_sub(taken).max(1) as f64));
        }
        Self { copies: sample.copies(), deck_size, log_deals }
    }

    /// How unlikely it is that separate deals of these lengths would be one deal of so many cards.
    fn surprise(&self, lengths: impl Iterator<Item = usize>, cards: usize) -> f64 {
        let log_deals = |length: usize| self.log_deals[length.min(VALUES)];
        lengths.map(log_deals).sum::<f64>() - log_deals(cards)
    }
}
