//! Finds the columns of a log of numbers that are not cards: round numbers, times and seeds.

use std::collections::BTreeSet;

use super::{Sample, Seen, is_numbering, shared_cards};
use crate::cards::{DECK_SIZE, LARGEST_SHOE};
use crate::error::{Error, Result};
use crate::input::decks::layout::Margins;
use crate::input::decks::options::{CARDS, FIRST, SKIP_COLUMNS};
use crate::input::decks::record::NO_CARD;
use crate::text::phrase::counted;

const MOST_COLUMNS: usize = 8;

pub(super) fn find(sample: &Sample<'_>, rows: &[Seen<'_>], width: usize) -> Result<Margins> {
    let options = sample.options;
    // Where deals may differ in length, only the columns that all have can be compared.
    let shortest = options.first.unwrap_or(width).min(width);
    let is_usual = |row: &&Seen<'_>| {
        row.items.len() == width || options.first.is_some() && row.items.len() >= shortest
    };
    let rows = Vec::from_iter(rows.iter().filter(is_usual));
    let Some(width) = rows.iter().map(|row| row.items.len()).min() else {
        return Ok(Margins::default());
    };
    let table = Table { sample, rows: &rows, width };
    let most = |is_told: bool| if is_told { 0 } else { MOST_COLUMNS.min(width - 1) };
    let (leading, trailing) = (most(options.skip_columns.is_some()), most(options.first.is_some()));

    // Whole decks speak for themselves, with the fewest columns left out.
    let mut all = Vec::from_iter(
        (0..=leading)
            .flat_map(|leading| (0..=trailing).map(move |trailing| Margins { leading, trailing })),
    );
    all.sort_by_key(|margins| margins.leading + margins.trailing);
    let may_be_whole = |_: &Margins| sample.deck.is_none() && options.packs.is_none();
    match all
        .into_iter()
        .filter(may_be_whole)
        .find_map(|margins| Some((margins, table.whole_deck(margins)?)))
    {
        Some((margins, deck)) => table.check_whole(margins, &deck).map(|()| margins),
        None => table.of_partial_deals(leading, trailing),
    }
}

struct Table<'a> {
    sample: &'a Sample<'a>,
    rows: &'a [&'a Seen<'a>],
    width: usize,
}

