//! An audit under way: it takes decks one by one, and gives the verdict at the end.

use std::fmt;

use super::battery::Battery;
use super::evidence::Evidence;
use super::shape::check_deck_size;
use super::{CardNames, DECK_SIZES, Verdict};
use crate::error::{Error, Result};
use crate::poker::{Game, Seating};
use crate::stats::Alpha;
use crate::text::phrase::counted;

/// Tests a shuffle for bias. Cards are the numbers from 0, and the top card comes first.
///
/// Pass a closure that shuffles a slice:
///
/// ```
/// use pokerodds::{Audit, Cause};
/// # let mut state = 1u64;
/// # let mut random_below = |bound: usize| {
/// #     state = state.wrapping_mul(6364136223846793005).wrapping_add(1);
/// #     (state >> 33) as usize % bound
/// # };
///
/// let verdict = Audit::new(52)?.run(1000, |deck| {
///     for place in 0..deck.len() {
///         deck.swap(place, random_below(deck.len()));
///     }
/// })?;
/// assert!(verdict.is_biased(), "{verdict}");
/// assert_eq!(verdict.likely_cause(), Some(Cause::NaiveSwap));
/// # Ok::<(), pokerodds::Error>(())
/// ```
///
/// Or [`add`](Audit::add) the decks that your game dealt, and then [`finish`](Audit::finish).
pub struct Audit {
    names: CardNames,
    alpha: Alpha,
    start: Option<Vec<u16>>,
    /// Who gets which card, if not five cards each to as many as five players.
    pub(crate) seating: Option<Seating>,
    /// How many cards a deal shows, and the tests. Both wait for the first deal.
    under_way: Option<(usize, Evidence, Battery)>,
    /// Room for the deal at hand.
    deal: Vec<u16>,
}

impl Audit {
    /// An audit of a deck of 3 to 416 different cards.
    pub fn new(cards: usize) -> Result<Self> {
        check_deck_size(cards)?;
        Ok(Self::of(CardNames::Labels((0..cards).map(|card| card.to_string()).collect())))
    }

    /// An audit of the 52 playing cards, numbered by [`Card::index`](crate::Card::index). It adds
    /// the tests of ranks, suits and poker hands.
    ///
    /// ```
    /// use pokerodds::{Audit, Card, Experiment};
    ///
    /// let mut audit = Audit::standard();
    /// for deck in Experiment::builder().seed(1).build()?.decks().take(500) {
    ///     audit.add(deck.cards().map(Card::index))?;
    /// }
    /// assert!(!audit.finish()?.is_biased());
    /// # Ok::<(), pokerodds::Error>(())
    /// ```
    pub fn standard() -> Self {
        Self::of(CardNames::Standard)
    }

    pub(crate) fn of(names: CardNames) -> Self {
        Self {
            names,
            alpha: Alpha::default(),
            start: None,
            seating: None,
            under_way: None,
            deal: Vec::new(),
        }
    }

    /// Sets the chance of calling a fair shuffle biased, which is otherwise 0.01.
    #[must_use]
    pub fn alpha(self, alpha: Alpha) -> Self {
        Self { alpha, ..self }
    }

    /// Gives the order of the whole deck before each shuffle, which sharpens several tests. Otherwise
    /// ascending order is tried, and for playing cards each order that [`Deck`](crate::Deck) names.
    pub fn starting_order(mut self, cards: impl IntoIterator<Item = usize>) -> Result<Self> {
        if self.under_way.is_some() {
            return Err(Error::setting(
                "the starting order comes too late",
                "give it before any deck",
            ));
        }
        self.take(cards, Some(self.names.count()))
            .map_err(|error| error.at("the starting order"))?;
        self.start = Some(self.deal.clone());
        Ok(self)
    }

