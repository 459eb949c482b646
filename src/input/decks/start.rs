//! The order that a log's deck is known to have before each shuffle.

use std::path::Path;

use crate::audit::DeckList;
use crate::cards::{Card, NamedOrder};
use crate::error::{Error, Result, Setting};
use crate::input::deck_order::{LARGEST_ORDER_FILE, deck_order};
use crate::input::quoted_path;
use crate::input::read_small_file;
use crate::text::Named;
use crate::text::phrase::quoted;

/// The cards' numbers in the order that `text` names, or that the file of that name lists.
pub(super) fn starting_order(text: &str, list: &DeckList) -> Result<Vec<usize>> {
    if list.is_standard() {
        return Ok(deck_order(text)?.cards().map(Card::index).to_vec());
    }
    let number_of = |label: &str| list.index_of(label);
    let numbered = list.name(0).parse::<u16>().is_ok();
    match NamedOrder::from_name(text) {
        Ok(order) if numbered => Err(Error::setting(
            format_args!("{order} is an order of playing cards, but the log holds numbers"),
            format_args!(
                "give {} a file of the numbers, or leave it out if they start in ascending order",
                Setting("deck_order")
            ),
        )),
        Ok(order) => Ok(order
            .deck()
            .cards()
            .iter()
            .filter_map(|card| number_of(&card.to_string()))
            .collect()),
        Err(_) => {
            let path = Path::new(text);
            let known = |label: &String| {
                number_of(label).ok_or_else(|| {
                    let cause = format_args!("the log's deck has no card {}", quoted(label));
                    Error::input(cause, "list each of its cards once")
                })
            };
            let cards = written_in(&read_small_file(path, LARGEST_ORDER_FILE)?, numbered);
            let order = cards.and_then(|cards| cards.iter().map(known).collect());
            order.map_err(|error| error.at(quoted_path(path)))
        }
    }
}

/// The cards of a file, spelled as the log's labels are.
fn written_in(text: &str, numbered: bool) -> Result<Vec<String>> {
    let lines = text.lines().map(|line| line.split('#').next().unwrap_or_default());
    let text = lines.collect::<Vec<_>>().join(" ");
    if !numbered {
        return Ok(Card::parse_many(&text)?.iter().map(Card::to_string).collect());
    }
    let words =
        text.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
    Ok(words.map(|word| word.parse::<u16>().map_or(word.into(), |card| card.to_string())).collect())
}
