//! The options that say how a log is laid out, where the log itself does not.

use crate::audit::log::{Arrangement, DECK_SIZES, LayoutOptions};
use crate::cli::settings::within;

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
            labels: self.label.iter().map(|label| last_word(label).to_owned()).collect(),
            arrangement: self.layout,
        }
    }
}

/// `Shuffled deck:` means the label `deck`.
fn last_word(label: &str) -> &str {
    label.split([' ', ':', '=', '"']).rfind(|word| !word.is_empty()).unwrap_or(label)
}
