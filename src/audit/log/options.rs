//! What a user may say about a log, where it cannot be told from the log itself.

use crate::text::{Named, spelled_by_name};

/// Whatever is left out is told from the log.
#[derive(Clone, Debug, Default)]
pub(crate) struct LayoutOptions {
    /// `--cards`: the size of the whole deck, within `DECK_SIZES`.
    pub(crate) cards: Option<usize>,
    /// `--numbered-from`: 0 or 1.
    pub(crate) numbered_from: Option<u16>,
    /// `--skip-columns`: how many words and numbers stand before the cards.
    pub(crate) skip_columns: Option<usize>,
    /// `--label`: only the cards after one of these words are read.
    pub(crate) labels: Vec<String>,
    /// `--layout`.
    pub(crate) arrangement: Option<Arrangement>,
}

/// How decks are laid over a log's lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Arrangement {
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
