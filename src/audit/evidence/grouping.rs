//! Ways to divide a deck's cards into groups.

use crate::audit::DeckList;
use crate::cards::{Card, Rank, Suit};

#[derive(Clone, Debug)]
pub(crate) struct Grouping {
    /// By each card's number.
    group_of: Vec<u16>,
    /// How many cards each group has. Some may have none.
    pub(crate) sizes: Vec<u32>,
}

impl Grouping {
    pub(crate) fn new(cards: usize, groups: usize, group: impl Fn(usize) -> usize) -> Self {
        let group_of = Vec::from_iter((0..cards).map(|number| group(number) as u16));
        let mut sizes = vec![0; groups];
        group_of.iter().for_each(|&group| sizes[usize::from(group)] += 1);
        Self { group_of, sizes }
    }

    /// Every card by itself.
    pub(crate) fn singles(cards: usize) -> Self {
        Self::new(cards, cards, |number| number)
    }

    /// Each card with its copies, in the order of the list.
    pub(crate) fn kinds(list: &DeckList) -> Self {
        Self::new(list.cards(), list.kinds(), |number| list.index_of_number(number))
    }

    pub(crate) fn ranks(list: &DeckList) -> Self {
        Self::of_playing_cards(list, Rank::ALL.len(), |card| card.rank() as usize)
    }

    pub(crate) fn suits(list: &DeckList) -> Self {
        Self::of_playing_cards(list, Suit::ALL.len(), |card| card.suit() as usize)
    }

    pub(crate) fn colours(list: &DeckList) -> Self {
        let is_red = |card: Card| matches!(card.suit(), Suit::Diamonds | Suit::Hearts).into();
        Self::of_playing_cards(list, 2, is_red)
    }

    /// Jokers and the like make one more group.
    fn of_playing_cards(list: &DeckList, groups: usize, group: fn(Card) -> usize) -> Self {
        let card = |number| list.playing_card(list.index_of_number(number));
        Self::new(list.cards(), groups + 1, |number| card(number).map_or(groups, group))
    }

    #[inline]
    pub(crate) fn of(&self, number: u16) -> usize {
        self.group_of[usize::from(number)].into()
    }

    /// The chance that two cards of a fair deck are of one group.
    pub(crate) fn match_chance(&self) -> f64 {
        let pairs = |cards: f64| cards * (cards - 1.0);
        let matching: f64 = self.sizes.iter().map(|&size| pairs(size.into())).sum();
        matching / pairs(self.group_of.len() as f64)
    }
}
