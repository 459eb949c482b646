//! Finds cards in a deck list by the names that a program gives them.

use std::collections::HashMap;

use super::DeckList;
use crate::cards::Card;
use crate::error::Result;

/// A deck list in the order that a log of the same cards gets, so that both have the same audit.
pub(super) struct NameIndex {
    pub(super) list: DeckList,
    /// Each spelling met so far.
    indexes: HashMap<String, usize>,
}

impl NameIndex {
    /// The deck that these cards make up. Their order is forgotten: a shuffled deck that stood as the
    /// list would be compared with itself, and pass for one that was not shuffled.
    pub(super) fn of_whole_deck(names: &[String]) -> Result<Self> {
        let mut entries = Vec::from_iter(names.iter().map(|name| (name.as_str(), 1)));
        // `Card 9` before `Card 10`.
        let stem = |name| str::trim_end_matches(name, |letter: char| letter.is_ascii_digit());
        entries.sort_by_key(|&(name, _)| (stem(name), name.len(), name));
        Self::of_list(&DeckList::new(entries)?)
    }

    /// Playing cards, in any spelling, and numbers ascend. Other names follow as they are listed.
    pub(super) fn of_list(list: &DeckList) -> Result<Self> {
        let names = || (0..list.kinds()).map(|index| list.name(index));
        let all_numbers = names().all(|name| name.parse::<usize>().is_ok());
        // In another game's deck, a name such as `2c` is a name like any other.
        let mostly_cards = names().filter_map(playing_card).count() * 4 > list.kinds() * 3;
        let entry = |(index, name): (usize, &str)| {
            let (sort_key, name) = match playing_card(name).filter(|_| mostly_cards) {
                Some(card) => (Some(card.index()), card.to_string()),
                None => (name.parse().ok().filter(|_| all_numbers), name.to_owned()),
            };
            (sort_key.unwrap_or(usize::MAX), (name, list.copies(index)))
        };
        let mut entries = Vec::from_iter(names().enumerate().map(entry));
        entries.sort_by_key(|&(sort_key, _)| sort_key);
        let list = DeckList::new(entries.into_iter().map(|(_, entry)| entry))?;
        Ok(Self { list, indexes: HashMap::new() })
    }

    pub(super) fn index_of(&mut self, name: &str) -> Option<usize> {
        if let Some(&index) = self.indexes.get(name) {
            return Some(index);
        }
        let respelled = || self.list.index_of(&playing_card(name)?.to_string());
        let index = self.list.index_of(name).or_else(respelled)?;
        self.indexes.insert(name.to_owned(), index);
        Some(index)
    }
}

fn playing_card(name: &str) -> Option<Card> {
    name.parse().ok()
}
