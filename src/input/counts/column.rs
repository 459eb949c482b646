//! Finds the counts among a table's columns.

use super::beside::{are_shares_of, is_odds};
use super::grid::Grid;
use super::number::{count, decimal, is_abbreviated, is_figure};
use crate::error::{Error, Result, Setting};
use crate::text::phrase::{listed, quoted};

/// Words in the heading of a column that was counted.
const OBSERVED: &str = "observed obs actual seen simulated";
/// Words that say so less surely: enough against a column of shares, but not against other counts.
const COUNTED: &str = "count counts times occurrences hits dealt";
/// Words in the heading of a column that was worked out.
const DERIVED: &str = "expected exp exact theoretical theory predicted odds combinations combos ways \
    possible distinct cumulative difference diff deviation error payout pays rank seat";

fn has_word(heading: &str, words: &str) -> bool {
    let mut own = heading.split(|letter: char| !letter.is_alphanumeric());
    own.any(|word| words.split(' ').any(|known| known == word))
}

pub(super) fn is_derived(heading: &str) -> bool {
    let is_odds = ["1 in", "one in", "one_in"].iter().any(|words| heading.contains(words));
    is_odds || has_word(heading, DERIVED)
}

/// Keeps the better columns, if there are any.
fn prefer<'a>(columns: &mut Vec<Column<'a>>, is_better: fn(&Column<'a>) -> bool) {
    if columns.iter().any(is_better) {
        columns.retain(is_better);
    }
}

/// A column of figures.
#[derive(Clone)]
pub(super) struct Column<'a> {
    pub(super) index: usize,
    pub(super) heading: &'a str,
    /// All but a total's.
    pub(super) cells: Vec<&'a str>,
}

impl<'a> Column<'a> {
    /// The column that is `asked` for by its heading or number, or else the only one that could be counts.
    pub(super) fn choose(grid: &'a Grid, asked: Option<&str>) -> Result<Self> {
        let width = grid.rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        let columns = (0..width).filter(|&index| index != grid.names).map(|index| Self {
            index,
            heading: grid.header.get(index).map_or("", String::as_str),
            cells: grid.hands().map(|row| row.cell(index)).collect(),
        });
        let numeric = Vec::from_iter(columns.filter(|column| column.is_mostly(is_figure)));
        let ask = |cause: &str, among: &[Self]| {
            let names = listed(among.iter().map(Self::name), "or");
            Error::input(cause, format_args!("give {} the number of {names}", Setting("column")))
        };
        if numeric.is_empty() {
            return Err(Error::input("most rows have no count", "give each hand its count"));
        }
        if let Some(asked) = asked.map(str::trim) {
            let is_meant = |column: &&Self| {
                column.heading == asked.to_lowercase() || asked.parse() == Ok(column.index + 1)
            };
            let cause = format!("there is no column of figures called {}", quoted(asked));
            return numeric.iter().find(is_meant).cloned().ok_or_else(|| ask(&cause, &numeric));
        }

        let mut candidates = numeric.clone();
        candidates.retain(|column| !is_derived(column.heading));
        prefer(&mut candidates, |column| column.heading == "observed");
        prefer(&mut candidates, |column| has_word(column.heading, OBSERVED));
        prefer(&mut candidates, |column| !column.is_regular());
        // Shares that are not of these counts may be what was seen, and the counts what was expected.
        let mut shares = candidates.clone();
        shares.retain(|column| column.scale().is_some() && !column.is_called_theory(grid));
        prefer(&mut candidates, Self::is_counts);
        if let [counts] = &candidates[..]
            && counts.is_counts()
            && !counts.is_said_to_be_counted()
        {
            shares.retain(|column| !are_shares_of(column, counts));
            candidates.extend(shares);
            candidates.sort_by_key(|column| column.index);
        }
        match &candidates[..] {
            [column] if !column.is_said_to_be_counted() && is_odds(column, &numeric) => {
                let cause = format_args!("{} seems to hold odds, as in '1 in 509'", column.name());
                let remedy = format_args!(
                    "give counts or percentages; if these are counts, give {} {}",
                    Setting("column"),
                    column.index + 1
                );
                Err(Error::input(cause, remedy))
            }
            [column] => Ok(column.clone()),
            [] => Err(ask("no column looks like counts that were seen", &numeric)),
            _ => Err(ask("several columns could be the counts", &candidates)),
        }
    }

    pub(super) fn name(&self) -> String {
        match self.heading {
            "" => format!("column {}", self.index + 1),
            heading => format!("column {}, {}", self.index + 1, quoted(heading)),
        }
    }

    fn is_mostly(&self, is: fn(&str) -> bool) -> bool {
        2 * self.cells.iter().filter(|cell| is(cell)).count() > self.cells.len()
    }

    fn is_counts(&self) -> bool {
        self.scale().is_none()
            && self.is_mostly(|cell| count(cell).is_some() || is_abbreviated(cell))
    }

    /// Whether its heading says so, or the word before it, as in `27 (expected 0.024%)`.
    fn is_called_theory(&self, grid: &Grid) -> bool {
        let before = self.index.checked_sub(1).map_or("", |at| grid.rows[0].cell(at));
        let word = before.rsplit(' ').next().unwrap_or_default();
        has_word(self.heading, "probability chance") || is_derived(&word.to_lowercase())
    }

    fn is_said_to_be_counted(&self) -> bool {
        has_word(self.heading, OBSERVED) || has_word(self.heading, COUNTED)
    }

    /// Whether it numbers the rows, or repeats one figure such as the total. Three digits that repeat
    /// may be the end of each count.
    fn is_regular(&self) -> bool {
        let numbers = Vec::from_iter(self.cells.iter().filter_map(|cell| count(cell)));
        let steps_by = |step| numbers.windows(2).all(|pair| pair[0].abs_diff(pair[1]) == step);
        numbers.len() > 2 && steps_by(1)
            || numbers.len() > 1 && steps_by(0) && self.cells[0].len() != 3
    }

    fn sum_as_decimals(&self) -> f64 {
        let shares = self.cells.iter().filter_map(|cell| decimal(cell));
        shares.map(|share| share.start().midpoint(*share.end())).sum()
    }

    /// What a column of shares is out of: 100 or 1. `None` for any other column.
    pub(super) fn scale(&self) -> Option<f64> {
        let is_marked = self.heading.contains('%')
            || has_word(self.heading, "percent percentage pct")
            || self.cells.iter().any(|cell| cell.ends_with('%'));
        let has_fractions =
            self.cells.iter().any(|cell| decimal(cell).is_some() && count(cell).is_none());
        match self.sum_as_decimals() {
            _ if is_marked => Some(100.0),
            99.5..100.5 if has_fractions => Some(100.0),
            ..1.005 if has_fractions => Some(1.0),
            _ => None,
        }
    }

    /// Its first cell, if each could be a count or a percentage, as `42.257` could.
    pub(super) fn ambiguous_cell(&self, decimal_mark: char) -> Option<&str> {
        let is_either = |cell: &&str| {
            cell.split_once(decimal_mark).is_some_and(|(_, digits)| digits.len() == 3)
        };
        let is_ambiguous = self.scale().is_none()
            && self.cells.iter().all(is_either)
            && self.sum_as_decimals() < 100.5;
        self.cells.first().copied().filter(|_| is_ambiguous)
    }
}