impl Table<'_> {
    fn column(&self, index: usize) -> ColumnStats<'_> {
        ColumnStats { rows: self.rows, index }
    }

    fn whole_deck(&self, margins: Margins) -> Option<Vec<u16>> {
        let inside = Vec::from_iter(self.rows.iter().take(50).map(|row| margins.within(row.items)));
        // Beside many other numbers, a few could be in order by chance or by a flaw.
        let is_most = |deck: &Vec<u16>| {
            margins.trailing == 0
                || deck.len() * 2 > self.width && inside.len() > 1
                || deck.len() > MOST_COLUMNS
        };
        let fits =
            |deck: &Vec<u16>| self.sample.options.cards.is_none_or(|cards| cards == deck.len());
        shared_cards(&inside).filter(|deck| is_numbering(deck)).filter(fits).filter(is_most)
    }

    fn check_whole(&self, Margins { leading, trailing }: Margins, deck: &[u16]) -> Result<()> {
        let (options, size, highest) = (self.sample.options, deck.len(), deck[deck.len() - 1]);
        let is_label = |index| {
            let column = self.column(index);
            column.never_falls() || column.mostly_counts() || column.mostly_over(highest)
        };
        let too_many = |count: usize, remedy: String| {
            let cause = format!(
                "each line has {} too many for a whole deck",
                counted(count as u64, "number")
            );
            Err(Error::input(cause, remedy))
        };
        if !(0..leading).all(is_label) {
            let columns = self.rows[0].run.opening.columns + leading;
            return too_many(
                leading,
                format!("if the first are not cards, give {SKIP_COLUMNS} {columns}"),
            );
        } else if !(self.width - trailing..self.width).all(is_label) {
            return too_many(trailing, format!("if the last are not cards, give {FIRST} {size}"));
        }

        // A lowest or highest card that never leaves one end may be a flaw, or a column that is no card.
        let is_shuffled = self
            .rows
            .iter()
            .any(|row| row.items[leading..][..size] != self.rows[0].items[leading..][..size]);
        if options.cards.is_some()
            || self.rows[0].run.listed && size != DECK_SIZE + 1
            || !is_shuffled
            || size == DECK_SIZE
        {
            return Ok(());
        }
        let rest_is_usual =
            (size - 1).is_multiple_of(4) && size > 5 || (size - 1).is_multiple_of(10) || size == 55;
        let is_doubtful = |index, in_place: u16| match self.column(index).constant() {
            Some(value) if value == 0 || value == highest => {
                self.rows.len() > 4 && value != in_place || rest_is_usual
            }
            _ => false,
        };
        if options.skip_columns.is_none() && is_doubtful(leading, 0) {
            Err(self.doubt("never changes", leading))
        } else if options.first.is_none() && is_doubtful(leading + size - 1, highest) {
            Err(Error::input(
                "the last column never changes, so it may not be a card",
                format_args!("give {FIRST} {} to skip it, or {CARDS} {size} to keep it", size - 1),
            ))
        } else {
            Ok(())
        }
    }

    /// In a partial deal, a column must be beyond doubt one way or the other.
    fn of_partial_deals(&self, most_leading: usize, most_trailing: usize) -> Result<Margins> {
        let Self { sample, rows, width } = *self;
        let listed = sample.deck.and_then(|deck| deck.values.last().copied());
        let given = listed.or(sample.options.cards.map(|cards| cards as u16));
        let middle = rows
            .iter()
            .map(|row| row.items[width / 2])
            .filter(|&item| item != NO_CARD)
            .max()
            .unwrap_or(0);
        let limit = given.unwrap_or(middle.max(LARGEST_SHOE as u16));
        let is_no_card = |index| {
            let column = self.column(index);
            let by_chance = libm::pow(
                f64::from(given.unwrap_or(middle).max(3)),
                -(column.steps_of_one() as f64),
            );
            column.mostly_over(limit) || column.mostly_counts() && by_chance < 1e-6
        };
        // A card that was stuck in the last place could not come up in another.
        let is_spare = |index| {
            self.column(index).constant().is_some_and(|value| {
                let others = BTreeSet::from_iter(
                    rows.iter().flat_map(|row| &row.items[index / 2..index]).copied(),
                );
                let has_copies = sample.copies().iter().any(|&copies| copies > 1);
                !has_copies
                    && others.len() > index
                    && (others.contains(&value)
                        || others.len() == sample.options.cards.unwrap_or(DECK_SIZE))
            })
        };
        // Where cards that were only cut count up, their neighbours do too.
        let is_trailing = |&index: &usize| {
            is_spare(index)
                || is_no_card(index)
                    && (self.column(index).mostly_over(limit) || !is_no_card(index - 1))
        };
        let trailing = (1..width).rev().take(most_trailing).take_while(is_trailing).count();
        let most = most_leading.min(width - trailing - 1);
        for leading in 0..most {
            let column = self.column(leading);
            // A round's number stays the same while the place beside it counts up.
            if is_no_card(leading)
                || column.never_falls() && leading + 1 < most && is_no_card(leading + 1)
            {
                continue;
            }
            return match rows.len() {
                1 if rows[0].items[leading] <= 1 => {
                    Err(self.doubt("could be a round number", leading))
                }
                2.. if column.mostly_counts() => Err(self.doubt("counts up", leading)),
                5.. if column.never_falls() => Err(self.doubt("never goes down", leading)),
                _ => Ok(Margins { leading, trailing }),
            };
        }
        Ok(Margins { leading: most, trailing })
    }

    fn doubt(&self, cause: &str, index: usize) -> Error {
        let keep = self.rows[0].run.opening.columns + index;
        let skip = keep + 1;
        Error::input(
            format_args!("column {skip} {cause}, so it may not be a card"),
            format_args!(
                "give {SKIP_COLUMNS} {skip} to skip it, or {SKIP_COLUMNS} {keep} to keep it"
            ),
        )
    }
}

#[derive(Clone, Copy)]
struct ColumnStats<'a> {
    rows: &'a [&'a Seen<'a>],
    index: usize,
}

impl ColumnStats<'_> {
    /// Each value with the next, within one input. Past the largest card all values look alike.
    fn steps(self) -> impl Iterator<Item = (u16, u16)> {
        let pairs = self
            .rows
            .windows(2)
            .filter(|pair| pair[0].place.line.input == pair[1].place.line.input);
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

    fn constant(self) -> Option<u16> {
        let first = self.rows[0].items[self.index];
        (self.rows.len() > 1 && self.rows.iter().all(|row| row.items[self.index] == first))
            .then_some(first)
    }

    fn mostly_over(self, limit: u16) -> bool {
        self.rows.iter().filter(|row| row.items[self.index] > limit).count() * 2 > self.rows.len()
    }
}
