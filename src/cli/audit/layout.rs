//! The options that say how a log is laid out, where the log itself does not.

use crate::audit::log::{Arrangement, DECK_SIZES, LayoutOptions};
use crate::error::{Error, Result};
use crate::text::parse_count;
use crate::text::phrase::quoted;

/// More columns than this cannot be meant.
const MOST_COLUMNS: usize = 1000;

#[derive(clap::Args, Default, PartialEq, Eq)]
#[command(next_help_heading = "Reading a log (only where it cannot be told)")]
pub(super) struct LayoutArgs {
    /// How many different cards the whole deck has, 3 to 416
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    cards: Option<String>,

    /// The lowest card, in a log of numbers
    #[arg(long, value_name = "0|1", allow_negative_numbers = true)]
    numbered_from: Option<String>,

    /// How many words, numbers or times stand before the cards on a line
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    skip_columns: Option<String>,

    /// Read only the cards after this word or JSON key; may be repeated
    #[arg(long, value_name = "WORD", value_delimiter = ',')]
    label: Vec<String>,

    /// "lines" if each line or list is a deck, "blocks" if a deck takes several
    #[arg(long, value_name = "lines|blocks")]
    layout: Option<String>,
}

impl LayoutArgs {
    pub(super) fn options(&self) -> Result<LayoutOptions> {
        let numbered_from = within("--numbered-from", self.numbered_from.as_deref(), 0..=1)?;
        Ok(LayoutOptions {
            cards: within("--cards", self.cards.as_deref(), DECK_SIZES)?,
            numbered_from: numbered_from.map(|first| first as u16),
            skip_columns: within("--skip-columns", self.skip_columns.as_deref(), 0..=MOST_COLUMNS)?,
            labels: self.label.iter().map(|label| last_word(label).to_owned()).collect(),
            arrangement: self.layout.as_deref().map(str::parse::<Arrangement>).transpose()?,
        })
    }
}

/// `Shuffled deck:` means the label `deck`.
fn last_word(label: &str) -> &str {
    label.split([' ', ':', '=', '"']).rfind(|word| !word.is_empty()).unwrap_or(label)
}

fn within(
    option: &str,
    text: Option<&str>,
    range: std::ops::RangeInclusive<usize>,
) -> Result<Option<usize>> {
    let Some(text) = text else { return Ok(None) };
    let number = parse_count(text).and_then(|number| usize::try_from(number).ok());
    number.filter(|number| range.contains(number)).map(Some).ok_or_else(|| {
        Error::new(
            format_args!("{option} cannot be {}", quoted(text)),
            format_args!("give a whole number from {} to {}", range.start(), range.end()),
        )
    })
}
