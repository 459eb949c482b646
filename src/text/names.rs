//! Choices from a fixed list, spelled the same in options, files and messages.

use super::phrase::{listed, quoted};
use crate::error::{Error, Result};

/// An enum whose every value has a name.
pub(crate) trait Named: Copy + 'static {
    /// What the values are called in a message: "game", say.
    const NOUN: &'static str;
    /// Every value, in the order that help and messages list them.
    const VALUES: &'static [Self];

    fn name(self) -> &'static str;

    /// Finds a value by its name, in any case and with any apostrophes.
    fn from_name(text: &str) -> Result<Self> {
        let plain = text.trim().replace(['\'', '’'], "");
        let values = || Self::VALUES.iter().copied();
        values().find(|value| value.name().eq_ignore_ascii_case(&plain)).ok_or_else(|| {
            Error::new(
                format_args!("there is no {} called {}", Self::NOUN, quoted(text)),
                format_args!("choose {}", listed(values().map(Self::name), "or")),
            )
        })
    }
}

/// Gives a [`Named`] type its `Display` and `FromStr`.
macro_rules! spelled_by_name {
    ($type:ty) => {
        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad($crate::text::Named::name(*self))
            }
        }

        impl std::str::FromStr for $type {
            type Err = $crate::error::Error;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                $crate::text::Named::from_name(text)
            }
        }
    };
}
pub(crate) use spelled_by_name;
