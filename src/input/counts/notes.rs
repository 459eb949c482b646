//! The lines around a table: what they say of it, and whether one is a row in disguise.

use super::cells::CellLine;
use super::grid::{Grid, is_like};
use super::number::count;
use crate::error::{Error, Result};
use crate::fit::{CountTable, Entry, Figure, Label, TitledHands};
use crate::poker::Category;
use crate::text::parse_count;
use crate::text::phrase::quoted;

const SETTINGS: [&str; 9] =
    ["game", "players", "seed", "threads", "time", "elapsed", "seconds", "date", "version"];
const HAND_WORDS: [&str; 9] =
    ["royal", "flush", "straight", "kind", "house", "pair", "trips", "quads", "high card"];

/// Whether a line of this name, such as `Seed: 42`, says how the hands were dealt.
pub(super) fn is_setting(name: &str) -> bool {
    name.split_whitespace().any(|word| SETTINGS.contains(&word.to_lowercase().as_str()))
}

/// Takes in a total, and refuses a line that may count hands which the table would lack.
pub(super) fn add_note(
    table: &mut CountTable,
    grid: &Grid,
    note: &CellLine,
    text: &str,
    place: String,
) -> Result<()> {
    if let [name, value, ..] = Vec::from_iter(note.filled())[..]
        && Label::of(name) == Some(Label::Total)
    {
        let total = count(value).map(|total| Entry::new(name, Figure::Count(total), place));
        table.entries.extend(total.transpose()?);
        return Ok(());
    }
    let lower = text.to_lowercase();
    let names_a_hand = HAND_WORDS.iter().any(|word| lower.contains(word));
    let is_whole = grid.hands().count() >= Category::ALL.len() - 1;
    let may_be_a_row = match names_a_hand {
        true => text.contains(|letter: char| letter.is_ascii_digit()),
        false => {
            !is_whole
                && is_like(note, &grid.rows[0], grid.names)
                && !is_setting(note.cell(grid.names))
        }
    };
    if may_be_a_row && hands_in(text).is_empty() {
        let cause = format_args!(
            "{} is neither a hand with its count nor clearly a note",
            quoted(text.trim())
        );
        return Err(
            Error::input(cause, "write it like the other rows, or start it with '# '").at(place)
        );
    }
    Ok(())
}

/// The number in a title such as `Results of 1,000,000 deals`, if the titles agree on one.
pub(super) fn titled_hands<'a>(titles: impl Iterator<Item = &'a String>) -> Option<TitledHands> {
    let mut found = titles.flat_map(|title| hands_in(title));
    let first = found.next()?;
    first.filter(|_| found.all(|other| other == first))
}

/// Each number of hands or deals in a line. `None` is one that cannot be told from the figure before it.
fn hands_in(text: &str) -> Vec<Option<TitledHands>> {
    let text = text.to_lowercase().replace(" million", "m").replace(" billion", "b");
    let words = text
        .split([' ', '\t', ';'])
        .map(|word| word.trim_matches(|letter: char| !letter.is_alphanumeric()));
    let words = Vec::from_iter(words.filter(|word| !word.is_empty()));
    let number = |word: &str| count(word).or(parse_count(word));
    let titled = |at: usize| {
        let hands = number(words[at - 1]).filter(|_| matches!(words[at], "hands" | "deals"))?;
        let follows_a_figure = at > 1 && (number(words[at - 2]).is_some() || words[at - 2] == "x");
        Some((!follows_a_figure).then_some(TitledHands { hands, are_deals: words[at] == "deals" }))
    };
    (1..words.len()).filter_map(titled).collect()
}
