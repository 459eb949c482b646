//! The options that say how a log is laid out, where the log itself does not.

use crate::audit::DECK_SIZES;
use crate::cards::DECK_SIZE;
use crate::cli::settings::within;
use crate::error::{Error, Result};
use crate::input::decks::{Arrangement, LayoutOptions};

/// More columns than this cannot be meant.
const MOST_COLUMNS: usize = 1000;

#[derive(clap::Args)]
#[command(next_help_heading = "Reading a log (only where it cannot be told)")]
pub(super) struct LayoutArgs {
    /// How many different cards the whole deck has, 3 to 416
    #[arg(long, value_name = "N", value_parser = within(DECK_SIZES))]
    cards: Option<usize>,

    /// The lowest card, in a log of numbers
    #[arg(long, value_name = "0|1", value_parser = within(0..=1))]
    numbered_from: Option<usize>,

    /// How many words, numbers or times stand before the cards on a line
    #[arg(long, value_name = "N", value_parser = within(0..=MOST_COLUMNS))]
    skip_columns: Option<usize>,

    /// Read only the cards after this word or JSON key; may be repeated
    #[arg(long, value_name = "WORD", value_delimiter = ',')]
    label: Vec<String>,

    /// "lines" if each line or list is a deck, "blocks" if a deck takes several
    #[arg(long, value_name = "lines|blocks")]
    layout: Option<Arrangement>,
}

impl LayoutArgs {
    pub(super) fn options(&self) -> LayoutOptions {
        LayoutOptions {
            cards: self.cards,
            numbered_from: self.numbered_from.map(|first| first as u16),
            skip_columns: self.skip_columns,
            label: self.label.iter().map(|label| last_word(label).to_owned()).collect(),
            layout: self.layout,
        }
    }

    /// `--cards` is the one option for logs that a built-in shuffle takes too.
    pub(super) fn built_in_cards(&self) -> Result<usize> {
        match self {
            Self { cards, numbered_from: None, skip_columns: None, label, layout: None }
                if label.is_empty() =>
            {
                Ok(cards.unwrap_or(DECK_SIZE))
            }
            _ => Err(Error::setting(
                "a built-in shuffle has no log to read",
                "leave out --numbered-from, --skip-columns, --label and --layout",
            )),
        }
    }
}

/// `Shuffled deck:` means the label `deck`.
fn last_word(label: &str) -> &str {
    label.split([' ', ':', '=', '"']).rfind(|word| !word.is_empty()).unwrap_or(label)
}
