//! What a user may say about a log, where it cannot be told from the log itself.

use crate::error::Setting;
use crate::text::{Named, spelled_by_name};

// As errors name them.
pub(super) const CARDS: Setting = Setting("cards");
pub(super) const NUMBERED_FROM: Setting = Setting("numbered_from");
pub(super) const SKIP_COLUMNS: Setting = Setting("skip_columns");
pub(super) const LABEL: Setting = Setting("label");
pub(super) const LAYOUT: Setting = Setting("layout");

/// How a log is laid out. Whatever is left out is told from the log.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct LayoutOptions {
    /// The size of the whole deck.
    pub cards: Option<usize>,
    /// The lowest card in a log of numbers: 0 or 1.
    pub numbered_from: Option<u16>,
    /// How many words and numbers stand before the cards.
    pub skip_columns: Option<usize>,
    /// If there are any, only the cards after one of these words are read.
    pub label: Vec<String>,
    /// How the decks are laid over the lines.
    pub layout: Option<Arrangement>,
}

/// How decks are laid over a log's lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Arrangement {
    /// Each line, or each list in brackets, is a deck.
    Lines,
    /// A deck takes several lines.
    Blocks,
}

impl Named for Arrangement {
    const NOUN: &'static str = "layout";
    const VALUES: &'static [Self] = &[Self::Lines, Self::Blocks];

    fn name(self) -> &'static str {
        match self {
            Self::Lines => "lines",
            Self::Blocks => "blocks",
        }
    }
}
spelled_by_name!(Arrangement);
