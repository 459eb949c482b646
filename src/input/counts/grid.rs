//! Finds the rows of a table among its titles and notes.

use super::cells::{CellLine, is_evened_by, is_hand, is_name};
use super::column::is_derived;
use super::notes::is_setting;
use super::number::is_number;
use crate::fit::Label;

/// The lines of a table that runs down the page.
pub(super) struct Grid {
    /// In lower case.
    pub(super) header: Vec<String>,
    pub(super) rows: Vec<CellLine>,
    /// The column of names.
    pub(super) names: usize,
    /// The lines above and below.
    pub(super) notes: Vec<CellLine>,
}

impl Grid {
    /// `texts` are the lines as they were written.
    pub(super) fn find(lines: Vec<CellLine>, texts: &[String]) -> Option<Self> {
        let is_named = |line: &CellLine, at| is_name(line.cell(at)) && line.has_figure(at);
        let columns = 0..lines.iter().map(|line| line.cells.len()).max()?;
        let names = columns
            .rev()
            .max_by_key(|&at| lines.iter().filter(|line| is_named(line, at)).count())?;
        let has_hand = |line: &CellLine| is_hand(line.cell(names));
        let is_row = |line: &CellLine| has_hand(line) && line.has_figure(names);
        let (mut first, mut last) =
            (lines.iter().position(is_row)?, lines.iter().rposition(is_row)?);
        // A line like the rows beside it is a row, known or not, so that none is dropped for its name.
        let is_beside = |line: &CellLine, row: &CellLine| {
            is_named(line, names) || has_hand(line) || is_like(line, row, names)
        };
        first -=
            lines[..first].iter().rev().take_while(|line| is_beside(line, &lines[first])).count();
        last += lines[last + 1..].iter().take_while(|line| is_beside(line, &lines[last])).count();

        let is_text =
            |line: &&CellLine| line.cells.iter().any(|cell| cell.contains(char::is_alphanumeric));
        let (mut rows, inside): (Vec<_>, Vec<_>) =
            (lines[first..=last].iter().filter(is_text).cloned()).partition(|line| {
                has_hand(line) || line.has_figure(names) && !is_setting(line.cell(names))
            });
        let mut notes = Vec::from_iter(lines[..first].iter().filter(is_text).cloned());
        let header_of = |rows: &[CellLine]| {
            headings(notes.last()?, rows.iter().map(|row| row.cells.len()).max()?)
        };
        // A cell with a heading of its own is no part of the one before it.
        if header_of(&rows).is_none() {
            join_thousands(&mut rows, names, texts);
        }
        let header = header_of(&rows);
        notes.pop_if(|_| header.is_some());
        notes.extend(inside.into_iter().chain(lines[last + 1..].iter().filter(is_text).cloned()));
        Some(Self { header: header.unwrap_or_default(), rows, names, notes })
    }

    /// The rows but for a total.
    pub(super) fn hands(&self) -> impl Iterator<Item = &CellLine> {
        self.rows.iter().filter(|row| Label::of(row.cell(self.names)) != Some(Label::Total))
    }

    /// Each heading with its first cell, but for the names and the `counts`. Where the table ran across the
    /// page, such columns have become notes.
    pub(super) fn labelled_cells(&self, counts: usize) -> impl Iterator<Item = (&str, &str)> {
        let columns = (0..self.header.len()).filter(move |&at| at != counts && at != self.names);
        let turned = self.notes.iter().filter(|note| note.number == self.rows[0].number);
        (columns.map(|at| (self.header[at].as_str(), self.rows[0].cell(at))))
            .chain(turned.map(|note| (note.cell(0), note.cell(1))))
    }

    /// A row in which a comma or a space may part either two cells or a figure's thousands.
    pub(super) fn ambiguous_row(&self) -> Option<&CellLine> {
        let width = self.hands().map(|row| row.cells.len()).min()?;
        let is_split = |row: &CellLine| {
            row.cells.windows(2).skip(self.names + 1).any(|pair| is_split(&pair[0], &pair[1]))
        };
        self.hands().find(|row| row.cells.len() > width && is_split(row))
    }
}

/// Whether a line has its figures where a row has them.
pub(super) fn is_like(line: &CellLine, row: &CellLine, names: usize) -> bool {
    let figures = |line: &CellLine| Vec::from_iter(line.cells.iter().map(|cell| is_number(cell)));
    line.has_figure(names) && (figures(line) == figures(row) || is_number(line.cell(names)))
}

/// The headings of `width` columns, if that is what the line holds.
fn headings(line: &CellLine, width: usize) -> Option<Vec<String>> {
    let cells = Vec::from_iter(line.cells.iter().map(|cell| cell.to_lowercase()));
    if cells.iter().any(|cell| is_number(cell)) {
        return None;
    }
    if cells.len() >= width {
        return Some(cells);
    }
    // Typed headings may have single spaces between them, and none above the names. So may the words of
    // a title, so one of them must be such as `expected`.
    let words = Vec::from_iter(cells.join(" ").split_whitespace().map(str::to_owned));
    let is_typed = width > 2 && cells.iter().any(|cell| is_derived(cell));
    let mut headings = [cells, words]
        .into_iter()
        .find(|way| is_typed && (width - 1..=width).contains(&way.len()))?;
    headings.splice(..0, vec![String::new(); width - headings.len()]);
    Some(headings)
}

/// Whether two cells may be the halves of one count.
fn is_split(high: &str, low: &str) -> bool {
    let is_digits = |cell: &str| cell.bytes().all(|byte| byte.is_ascii_digit());
    (1..=3).contains(&high.len()) && low.len() == 3 && is_digits(high) && is_digits(low)
}

/// In `pair,417,770` or `pair 417 770` the delimiter parts the thousands too. That shows where the rows
/// differ in length, and joining their thousands makes them equal.
fn join_thousands(rows: &mut [CellLine], names: usize, texts: &[String]) {
    let joined = |row: &CellLine| -> Vec<String> {
        let (labels, figures) = row.cells.split_at((names + 1).min(row.cells.len()));
        let is_one_count = |high: &String, low: &String| {
            let is_parted_by = |mark| texts[row.number - 1].contains(&format!("{high}{mark}{low}"));
            is_split(high, low) && [' ', ','].into_iter().any(is_parted_by)
        };
        let figures = figures.chunk_by(is_one_count).map(<[String]>::concat);
        labels.iter().cloned().chain(figures).collect()
    };
    if is_evened_by(rows, |row| joined(row).len()) {
        rows.iter_mut().for_each(|row| row.cells = joined(row));
    }
}
