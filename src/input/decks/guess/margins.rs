//! Finds the columns of a log of numbers that are not cards: round numbers, times and seeds.

use super::{Seen, is_numbering, shared_set};
use crate::cards::DECK_SIZE;
use crate::error::{Error, Result};
use crate::input::decks::LayoutOptions;
use crate::input::decks::layout::{Gap, Margins};
use crate::input::decks::options::SKIP_COLUMNS;
use crate::input::decks::record::NO_CARD;
use crate::text::phrase::counted;

const MOST_COLUMNS: usize = 8;

pub(super) fn find(rows: &[Seen<'_>], width: usize, options: &LayoutOptions) -> Result<Margins> {
    let rows: Vec<&Seen<'_>> = rows.iter().filter(|row| row.items.len() == width).collect();
    let column = |index| ColumnStats { rows: &rows, index };
    let never_cards = (1..width).rev().take_while(|&index| column(index).mostly_over(NO_CARD - 1));
    let counts = |index| column(index).mostly_counts() && column(index).steps_of_one() >= 12;
    let counts_last = width > 1 && counts(width - 1) && !counts(width - 2);
    let trailing = never_cards.take(MOST_COLUMNS).count().max(usize::from(counts_last));
    let margins = |leading| Margins { leading, trailing };
    let Some(first) = rows.first().filter(|_| options.skip_columns.is_none()) else {
        return Ok(margins(0));
    };
    let doubt = |cause: &str, leading: usize| {
        let before = first.run.opening.columns;
        let (cards, no_cards) = (before + leading - 1, before + leading);
        Error::input(
            format_args!("column {no_cards} {cause}, so it may not be a card"),
            format_args!(
                "give {SKIP_COLUMNS} {no_cards} to skip it, or {SKIP_COLUMNS} {cards} to keep it"
            ),
        )
    };
    let most = MOST_COLUMNS.min(width - trailing - 1);

    // Whole decks speak for themselves: what comes before them is not cards, unless it looks like cards.
    for leading in 0..=most {
        let set = shared_set(rows.iter().map(|row| margins(leading).within(row.items)));
        let fits = |set: &Vec<u16>| options.cards.is_none_or(|cards| cards == set.len());
        let Some(set) = set.filter(|set| is_numbering(set)).filter(fits) else { continue };
        let last = set[set.len() - 1];
        if set.len() == DECK_SIZE + 1 && options.cards.is_none() && column(leading).never_falls() {
            let top = first.items[leading];
            if rows.iter().all(|row| row.items[leading] == top) && [0, last].contains(&top) {
                return Err(doubt("never changes", leading + 1));
            }
        }
        let is_label = |column: ColumnStats<'_>| {
            column.never_falls() || column.mostly_counts() || column.mostly_over(last)
        };
        return match (0..leading).all(|index| is_label(column(index))) {
            true => Ok(margins(leading)),
            false => Err(Error::input(
                format_args!(
                    "each line has {} too many for a whole deck",
                    counted(leading as u64, "number")
                ),
                format_args!(
                    "if the first are not cards, give {SKIP_COLUMNS} {}",
                    first.run.opening.columns + leading
                ),
            )),
        };
    }

    // In a partial deal, a column must be beyond doubt one way or the other.
    let last_cards = rows.iter().map(|row| row.items[width - trailing - 1]);
    let highest = options.cards.map_or(last_cards.max().unwrap_or(0), |cards| cards as u16);
    let limit = options.cards.map_or(NO_CARD - 1, |cards| cards as u16);
    let is_no_card = |column: ColumnStats<'_>| {
        let by_chance = libm::pow(f64::from(highest.max(3)), -(column.steps_of_one() as f64));
        column.mostly_over(limit) || column.mostly_counts() && by_chance < 1e-6
    };
    for leading in 0..most {
        let (column, next) = (column(leading), column(leading + 1));
        // A round's number stays the same while the place beside it counts up.
        if is_no_card(column) || column.never_falls() && leading + 1 < most && is_no_card(next) {
            continue;
        }
        return match rows.len() {
            1 if first.items[leading] <= 1 => Err(doubt("could be a round number", leading + 1)),
            2.. if column.mostly_counts() => Err(doubt("counts up", leading + 1)),
            5.. if column.never_falls() => Err(doubt("never goes down", leading + 1)),
            _ => Ok(margins(leading)),
        };
    }
    Ok(margins(most))
}

#[derive(Clone, Copy)]
struct ColumnStats<'a> {
    rows: &'a [&'a Seen<'a>],
    index: usize,
}

impl ColumnStats<'_> {
    /// Each value with the next, within one input. Past the largest card all values look alike.
    fn steps(self) -> impl Iterator<Item = (u16, u16)> {
        let pairs = self.rows.windows(2).filter(|pair| pair[1].gap_before != Gap::NEW_INPUT);
        let steps = pairs.map(move |pair| (pair[0].items[self.index], pair[1].items[self.index]));
        steps.filter(|&step| step != (NO_CARD, NO_CARD))
    }

    fn steps_of_one(self) -> usize {
        self.steps().filter(|&(from, to)| to == from + 1).count()
    }

    /// A count may start again now and then.
    fn mostly_counts(self) -> bool {
        self.steps_of_one() * 4 > self.steps().count() * 3
    }

    fn never_falls(self) -> bool {
        self.steps().all(|(from, to)| from <= to)
    }

    fn mostly_over(self, limit: u16) -> bool {
        self.rows.iter().filter(|row| row.items[self.index] > limit).count() * 2 > self.rows.len()
    }
}
