//! A table of counts as someone gave it.

use std::ops::RangeInclusive;

use super::Label;
use crate::error::{Error, Result, Setting};
use crate::poker::{Category, Game};
use crate::text::phrase::quoted;

/// Counts by category, or by range of starting hands, ready to [`fit`](Self::fit).
#[derive(Clone, Debug, Default)]
pub struct CountTable {
    pub(crate) entries: Vec<Entry>,
    /// How the table was read, in clauses.
    pub(crate) read_as: Vec<String>,
    /// What the table says of itself. The options come first.
    pub(crate) game: Stated<Game>,
    pub(crate) players: Stated<usize>,
    pub(crate) titled_hands: Option<TitledHands>,
}

/// What a table says of one setting.
#[derive(Clone, Debug, Default)]
#[cfg_attr(not(feature = "input"), expect(dead_code, reason = "only a file states any"))]
pub(crate) enum Stated<T> {
    #[default]
    Nothing,
    Value(T),
    /// Where, and why.
    Unclear(String),
}

impl<T: Copy + PartialEq> Stated<T> {
    /// A second value that differs makes it unclear.
    #[cfg(feature = "input")]
    pub(crate) fn add(&mut self, value: T, why: impl FnOnce() -> String) {
        match self {
            Self::Nothing => *self = Self::Value(value),
            Self::Value(earlier) if *earlier != value => *self = Self::Unclear(why()),
            _ => {}
        }
    }

    /// The `option`, or else what the table says.
    pub(super) fn unless(&self, option: Option<T>, setting: Setting) -> Result<Option<T>> {
        match self {
            Self::Value(value) => Ok(option.or(Some(*value))),
            Self::Unclear(why) if option.is_none() => {
                Err(Error::input(why, format_args!("to test it all the same, give {setting}")))
            }
            _ => Ok(option),
        }
    }
}

/// The number of hands in a table's title.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct TitledHands {
    pub(crate) hands: u64,
    /// Whether it calls them deals, each of which may hold several hands.
    pub(crate) are_deals: bool,
}

/// One row.
#[derive(Clone, Debug)]
pub(crate) struct Entry {
    /// As it was written.
    pub(crate) name: String,
    pub(crate) label: Label,
    pub(crate) figure: Figure,
    /// Where it stands, for messages.
    pub(crate) place: String,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Figure {
    Count(u64),
    /// The shares of all hands that round to what was written.
    #[cfg_attr(not(feature = "input"), expect(dead_code, reason = "only a file holds them"))]
    Share(RangeInclusive<f64>),
}

impl CountTable {
    /// A count for each name: a category by any usual name, a range such as `QQ+`, `other` or `total`.
    pub fn new<'a>(rows: impl IntoIterator<Item = (&'a str, u64)>) -> Result<Self> {
        let entry = |((name, count), row): ((&str, u64), usize)| {
            Entry::new(name, Figure::Count(count), format!("row {row}"))
        };
        let entries = rows.into_iter().zip(1..).map(entry).collect::<Result<_>>()?;
        Ok(Self { entries, ..Self::default() })
    }
}

impl Entry {
    pub(crate) fn new(name: &str, figure: Figure, place: String) -> Result<Self> {
        let Some(label) = Label::of(name) else {
            let (best, worst) = (Category::RoyalFlush, Category::HighCard);
            return Err(Error::input(
                format_args!("{} is not the name of a poker hand", quoted(name)),
                format_args!(
                    "write one from '{best}' to '{worst}', a range such as QQ+, 'other' or 'total'"
                ),
            )
            .at(place));
        };
        Ok(Self { name: name.to_owned(), label, figure, place })
    }

    pub(super) fn fault(
        &self,
        cause: impl std::fmt::Display,
        remedy: impl std::fmt::Display,
    ) -> Error {
        Error::input(cause, remedy).at(&self.place)
    }
}
