//! The flaws that an audit can name.

use std::fmt;

use crate::text::serialized_as_displayed;

/// A known flaw that fits the evidence. It prints as its name, such as `naive swap`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cause {
    /// Each place swaps with any place at all.
    NaiveSwap,
    /// Fisher-Yates with a range that is one short, so that no card stays in its place.
    Sattolo,
    /// The deck keeps traces of its earlier order.
    #[non_exhaustive]
    TooFewRiffles {
        /// The number of riffles that fits best.
        riffles: u32,
    },
    /// The decks come from a small pool, as they do when each has a short seed.
    #[non_exhaustive]
    SmallSeedSpace {
        /// An estimate of the pool's size, to two digits.
        seeds: u64,
    },
}

impl Cause {
    /// How to mend the shuffle, in a sentence or two.
    pub fn fix(self) -> &'static str {
        match self {
            Self::NaiveSwap => {
                "Swap each place only with itself or a place that the loop has not yet reached \
                 (Fisher-Yates): counting i up from 0, draw j from i to n - 1, not from 0 to n - 1."
            }
            Self::Sattolo => {
                "Let a place swap with itself: counting i down, draw j from 0 to i inclusive; \
                 counting up, from i to n - 1. The range is now one short."
            }
            Self::TooFewRiffles { .. } => {
                "In a program, use Fisher-Yates instead. By hand, riffle more: past the seventh, each \
                 riffle of 52 cards halves the bias that is left."
            }
            Self::SmallSeedSpace { .. } => {
                "Draw from the operating system's secure generator, or seed one generator once with \
                 256 bits from it. Do not seed again for each deck."
            }
        }
    }
}

serialized_as_displayed!(Cause);

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NaiveSwap => "naive swap",
            Self::Sattolo => "Sattolo",
            Self::TooFewRiffles { .. } => "too few riffles",
            Self::SmallSeedSpace { .. } => "small seed space",
        })
    }
}
