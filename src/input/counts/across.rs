//! Tables that run across the page.

use super::cells::{CellLine, is_hand};
use super::number::{count, is_number};
use crate::fit::Label;

/// Turns a table that runs across the page, and says which way it ran.
pub(super) fn down_the_page(lines: Vec<CellLine>) -> (Vec<CellLine>, &'static str) {
    let Some(top) =
        lines.iter().position(|line| line.cells.iter().filter(|cell| is_hand(cell)).count() > 1)
    else {
        return (lines, "down the page");
    };
    let names = &lines[top];
    let rows_of = |line: &CellLine| -> Vec<CellLine> {
        let pairs = Vec::from_iter(line.filled().cloned());
        pairs.chunks(2).map(|pair| CellLine { number: line.number, cells: pair.to_vec() }).collect()
    };
    if rows_of(names)
        .iter()
        .all(|pair| is_number(pair.cell(0)) != is_number(pair.cell(1)) && pair.cells.len() == 2)
        && names.filled().count() > 2
    {
        let turned = lines[top..].iter().flat_map(rows_of);
        return (lines[..top].iter().cloned().chain(turned).collect(), "in pairs across the page");
    }
    let has_figures = |line: &&CellLine| line.cells.iter().any(|cell| is_number(cell));
    let figures = Vec::from_iter(lines[top + 1..].iter().filter(has_figures));
    if figures.is_empty()
        || names.cells.iter().any(|cell| count(cell).is_some() && Label::of(cell).is_none())
    {
        return (lines, "down the page");
    }
    // Typed text has no empty cell in the corner, above the heading of the figures.
    let corner = figures[0].cells.len().saturating_sub(names.cells.len());
    let turned = (0..corner + names.cells.len()).map(|at| {
        let name = at.checked_sub(corner).map_or("", |at| names.cell(at));
        let cells = [name].into_iter().chain(figures.iter().map(|line| line.cell(at)));
        CellLine { number: names.number, cells: cells.map(str::to_owned).collect() }
    });
    let blank = CellLine::default();
    (lines[..top].iter().cloned().chain([blank]).chain(turned).collect(), "across the page")
}