    /// Tests one more deck, or its first cards. Every deal must show as many cards as the first.
    ///
    /// A deal with a repeated or unknown card is refused, and leaves the audit as it was.
    ///
    /// ```
    /// let mut audit = pokerodds::Audit::new(40)?;
    /// for round in 0..100 {
    ///     audit.add([7, round % 7, 8 + round % 32])?;
    /// }
    /// assert!(audit.add([7, 7, 1]).is_err());
    /// assert!(audit.finish()?.is_biased());
    /// # Ok::<(), pokerodds::Error>(())
    /// ```
    pub fn add(&mut self, cards: impl IntoIterator<Item = usize>) -> Result<()> {
        let shown = self.under_way.as_ref().map(|(shown, ..)| *shown);
        self.take(cards, shown)
            .map_err(|error| error.at(format_args!("deck {}", self.decks() + 1)))?;
        let deal = std::mem::take(&mut self.deal);
        self.add_checked(&deal);
        self.deal = deal;
        Ok(())
    }

    /// Tests a deal that is known to hold different cards of this deck, as many as the first deal did.
    pub(crate) fn add_checked(&mut self, deal: &[u16]) {
        let cards = self.names.count();
        // All cards but one tell the last, and whole decks get more tests.
        let lacks_one = deal.len() + 1 == cards;
        let (_, evidence, battery) = self.under_way.get_or_insert_with(|| {
            let dealt = deal.len() + usize::from(lacks_one);
            let seating = self.seating.or(Seating::new(Game::FiveCard, (dealt / 5).min(5)).ok());
            let seating = seating.filter(|_| self.names.is_standard());
            let evidence = Evidence::new(self.names.clone(), dealt, self.start.as_deref(), seating);
            let battery = Battery::new(&evidence);
            (deal.len(), evidence, battery)
        });
        if lacks_one {
            let shown: usize = deal.iter().map(|&card| usize::from(card)).sum();
            evidence.observe(&[deal, &[(cards * (cards - 1) / 2 - shown) as u16]].concat());
        } else {
            evidence.observe(deal);
        }
        battery.observe(evidence);
    }

    /// Calls `shuffle` this many times, each on a deck in the starting order, and gives the verdict.
    ///
    /// It is an error if `shuffle` loses or repeats a card.
    pub fn run(mut self, decks: u64, mut shuffle: impl FnMut(&mut [usize])) -> Result<Verdict> {
        let cards = self.names.count() as u16;
        let start = self.start.get_or_insert_with(|| (0..cards).collect());
        let start: Vec<usize> = start.iter().map(|&card| card.into()).collect();
        let mut deck = start.clone();
        for _ in 0..decks {
            deck.copy_from_slice(&start);
            shuffle(&mut deck);
            self.add(deck.iter().copied())?;
        }
        self.finish()
    }

    /// The verdict on all the decks added. It is an error if there were none.
    ///
    /// Choose the number of decks beforehand: auditing again and again until a bias shows raises
    /// more false alarms than alpha.
    pub fn finish(self) -> Result<Verdict> {
        match self.under_way {
            Some((shown, evidence, battery)) => {
                Ok(Verdict::new(shown, evidence, battery, self.alpha))
            }
            None => Err(Error::input("there are no decks to audit", "give at least one")),
        }
    }

    pub(crate) fn decks(&self) -> u64 {
        self.under_way.as_ref().map_or(0, |(_, evidence, _)| evidence.decks())
    }

    /// Checks `cards` into `self.deal`.
    fn take(
        &mut self,
        cards: impl IntoIterator<Item = usize>,
        wanted: Option<usize>,
    ) -> Result<()> {
        let size = self.names.count();
        let mut seen = [false; *DECK_SIZES.end()];
        self.deal.clear();
        for card in cards {
            let Some(seen) = seen[..size].get_mut(card) else {
                let remedy = format!("number the cards from 0 to {}", size - 1);
                return Err(Error::input(format_args!("there is no card {card}"), remedy));
            };
            if std::mem::replace(seen, true) {
                let cause = format!("{} is repeated", self.names.the(card));
                return Err(Error::input(cause, "a deck holds each card once"));
            }
            self.deal.push(card as u16);
        }
        let shown = || format!("it has {}", counted(self.deal.len() as u64, "card"));
        match wanted {
            None if self.deal.is_empty() => Err(Error::input(shown(), "give at least one")),
            Some(wanted) if wanted != self.deal.len() => {
                Err(Error::input(shown(), format_args!("give {wanted}")))
            }
            _ => Ok(()),
        }
    }
}

impl fmt::Debug for Audit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Audit")
            .field("cards", &self.names.count())
            .field("decks", &self.decks())
            .finish_non_exhaustive()
    }
}
