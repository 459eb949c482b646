//! The formats, one file each.

pub(super) mod csv;
mod html;
pub(super) mod markdown;
mod terminal;

pub(crate) use self::csv::Decimal;
use super::{Report, View, json_bytes};
use crate::error::{Error, Result};
use crate::text::phrase::printable;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    Table,
    Csv,
    Json,
    Markdown,
    Svg,
    Png,
    Html,
}

/// The choices that a format may honour.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Style {
    pub(crate) view: Option<&'static str>,
    pub(crate) decimal: Decimal,
    pub(crate) colour: bool,
    /// The width of the terminal, if the output goes to one.
    pub(crate) columns: Option<u16>,
}

impl Format {
    /// Fails only when the report lacks the records or the plot that this format shows.
    pub(crate) fn render(self, report: &Report, style: Style) -> Result<Vec<u8>> {
        let plot = || part(report, style, "plot", |view| view.plot.as_ref());
        let records = || part(report, style, "table", |view| view.records.as_ref());
        Ok(match self {
            Self::Table => terminal::render(report, style).into_bytes(),
            Self::Csv => csv::render(records()?, style.decimal),
            Self::Json => json_bytes(&report.document),
            Self::Markdown => markdown::render(report).into_bytes(),
            Self::Svg => plot()?.svg().into_bytes(),
            Self::Png => plot()?.png(),
            Self::Html => html::render(report).into_bytes(),
        })
    }
}

/// That part of the chosen view, or of the first view that has one.
fn part<'a, T>(
    report: &'a Report,
    style: Style,
    noun: &str,
    part: impl Fn(&'a View) -> Option<&'a T>,
) -> Result<&'a T> {
    let chosen = |view: &&View| style.view.is_none_or(|name| name == view.name);
    report.views.iter().filter(chosen).find_map(part).ok_or_else(|| {
        Error::new(format_args!("this result has no such {noun}"), "choose another view or format")
    })
}

/// Printable text, broken at spaces only, so that `--by-seat` and `fisher-yates` stay whole.
pub(super) fn wrapped(text: &str, width: usize) -> String {
    let whole_words = textwrap::WordSplitter::NoHyphenation;
    textwrap::fill(&printable(text), textwrap::Options::new(width).word_splitter(whole_words))
}

/// A verdict's first sentence, and the rest with its leading space.
fn first_sentence(text: &str) -> (&str, &str) {
    text.split_at(text.find(". ").map_or(text.len(), |stop| stop + 1))
}
