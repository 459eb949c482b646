//! `--deck-order`: the order that the deck is known to have before each shuffle.

use std::path::Path;

use super::decks::Decks;
use crate::audit::Faces;
use crate::cards::{Card, Deck, NamedOrder};
use crate::cli::output::{Outputs, shown};
use crate::cli::settings::{LARGEST_ORDER_FILE, deck_order};
use crate::error::{Error, Result};
use crate::text::phrase::quoted;
use crate::text::{Named, read_small_file};

pub(super) const HELP: &str = "The order before each shuffle, if you know it: by-rank, by-suit, \
    kings-first or a file of the deck's cards [default: the named orders are all tried]";

/// The cards' numbers in the starting order. A built-in shuffle's order is always known.
pub(super) fn order(
    option: Option<&str>,
    decks: &Decks,
    outputs: &Outputs,
) -> Result<Option<Vec<usize>>> {
    let indexes = |deck: &Deck| Some(deck.cards().map(Card::index).to_vec());
    match (decks, decks.faces(), option) {
        (Decks::BuiltIn(built_in), Faces::Standard, _) => {
            Ok(indexes(built_in.experiment.deck_order()))
        }
        (_, _, None) => Ok(None),
        (_, Faces::Standard, Some(_)) => Ok(indexes(&deck_order(option, outputs)?)),
        (_, Faces::Labels(labels), Some(text)) => of_other_deck(text, &labels, outputs).map(Some),
    }
}

/// For numbered cards, or a short pack of playing cards.
fn of_other_deck(text: &str, labels: &[String], outputs: &Outputs) -> Result<Vec<usize>> {
    let number_of = |label: &str| labels.iter().position(|known| known == label);
    let numbered = labels[0].parse::<u16>().is_ok();
    match NamedOrder::from_name(text) {
        Ok(order) if numbered => Err(Error::new(
            format_args!("{order} is an order of playing cards, but the log holds numbers"),
            "give --deck-order a file of the numbers, or leave it out if they start in ascending order",
        )),
        Ok(order) => Ok(order
            .deck()
            .cards()
            .iter()
            .filter_map(|card| number_of(&card.to_string()))
            .collect()),
        Err(_) => {
            let path = Path::new(text);
            outputs.spare(path, "the deck order")?;
            let text = read_small_file(path, LARGEST_ORDER_FILE)?;
            let known = |label: &String| {
                number_of(label).ok_or_else(|| {
                    let cause = format_args!("the log's deck has no card {}", quoted(label));
                    Error::new(cause, "list each of its cards once")
                })
            };
            let order =
                written_in(&text, numbered).and_then(|cards| cards.iter().map(known).collect());
            order.map_err(|error| error.at(shown(path)))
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
