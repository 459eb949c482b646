//! The whole deck that a log deals from. A card's id is its index in the deck list.

use std::sync::Arc;

use super::record::{NO_CARD, Notation, VALUES};
use super::vocabulary::Vocabulary;
use crate::audit::DeckList;
use crate::cards::DECK_SIZE;
use crate::error::Result;
use crate::text::phrase::{counted, grouped};

pub(super) struct Pack {
    pub(super) kind: Notation,
    pub(super) list: DeckList,
    pub(super) vocabulary: Arc<Vocabulary>,
    /// The id of each value, or `NO_CARD`.
    pub(super) ids: Box<[u16; VALUES]>,
    /// How many copies there are of each id.
    copies: Vec<u16>,
}

impl Pack {
    /// `values` are sorted, with one for each copy.
    pub(super) fn new(kind: Notation, values: &[u16], vocabulary: Arc<Vocabulary>) -> Result<Self> {
        let kinds = || values.chunk_by(|one, next| one == next);
        let list = DeckList::new(kinds().map(|same| (vocabulary.name(kind, same[0]), same.len())))?;
        let mut ids = Box::new([NO_CARD; VALUES]);
        kinds().zip(0..).for_each(|(same, id)| ids[usize::from(same[0])] = id);
        let copies = kinds().map(|same| same.len() as u16).collect();
        Ok(Self { kind, list, vocabulary, ids, copies })
    }

    pub(super) fn id(&self, value: u16) -> Option<usize> {
        Some(self.ids[usize::from(value)]).filter(|&id| id != NO_CARD).map(usize::from)
    }

    /// Where a deal first has a card that the deck lacks, or one copy too many.
    pub(super) fn first_misfit(&self, ids: &[u16]) -> Option<usize> {
        // Most deals are different cards of a small deck, which one word of bits can show.
        let bit = |&id: &u16| 1u64.checked_shl(id.into()).unwrap_or(0);
        if ids.iter().map(bit).fold(0, |seen, bit| seen | bit).count_ones() as usize == ids.len() {
            return None;
        }
        let mut left = self.copies.clone();
        ids.iter().position(|&id| match left.get_mut(usize::from(id)) {
            Some(copies @ 1..) => {
                *copies -= 1;
                false
            }
            _ => true,
        })
    }

    /// How many different deals of this length there are, at least. It may be infinite.
    pub(super) fn orders(&self, dealt: usize) -> f64 {
        (1..=self.list.kinds()).rev().take(dealt).map(|left| left as f64).product()
    }

    /// `52 playing cards`, `10 cards numbered 0 to 9`, `6 packs of 52 playing cards`.
    pub(super) fn in_words(&self) -> String {
        let (list, kinds) = (&self.list, self.list.kinds());
        let (first, last) = (list.name(0), list.name(kinds - 1));
        let has_names = (DECK_SIZE as u16..NO_CARD).any(|value| self.id(value).is_some());
        let one_pack = match self.kind {
            Notation::Numbers => format!("{kinds} cards numbered {first} to {last}"),
            Notation::Cards if has_names => format!("{kinds} named cards"),
            Notation::Cards if kinds == DECK_SIZE => format!("{kinds} playing cards"),
            Notation::Cards => format!("{kinds} playing cards, {first} to {last}"),
        };
        match self.copies[0] {
            copies if self.copies.iter().any(|&other| other != copies) => {
                format!(
                    "{} cards of {}",
                    grouped(list.cards() as u64),
                    counted(kinds as u64, "kind")
                )
            }
            1 => one_pack,
            packs => format!("{packs} packs of {one_pack}"),
        }
    }
}
