//! One part of a run that is spread over several machines.

use std::fmt;
use std::str::FromStr;

use super::Rounds;
use crate::error::{Error, Result};
use crate::random::Block;
use crate::text::parse_count;
use crate::text::phrase::{grouped, quoted};

/// Shard `number` of `count` owns every `count`th block, so a longer run keeps the shorter one's shards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    /// Counted from 1.
    pub(super) number: u64,
    pub(super) count: u64,
}

impl Shard {
    /// A run that is not cut up.
    pub(crate) const WHOLE: Self = Self { number: 1, count: 1 };
    const MOST: u64 = 1_000_000;

    /// Shard `number` of `count`, counted from 1. It also parses from `3/8`.
    pub fn new(number: u64, count: u64) -> Result<Self> {
        if count > Self::MOST {
            return Err(Error::setting(
                "that is too many shards",
                format!("use at most {}", grouped(Self::MOST)),
            ));
        }
        if !(1..=count).contains(&number) {
            return Err(Error::setting(
                format_args!("there is no shard {number} of {count}"),
                "shards count from 1, as in 1/4 to 4/4",
            ));
        }
        Ok(Self { number, count })
    }

    /// The first of this shard's blocks that does not end by `round`.
    pub(super) fn first_block_after(self, round: Rounds) -> Block {
        let earliest = round.0 / Rounds::BLOCK;
        Block(earliest + (self.number - 1 + self.count - earliest % self.count) % self.count)
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.number, self.count)
    }
}

impl FromStr for Shard {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match text.split_once('/').map(|(number, count)| (parse_count(number), parse_count(count)))
        {
            Some((Some(number), Some(count))) => Self::new(number, count),
            _ => Err(Error::setting(
                format_args!("{} is not a shard", quoted(text)),
                "write I/N, such as 3/8 for the third of eight",
            )),
        }
    }
}
