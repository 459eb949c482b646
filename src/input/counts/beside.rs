//! The figures beside a column, which show whether it means what it seems to.

use super::cells::CellLine;
use super::column::Column;
use super::grid::Grid;
use super::number::{count, decimal, is_figure};

/// Whether `shares` could be these `counts` over some number of hands, rounded or cut short. It takes two
/// rows to show that.
pub(super) fn are_shares_of(shares: &Column, counts: &Column) -> bool {
    let totals = |(share, hands): (&&str, &&str)| {
        let (share, hands) = (decimal(share)?, count(hands).filter(|&hands| hands > 0)? as f64);
        let most = share.end() + (share.end() - share.start());
        Some((hands / most, hands / share.start()))
    };
    let totals = Vec::from_iter(shares.cells.iter().zip(&counts.cells).filter_map(totals));
    totals.len() > 1 && totals.iter().all(|one| totals.iter().all(|other| one.0 <= other.1))
}

/// Whether the column is the 509 of `1 in 509` or of `509:1`.
pub(super) fn is_odds(column: &Column, all: &[Column]) -> bool {
    let before = all.iter().rfind(|other| other.index < column.index);
    let after = all.iter().find(|other| other.index > column.index);
    let is_ones =
        |other: &Column| other.heading.is_empty() && other.cells.iter().all(|&cell| cell == "1");
    before.into_iter().chain(after).any(is_ones)
}

/// Whether a row gives a rate, as `20 per 10,000` does.
pub(super) fn is_rate(grid: &Grid, column: &Column) -> bool {
    grid.hands().any(|row| row.cell(column.index + 1).split(' ').any(|word| word == "per"))
}

/// The 10,000 of `20 out of 10,000`, if every row has it.
pub(super) fn out_of(grid: &Grid, column: &Column) -> Option<u64> {
    let mut totals = grid.hands().map(|row| {
        let is_ratio = matches!(row.cell(column.index + 1), "in" | "of" | "out of");
        count(row.cell(column.index + 2)).filter(|_| is_ratio)
    });
    let first = totals.next()?;
    first.filter(|_| totals.all(|total| total == first))
}

/// Typed text has no empty cells, so a row that lacks a figure puts its next one in the wrong column.
/// Gives a row in which the column's figure has an unusual place among the figures of its kind. A 0 is
/// right in either column.
pub(super) fn shifted_row<'a>(grid: &'a Grid, column: &Column) -> Option<&'a CellLine> {
    let is_percent = |cell: &str| cell.ends_with('%');
    let place = |row: &CellLine| {
        let own = row.cell(column.index);
        let is_alike = |at: &usize| {
            let cell = row.cell(*at);
            *at != grid.names && is_figure(cell) && is_percent(cell) == is_percent(own)
        };
        [0..column.index, column.index..row.cells.len()].map(|side| side.filter(is_alike).count())
    };
    let may_be_wrong = |cell: &str| is_figure(cell) && count(cell) != Some(0);
    let rows = || grid.hands().filter(|row| may_be_wrong(row.cell(column.index)));
    let places = Vec::from_iter(rows().map(place));
    let times = |place| places.iter().filter(|&other| other == place).count();
    let usual = places.iter().max_by_key(|&place| (times(place), place))?;
    rows().find(|row| place(row) != *usual)
}
