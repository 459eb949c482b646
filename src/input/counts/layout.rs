//! Finds the rows of a table among its titles and notes, and the counts among its columns.

use super::cells::{CellLine, is_name, split};
use super::number::{count, decimal, is_number};
use crate::error::{Error, Result, Setting};
use crate::fit::{CountTable, Entry, Figure, Label};
use crate::text::parse_count;
use crate::text::phrase::{counted, listed, quoted};

/// Words in the heading of the counts, the surest first.
const COUNT_WORDS: [&[&str]; 2] = [
    &["observed", "obs", "actual", "seen", "simulated"],
    &["count", "counts", "occurrences", "times", "frequency", "freq", "dealt", "n", "hands"],
];
/// Words in the heading of a column that is worked out, and not counted.
const THEORY_WORDS: &[&str] = &[
    "expected",
    "exp",
    "exact",
    "theoretical",
    "theory",
    "odds",
    "combinations",
    "payout",
    "pays",
    "rank",
    "seat",
];

/// The lines of a table that runs down the page.
struct Grid {
    header: Vec<String>,
    rows: Vec<CellLine>,
    /// The column of names.
    names: usize,
    /// The lines above and below.
    others: Vec<CellLine>,
}

pub(super) fn table(file: &str, lines: &[String], column: Option<&str>) -> Result<CountTable> {
    let (cells, delimiter) = split(lines);
    let (cells, direction) = down_the_page(cells);
    let grid = Grid::find(cells).ok_or_else(|| {
        Error::input(
            "found no table of counts",
            "write a hand and its count on each line, as in 'full house, 1535'",
        )
        .at(file)
    })?;
    let place = |line: &CellLine| format!("{file}, line {}", line.number);
    let (column, scale) = grid.figures(column).map_err(|error| error.at(place(&grid.rows[0])))?;

    let mut entries: Vec<Entry> = Vec::new();
    let is_by_seat = grid.header.first().is_some_and(|heading| heading == "seat");
    for row in &grid.rows {
        let (name, cell) = (row.cell(grid.names), row.cell(column));
        let figure = match scale {
            Some(scale) if Label::of(name) != Some(Label::Total) => decimal(cell)
                .map(|share| Figure::Share(share.start() / scale..=share.end() / scale)),
            // The total of percentages is 100, or else the number of hands.
            Some(_) if count(cell).is_none_or(|total| total <= 100) => continue,
            _ => count(cell).map(Figure::Count),
        };
        let figure = figure.ok_or_else(|| {
            let cause = format_args!("{} has {} for its count", quoted(name), quoted(cell));
            Error::input(cause, "write a whole number in full, such as 0 or 1535").at(place(row))
        })?;
        let entry = Entry::new(name, figure, place(row))?;
        match (entries.iter_mut().find(|earlier| is_by_seat && earlier.name == name), &entry.figure)
        {
            (Some(Entry { figure: Figure::Count(sum), .. }), Figure::Count(more)) => {
                *sum = sum.saturating_add(*more)
            }
            _ => entries.push(entry),
        }
    }

    let mut read_as = vec![format!(
        "{} {direction}, parted by {delimiter}",
        counted(grid.rows.len() as u64, "row")
    )];
    let figures = if scale.is_some() { "shares" } else { "counts" };
    read_as.push(format!("{figures} from {}", grid.column_name(column)));
    read_as.extend(is_by_seat.then(|| "seats added up".to_owned()));
    let mut table = CountTable { entries, read_as, ..CountTable::default() };
    grid.add_settings(&mut table);
    for line in &grid.others {
        add_note(&mut table, line, &lines[line.number - 1], place(line));
    }
    let set_aside = Vec::from_iter(grid.others.iter().map(|line| line.number));
    table.read_as.extend(match set_aside.len() {
        0 => None,
        1 => Some(format!("line {} taken for a title or a note", set_aside[0])),
        2..=5 => Some(format!("lines {} taken for titles or notes", listed(set_aside, "and"))),
        many => Some(format!("{many} lines taken for titles or notes")),
    });
    Ok(table)
}

