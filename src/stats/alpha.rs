//! The significance level.

use std::fmt;
use std::str::FromStr;

use crate::error::{Error, Result};
use crate::text::phrase::quoted;

/// The chance of calling a fair shuffle biased: 0.01 by default. Intervals cover 1 − alpha.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, serde::Serialize)]
pub struct Alpha(f64);

impl Alpha {
    /// Refuses a chance under 10^-9 or over 0.5.
    pub fn new(chance: f64) -> Result<Self> {
        if (1e-9..=0.5).contains(&chance) {
            return Ok(Self(chance));
        }
        Err(Self::refusal(format_args!("an alpha of {chance:?} is out of range")))
    }

    /// The chance, as a number between 0 and 1.
    pub fn get(self) -> f64 {
        self.0
    }

    /// Whether a p-value is small enough to call a shuffle biased.
    pub(crate) fn rejects(self, p_value: f64) -> bool {
        p_value <= self.0
    }

    fn refusal(cause: impl fmt::Display) -> Error {
        Error::setting(cause, "give a chance from 1e-9 to 0.5, such as 0.01")
    }
}

impl Default for Alpha {
    fn default() -> Self {
        Self(0.01)
    }
}

impl fmt::Display for Alpha {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Alpha {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let number = text.trim().parse();
        Self::new(
            number.map_err(|_| Self::refusal(format_args!("{} is not a number", quoted(text))))?,
        )
    }
}
