//! How a log is laid out: which cards its deck has, how many are dealt, and where on a line they stand.

use super::faults::spelled;
use super::record::Notation;
use super::row_shape::RowShape;
use crate::cards::DECK_SIZE;
use crate::text::phrase::{counted, listed};

/// What a log's decks are. A card's id is its place in the sorted deck, from 0.
#[derive(Clone, Debug)]
pub(crate) struct Layout {
    pub(super) shape: RowShape,
    pub(super) margins: Margins,
    /// Present when a deck takes several lines.
    pub(super) blocks: Option<Blocks>,
    /// The value of each id, as a run holds it.
    pub(super) pack: Vec<u16>,
    pub(super) dealt: usize,
    /// What the user asked to skip.
    pub(super) skip_columns: usize,
}

/// How many numbers at each end of a run are not cards.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Margins {
    pub(super) leading: usize,
    pub(super) trailing: usize,
}

impl Margins {
    pub(super) fn within(self, run: &[u16]) -> &[u16] {
        run.get(self.leading..run.len().saturating_sub(self.trailing)).unwrap_or_default()
    }
}

/// How far apart two rows of cards are: a count of empty lines, or one of the constants.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Gap(pub(super) u32);

impl Gap {
    pub(super) const HEADING: Self = Self(u32::MAX - 1);
    pub(super) const NEW_INPUT: Self = Self(u32::MAX);
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Blocks {
    /// The gap between the rows of one deck. A wider one ends the deck.
    pub(super) spacing: Gap,
}

impl Layout {
    /// How many different cards the whole deck has: 3 to 416.
    pub(crate) fn deck_size(&self) -> usize {
        self.pack.len()
    }

    /// How many cards the log shows of each deck: 1 up to [`Layout::deck_size`].
    pub(crate) fn dealt(&self) -> usize {
        self.dealt
    }

    pub(super) fn is_whole(&self) -> bool {
        self.dealt == self.deck_size()
    }

    /// Whether the deck is the 52 playing cards, written as such. An id is then a `Card::index`.
    pub(crate) fn is_standard(&self) -> bool {
        self.shape.kind == Notation::Cards && self.deck_size() == DECK_SIZE
    }

    /// The card with this id, as reports write it: `As` or `17`.
    pub(crate) fn label(&self, id: u16) -> String {
        spelled(self.shape.kind, self.pack[usize::from(id)])
    }

    /// `52 playing cards`, `10 cards numbered 0 to 9`.
    pub(super) fn deck_in_words(&self) -> String {
        let size = self.deck_size();
        let (first, last) = (self.label(0), self.label(size as u16 - 1));
        match self.shape.kind {
            Notation::Cards if self.is_standard() => format!("{size} playing cards"),
            Notation::Cards => format!("{size} playing cards, {first} to {last}"),
            Notation::Numbers => format!("{size} cards numbered {first} to {last}"),
        }
    }

    /// How the log is read, for a report: `whole decks of 52 playing cards, a deck a line`.
    pub(crate) fn describe(&self) -> String {
        let mut parts = vec![
            match self.dealt {
                all if all == self.deck_size() => {
                    format!("whole decks of {}", self.deck_in_words())
                }
                some => format!("the first {some} of {}", self.deck_in_words()),
            },
            match (self.blocks, self.shape.listed) {
                (Some(_), _) => "each deck in several lines or lists",
                (None, true) => "a deck a list",
                (None, false) => "a deck a line",
            }
            .to_owned(),
        ];
        if !self.shape.labels.is_empty() {
            parts.push(format!("labelled {}", listed(&self.shape.labels, "or")));
        }
        let leading = self.skip_columns + self.margins.leading;
        for (count, noun) in [(leading, "leading column"), (self.margins.trailing, "last column")] {
            parts.extend((count > 0).then(|| format!("{} skipped", counted(count as u64, noun))));
        }
        parts.join(", ")
    }
}