/// Takes the number of hands from a line such as `Hands: 50,000` or `Results of 1,000,000 deals`.
fn add_note(table: &mut CountTable, line: &CellLine, text: &str, place: String) {
    if let [name, figure] = Vec::from_iter(line.filled())[..]
        && let (Some(Label::Total), Some(total)) = (Label::of(name), count(figure))
    {
        table.entries.extend(Entry::new(name, Figure::Count(total), place));
    }
    let text = text.to_lowercase().replace(" million", "m").replace(" billion", "b");
    let words = Vec::from_iter(
        text.split_whitespace()
            .map(|word| word.trim_matches(|letter: char| !letter.is_alphanumeric())),
    );
    let hands = words.windows(2).filter(|pair| matches!(pair[1], "hands" | "deals"));
    table.titled_hands = table
        .titled_hands
        .or(hands.filter_map(|pair| count(pair[0]).or(parse_count(pair[0]))).next());
}

/// Turns a table that runs across the page, and says which way it ran.
fn down_the_page(lines: Vec<CellLine>) -> (Vec<CellLine>, &'static str) {
    let is_hand = |cell: &&String| is_name(cell) && Label::of(cell) != Some(Label::Total);
    let Some(top) = lines.iter().position(|line| line.cells.iter().filter(is_hand).count() > 1)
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

impl CellLine {
    fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    fn filled(&self) -> impl Iterator<Item = &String> {
        self.cells.iter().filter(|cell| !cell.is_empty())
    }

    /// Whether a cell other than the name holds a figure.
    fn has_figure(&self, names: usize) -> bool {
        self.cells.iter().enumerate().any(|(at, cell)| at != names && is_number(cell))
    }
}

impl Grid {
    fn find(lines: Vec<CellLine>) -> Option<Self> {
        let is_named = |line: &CellLine, at| is_name(line.cell(at)) && line.has_figure(at);
        let columns = 0..lines.iter().map(|line| line.cells.len()).max()?;
        let names = columns
            .rev()
            .max_by_key(|&at| lines.iter().filter(|line| is_named(line, at)).count())?;
        let is_hand = |line: &CellLine| {
            is_named(line, names) && Label::of(line.cell(names)) != Some(Label::Total)
        };
        let (mut first, mut last) =
            (lines.iter().position(is_hand)?, lines.iter().rposition(is_hand)?);
        // A line like the rows is a row, known or not, so that none is dropped for its name.
        let (top, bottom) = (lines[first].clone(), lines[last].clone());
        let is_like = |line: &CellLine, row: &CellLine| {
            let figures =
                |line: &CellLine| Vec::from_iter(line.cells.iter().map(|cell| is_number(cell)));
            is_named(line, names)
                || line.has_figure(names)
                    && (figures(line) == figures(row) || is_number(line.cell(names)))
        };
        let is_bare = |line: &CellLine| {
            is_name(line.cell(names)) && Label::of(line.cell(names)) != Some(Label::Total)
        };
        first -= lines[..first]
            .iter()
            .rev()
            .take_while(|line| is_like(line, &top) || is_bare(line))
            .count();
        last += lines[last + 1..]
            .iter()
            .take_while(|line| is_like(line, &bottom) || is_bare(line))
            .count();

        let is_text =
            |line: &&CellLine| line.cells.iter().any(|cell| cell.contains(char::is_alphanumeric));
        let (inside, notes): (Vec<_>, Vec<_>) = lines[first..=last]
            .iter()
            .filter(is_text)
            .cloned()
            .partition(|line| line.has_figure(names) || is_bare(line));
        let rows = with_thousands_joined(inside, names);
        let mut above = Vec::from_iter(lines[..first].iter().filter(is_text).cloned());
        let width = rows.iter().map(|row| row.cells.len()).max()?;
        let header = above
            .pop_if(|line| line.cells.len() >= width && !line.has_figure(names))
            .map(|line| line.cells);
        let header =
            header.unwrap_or_default().iter().map(|heading| heading.to_lowercase()).collect();
        let others =
            above.into_iter().chain(notes).chain(lines[last + 1..].iter().filter(is_text).cloned());
        Some(Self { header, rows, names, others: others.collect() })
    }

    fn heading(&self, column: usize) -> &str {
        self.header.get(column).map_or("", String::as_str)
    }

    fn column_name(&self, column: usize) -> String {
        match self.heading(column) {
            "" => format!("column {}", column + 1),
            heading => format!("column {}, {}", column + 1, quoted(heading)),
        }
    }

    fn is_headed(&self, column: usize, words: &[&str]) -> bool {
        self.heading(column)
            .split(|letter: char| !letter.is_alphanumeric())
            .any(|word| words.contains(&word))
    }

    /// The cells of a column, but for a total's.
    fn column(&self, column: usize) -> impl Iterator<Item = &str> {
        let rows =
            self.rows.iter().filter(|row| Label::of(row.cell(self.names)) != Some(Label::Total));
        rows.map(move |row| row.cell(column))
    }

    /// What a column of shares is out of: 100 or 1. `None` for any other column.
    fn scale(&self, column: usize) -> Option<f64> {
        let sum: f64 = self
            .column(column)
            .filter_map(decimal)
            .map(|share| share.start().midpoint(*share.end()))
            .sum();
        let has_decimals = self.column(column).any(|cell| cell.contains(['.', ',']));
        let is_marked = self.heading(column).contains('%')
            || self.is_headed(column, &["percent", "percentage", "pct"]);
        match sum {
            _ if is_marked || self.column(column).any(|cell| cell.ends_with('%')) => Some(100.0),
            99.5..100.5 if has_decimals => Some(100.0),
            ..1.005 if has_decimals && self.column(column).any(|cell| count(cell).is_none()) => {
                Some(1.0)
            }
            _ => None,
        }
    }

    /// The column to test, and its scale if it holds shares.
    fn figures(&self, asked: Option<&str>) -> Result<(usize, Option<f64>)> {
        let width = self.rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        let mostly = |column: usize, is: &dyn Fn(&str) -> bool| {
            2 * self.column(column).filter(|cell| is(cell)).count() > self.column(column).count()
        };
        let numeric =
            Vec::from_iter((0..width).filter(|&at| at != self.names && mostly(at, &is_number)));
        let ask = |cause: String, among: &[usize]| {
            let names = listed(among.iter().map(|&at| self.column_name(at)), "or");
            Error::input(cause, format_args!("give {} the number of {names}", Setting("column")))
        };
        if let Some(asked) = asked {
            let is_meant = |&&at: &&usize| {
                self.heading(at) == asked.trim().to_lowercase()
                    || asked.trim().parse() == Ok(at + 1)
            };
            let found = numeric.iter().find(is_meant).map(|&at| (at, self.scale(at)));
            return found.ok_or_else(|| {
                ask(format!("there is no column of figures called {}", quoted(asked)), &numeric)
            });
        }
        let is_numbering = |at: usize| {
            let numbers = Vec::from_iter(self.column(at).filter_map(count));
            numeric.len() > 1
                && numbers.len() > 2
                && numbers.windows(2).all(|pair| pair[0].abs_diff(pair[1]) == 1)
        };
        let mut candidates = numeric.clone();
        candidates.retain(|&at| !self.is_headed(at, THEORY_WORDS) && !is_numbering(at));
        let prefer = |candidates: &mut Vec<usize>, is_better: &dyn Fn(usize) -> bool| {
            if candidates.iter().any(|&at| is_better(at)) {
                candidates.retain(|&at| is_better(at));
            }
        };
        prefer(&mut candidates, &|at| {
            self.scale(at).is_none() && mostly(at, &|cell| count(cell).is_some())
        });
        COUNT_WORDS
            .iter()
            .for_each(|words| prefer(&mut candidates, &|at| self.is_headed(at, words)));
        match candidates[..] {
            [column] => Ok((column, self.scale(column))),
            [] if numeric.is_empty() => {
                Err(Error::input("most rows have no count", "give each hand its count"))
            }
            [] => Err(ask("no column looks like counts that were seen".into(), &numeric)),
            _ => Err(ask("several columns could be the counts".into(), &candidates)),
        }
    }

    /// Takes the game and the players from columns of those names, as our own CSV has.
    fn add_settings(&self, table: &mut CountTable) {
        let setting =
            |name| Some(self.rows[0].cell(self.header.iter().position(|heading| heading == name)?));
        table.game = setting("game").and_then(|game| game.parse().ok());
        table.players = setting("players").and_then(|players| players.parse().ok());
    }
}

/// In `pair,417,770` or `pair 417 770` the delimiter parts the thousands too. That shows where rows
/// differ in length, and every cell past a row's first figure has three digits.
fn with_thousands_joined(mut rows: Vec<CellLine>, names: usize) -> Vec<CellLine> {
    let is_thousands = |cell: &String| cell.len() == 3 && count(cell).is_some();
    let is_ragged = rows.iter().any(|row| row.cells.len() != rows[0].cells.len());
    let splits = |row: &CellLine| match row.cells.get(names + 1..) {
        Some([first, rest @ ..]) => {
            rest.is_empty() || first.len() <= 3 && rest.iter().all(is_thousands)
        }
        _ => false,
    };
    if is_ragged && rows.iter().all(splits) {
        for row in &mut rows {
            let joined = row.cells.split_off(names + 1).concat();
            row.cells.push(joined);
        }
    }
    rows
}
