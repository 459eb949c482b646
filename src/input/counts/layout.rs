//! Puts a table together from its rows, its column of counts and its notes.

use std::collections::HashSet;

use super::across::down_the_page;
use super::beside::{is_rate, out_of, shifted_row};
use super::cells::{CellLine, split};
use super::column::Column;
use super::grid::Grid;
use super::notes::{add_note, titled_hands};
use super::number::{count, decimal};
use super::settings::{add_cell_setting, add_settings};
use crate::error::{Error, Result};
use crate::fit::{CountTable, Entry, Figure, Label};
use crate::text::phrase::{counted, listed, quoted};

pub(super) fn table(file: &str, lines: &[String], column: Option<&str>) -> Result<CountTable> {
    let (cells, delimiter) = split(lines);
    let (cells, direction) = down_the_page(cells);
    let grid = Grid::find(cells, lines).ok_or_else(|| {
        Error::input(
            "found no table of counts",
            "write a hand and its count on each line, as in 'full house, 1535'",
        )
        .at(file)
    })?;
    let place = |line: &CellLine| format!("{file}, line {}", line.number);
    if let Some(row) = grid.ambiguous_row().filter(|_| matches!(delimiter, "commas" | "spaces")) {
        let cause = format_args!("{delimiter} here may part either the cells or the thousands");
        return Err(Error::input(cause, "write the counts with digits alone").at(place(row)));
    }
    let top = place(&grid.rows[0]);
    let column = Column::choose(&grid, column).map_err(|error| error.at(&top))?;
    if let Some(cell) = column.ambiguous_cell(if delimiter == "semicolons" { ',' } else { '.' }) {
        let cause = format_args!("{} may be a count or a percentage", quoted(cell));
        return Err(
            Error::input(cause, "write counts with digits alone, and percentages with %").at(top)
        );
    }

    if let Some(row) = shifted_row(&grid, &column).filter(|_| delimiter == "spaces") {
        let name = quoted(row.cell(grid.names));
        let cause = format_args!("{name} does not have the same figures as the other rows");
        return Err(Error::input(cause, "write them all alike, with 0 for none").at(place(row)));
    }

    let is_by_seat = grid.header.first().is_some_and(|heading| heading == "seat");
    let (mut table, mut seen) = (CountTable::default(), HashSet::new());
    for row in &grid.rows {
        let Some(entry) = entry(row, grid.names, &column, place(row))? else { continue };
        let is_another_seat = is_by_seat && seen.insert((row.cell(0), row.cell(grid.names)));
        let earlier =
            table.entries.iter_mut().find(|earlier| is_another_seat && earlier.name == entry.name);
        match (earlier, &entry.figure) {
            (Some(Entry { figure: Figure::Count(sum), .. }), Figure::Count(more)) => {
                *sum = sum.saturating_add(*more)
            }
            _ => table.entries.push(entry),
        }
    }

    add_surroundings(&mut table, &grid, &column, file, lines)?;

    let rows = counted(grid.rows.len() as u64, "row");
    let figures = if column.scale().is_some() { "shares" } else { "counts" };
    table.read_as.push(format!("{rows} {direction}, parted by {delimiter}"));
    table.read_as.push(format!("{figures} from {}", column.name()));
    table.read_as.extend(is_by_seat.then(|| "seats added up".to_owned()));
    let notes = Vec::from_iter(grid.notes.iter().map(|line| line.number));
    table.read_as.extend(match notes.len() {
        0 => None,
        1 => Some(format!("line {} taken for a title or a note", notes[0])),
        2..=5 => Some(format!("lines {} taken for titles or notes", listed(notes, "and"))),
        many => Some(format!("{many} lines taken for titles or notes")),
    });
    Ok(table)
}

/// Takes in the number of hands and the settings, from the lines and the cells around the counts.
fn add_surroundings(
    table: &mut CountTable,
    grid: &Grid,
    column: &Column,
    file: &str,
    lines: &[String],
) -> Result<()> {
    let place = |line: usize| format!("{file}, line {line}");
    let top = place(grid.rows[0].number);
    for note in &grid.notes {
        add_note(table, grid, note, &lines[note.number - 1], place(note.number))?;
    }
    let is_title = |&(_, number): &(_, usize)| grid.rows.iter().all(|row| row.number != number);
    let titles = || lines.iter().zip(1..).filter(is_title);
    table.titled_hands = titled_hands(titles().map(|line| line.0));
    for (text, number) in titles() {
        add_settings(table, text, &place(number));
    }
    for (name, value) in grid.labelled_cells(column.index) {
        add_cell_setting(table, name, value, &top);
    }

    let total = out_of(grid, column);
    let is_another_total =
        total.zip(table.titled_hands).is_some_and(|(own, title)| own != title.hands);
    if is_rate(grid, column) || is_another_total {
        let cause = format_args!("{} holds rates, and not counts", column.name());
        return Err(Error::input(cause, "give counts or percentages").at(top));
    }
    if let Some(total) = total {
        table.entries.push(Entry::new("total", Figure::Count(total), top)?);
    }
    Ok(())
}

/// `None` for the total of a column of shares.
fn entry(row: &CellLine, names: usize, column: &Column, place: String) -> Result<Option<Entry>> {
    let (name, cell) = (row.cell(names), row.cell(column.index));
    let is_another_hand = |other: &&String| matches!(Label::of(other), own @ Some(Label::Category(_)) if own != Label::of(name));
    if let Some(other) = row.cells.iter().find(is_another_hand) {
        let cause = format_args!("{} is on the line of {}", quoted(other), quoted(name));
        return Err(Error::input(cause, "give each hand a line of its own").at(place));
    }
    let figure = match column.scale() {
        Some(scale) if Label::of(name) != Some(Label::Total) => {
            decimal(cell).map(|share| Figure::Share(share.start() / scale..=share.end() / scale))
        }
        // The total of percentages is 100, or else the number of hands.
        Some(_) if count(cell).is_none_or(|total| total <= 100) => return Ok(None),
        _ => count(cell).map(Figure::Count),
    };
    let Some(figure) = figure else {
        let cause = format_args!("{} has {} for its count", quoted(name), quoted(cell));
        let remedy = "write a whole number in full, such as 0 or 1535, or a percentage with %";
        return Err(Error::input(cause, remedy).at(place));
    };
    Entry::new(name, figure, place).map(Some)
}
