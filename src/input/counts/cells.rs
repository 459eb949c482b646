//! Splits a table's lines into cells.

use super::number::{count, is_figure, is_multiplier, is_number};
use crate::fit::Label;

/// A line's cells. A blank line has none.
#[derive(Clone, Debug, Default)]
pub(super) struct CellLine {
    pub(super) number: usize,
    pub(super) cells: Vec<String>,
}

impl CellLine {
    pub(super) fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub(super) fn filled(&self) -> impl Iterator<Item = &String> {
        self.cells.iter().filter(|cell| !cell.is_empty())
    }

    fn names_a_hand(&self) -> bool {
        self.cells.iter().any(|cell| is_hand(cell))
    }

    /// Whether a cell other than the name holds a figure.
    pub(super) fn has_figure(&self, names: usize) -> bool {
        self.cells.iter().enumerate().any(|(at, cell)| at != names && is_number(cell))
    }
}

/// Whether a cell names a row, and could not be a count.
pub(super) fn is_name(cell: &str) -> bool {
    !is_number(cell) && Label::of(cell).is_some()
}

/// Whether it names a row other than the total.
pub(super) fn is_hand(cell: &str) -> bool {
    is_name(cell) && Label::of(cell) != Some(Label::Total)
}

/// Splits them in whichever way finds the most names, and says what parts the cells.
pub(super) fn split(lines: &[String]) -> (Vec<CellLine>, &'static str) {
    let delimiters = [(b'\t', "tabs"), (b';', "semicolons"), (b'|', "bars"), (b',', "commas")];
    let split_by = |cells_of: &dyn Fn(&str) -> Vec<String>| {
        let line = |(text, number): (&String, usize)| {
            let mut cells =
                if text.trim_start().starts_with("# ") { Vec::new() } else { cells_of(text) };
            cells.truncate(
                cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1),
            );
            CellLine { number, cells }
        };
        Vec::from_iter(lines.iter().zip(1..).map(line))
    };
    let mut delimited_ways =
        delimiters.map(|(mark, name)| (split_by(&|text| delimited(text, mark)), name));
    let [(by_tabs, _), ..] = &mut delimited_ways;
    close_gaps(by_tabs);
    let names = |(lines, _): &(Vec<CellLine>, _)| {
        let rows = lines.iter().filter(|line| line.cells.len() > 1);
        rows.flat_map(|line| &line.cells).filter(|cell| is_name(cell)).count()
    };
    let ways = delimited_ways.into_iter().chain([(split_by(&typed), "spaces")]);
    ways.rev().max_by_key(names).expect("there are five ways")
}

/// Typed tabs line the columns up, and a short name takes more of them. That shows where the rows differ in
/// length, and dropping their empty cells makes them equal. Under a heading, an empty cell is a blank.
fn close_gaps(lines: &mut [CellLine]) {
    let (rows, others): (Vec<_>, Vec<_>) = lines.iter().partition(|line| line.names_a_hand());
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let is_used = |&at: &usize| rows.iter().any(|row| !row.cell(at).is_empty());
    let used = Vec::from_iter((1..width).filter(is_used));
    let is_header = |line: &&CellLine| used.iter().all(|&at| !line.cell(at).is_empty());
    if !others.iter().any(is_header) && is_evened_by(lines, |line| line.filled().count()) {
        lines.iter_mut().for_each(|line| line.cells.retain(|cell| !cell.is_empty()));
    }
}

/// Whether the lines that name a hand differ in length, and would not at their `mended` length.
pub(super) fn is_evened_by(lines: &[CellLine], mended: impl Fn(&CellLine) -> usize) -> bool {
    let are_equal = |length: &dyn Fn(&CellLine) -> usize| {
        let hands = lines.iter().filter(|line| line.names_a_hand());
        hands.clone().map(length).min() == hands.map(length).max()
    };
    !are_equal(&|line| line.cells.len()) && are_equal(&mended)
}

fn delimited(line: &str, delimiter: u8) -> Vec<String> {
    // In `pair, 4,226, 42%` only the commas with a space after them part cells.
    let line = match delimiter {
        b',' if line.contains(", ") => without_thousands_commas(line),
        _ => line.to_owned(),
    };
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .delimiter(delimiter)
        .from_reader(line.as_bytes());
    let record = reader.records().next().and_then(Result::ok).unwrap_or_default();
    record.iter().map(|cell| bare(cell).to_owned()).collect()
}

fn without_thousands_commas(line: &str) -> String {
    let plain = |part: &str| Some(count(part.trim())?.to_string()).filter(|_| part.contains(','));
    Vec::from_iter(line.split(", ").map(|part| plain(part).unwrap_or(part.to_owned()))).join(", ")
}

/// Without the quotes, bullets, emphasis and punctuation around it.
fn bare(text: &str) -> &str {
    text.trim_matches(|letter: char| letter.is_whitespace() || "\"'*`{}:,;•".contains(letter))
}

/// Text such as `Full House: 1,535 (0.15%)` or `Counter({'pair': 42})`. Each figure is a cell, and so is
/// each run of words.
fn typed(line: &str) -> Vec<String> {
    const BREAKS: [&str; 12] =
        ["..", ":", "=", "\t", ",\"", ",'", "\",", "',", "[(", "), (", ")]", "})"];
    let line = line.split_once("({").map_or(line, |(_, dictionary)| dictionary);
    let line = BREAKS.iter().fold(line.to_owned(), |line, mark| line.replace(mark, "  "));
    // A figure ends at a bracket or a slash, as in `1,970(0.2%)` and `1970/1000000`.
    let before = [' '].into_iter().chain(line.chars());
    let line = String::from_iter(before.zip(line.chars()).map(|pair| match pair {
        ('0'..='9', '(' | '/') => ' ',
        (_, letter) => letter,
    }));
    let mut cells: Vec<String> = Vec::new();
    for field in line.split("  ") {
        let words = field
            .split(' ')
            .map(bare)
            .filter(|word| word.contains(char::is_alphanumeric) || *word == "%");
        let words = Vec::from_iter(words);
        let mut rest = &words[..];
        while let Some(first) = rest.first() {
            let figure = |word: &str| {
                Some(word.trim_matches(['(', ')', '[', ']']).to_owned())
                    .filter(|word| is_figure(word))
            };
            let run = |from: usize| {
                from + rest[from..].iter().take_while(|word| figure(word).is_none()).count()
            };
            // The 4 of `4 of a kind` is no figure.
            let is_spelled = first.len() == 1 && run(1) > 1 && is_name(&rest[..run(1)].join(" "));
            let next = rest.get(1).map_or("", |word| word.trim_end_matches([')', ']', '.']));
            let (cell, taken) = match figure(first).filter(|_| !is_spelled) {
                Some(figure) if matches!(next, "%" | "percent" | "pct") => (figure + "%", 2),
                Some(figure) if is_multiplier(next) => (format!("{figure} {next}"), 2),
                Some(figure) => (figure, 1),
                None => (rest[..run(1)].join(" "), run(1)),
            };
            cells.push(cell);
            rest = &rest[taken..];
        }
    }
    cells
}
