//! The lines around a table: what they say of it, and whether one is a row in disguise.

use super::cells::{CellLine, is_name};
use super::grid::{Grid, is_like};
use super::number::count;
use crate::error::{Error, Result};
use crate::fit::{CountTable, Entry, Figure, Label, TitledHands};
use crate::poker::{Category, Game};
use crate::text::phrase::quoted;
use crate::text::{Named, parse_count};

const SETTINGS: [&str; 9] =
    ["game", "players", "seed", "threads", "time", "elapsed", "seconds", "date", "version"];
const HAND_WORDS: [&str; 9] =
    ["royal", "flush", "straight", "kind", "house", "pair", "trips", "quads", "high card"];

/// Whether a line of this name, such as `Seed: 42`, says how the hands were dealt.
pub(super) fn is_setting(name: &str) -> bool {
    name.split_whitespace().any(|word| SETTINGS.contains(&word.to_lowercase().as_str()))
}

/// Takes in the game or the players. The odds depend on them, so one that is not understood is refused.
pub(super) fn add_setting(table: &mut CountTable, name: &str, value: &str) -> Result<()> {
    let refuse = |kind: &str, examples: &str| {
        let cause = format_args!("{} is not {kind}", quoted(value));
        Error::input(cause, format_args!("write {examples}, or remove it"))
    };
    match name {
        _ if value.is_empty() => {}
        // A number says which game of several it was.
        "game" if count(value).is_none() => {
            let unknown = || refuse("a game whose odds are known", &Game::choices());
            table.game = Some(game_called(value).ok_or_else(unknown)?);
        }
        "players" => {
            let unknown = |_| refuse("a number of players", "one number, such as 6");
            table.players = Some(value.parse().map_err(unknown)?);
        }
        _ => {}
    }
    Ok(())
}

fn game_called(name: &str) -> Option<Game> {
    let letters = name.to_lowercase().replace(|letter: char| !letter.is_alphanumeric(), "");
    let plain = ["poker", "nolimit", "limit", "nl", "texas"]
        .iter()
        .fold(letters, |name, word| name.replace(word, ""));
    match plain.replace("five", "5").replace("seven", "7").as_str() {
        "5card" | "5cardstud" | "5carddraw" => Some(Game::FiveCard),
        "holdem" | "he" | "h" => Some(Game::Holdem),
        "stud" | "7card" | "7cardstud" | "7stud" => Some(Game::Stud),
        _ => None,
    }
}

/// Takes in a total or a setting, and refuses a line that may count hands which the table would lack.
pub(super) fn add_note(
    table: &mut CountTable,
    grid: &Grid,
    note: &CellLine,
    text: &str,
    place: String,
) -> Result<()> {
    let cells = Vec::from_iter(note.filled().map(String::as_str));
    if let [name, value, ..] = cells[..]
        && Label::of(name) == Some(Label::Total)
    {
        let total = count(value).map(|total| Entry::new(name, Figure::Count(total), place));
        table.entries.extend(total.transpose()?);
        return Ok(());
    }
    // A line may hold several settings, and a value such as `7 card stud` several cells.
    for setting in cells.chunk_by(|_, next| !is_setting(next) && !is_name(next)) {
        let (name, value) = (setting[0].to_lowercase(), setting[1..].join(" "));
        add_setting(table, &name, &value).map_err(|error| error.at(&place))?;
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
