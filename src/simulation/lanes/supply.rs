//! Random words, in rows of 32. Two rows give every lane of a batch a word.

use super::twister::Twister;
use crate::random::{Block, Generator, Key, Seed, Source};
use crate::simd::{LANES, Row, Vector, Xoshiro, XoshiroStreams};

/// One vector's part of each row of a batch, in turn.
pub(super) trait Words<V> {
    fn next(&mut self) -> V;
}

/// One block's random words.
pub(super) struct Supply {
    pub(super) origin: Origin,
    /// The rows of this batch, unless xoshiro makes them as they are needed.
    pub(super) rows: Vec<Row>,
    /// The first lane of the batch that has yet to take its words.
    at: usize,
}

#[expect(clippy::large_enum_variant, reason = "the largest is the one that must be fast")]
pub(super) enum Origin {
    /// Eight streams, stepped as their words are needed.
    Xoshiro(XoshiroStreams),
    /// One stream that fills the rows one after another, as the next does.
    Twister(Box<Twister>),
    Other(Source),
}

/// Runs `$body` with the [`Words`] of the next vector of lanes. A closure would not be compiled with the
/// adapter's instructions.
macro_rules! with_words {
    ($supply:expr, $vector:ty, |$words:ident| $body:expr) => {{
        use $crate::simulation::lanes::supply::{Filled, Origin};
        let at = $supply.next_part::<$vector>();
        if let Origin::Xoshiro(streams) = &mut $supply.origin {
            let $words = &mut streams.load::<$vector>(at);
            let result = $body;
            streams.store(at, $words);
            result
        } else {
            let $words = &mut Filled { rows: &$supply.rows, at };
            $body
        }
    }};
}
pub(super) use with_words;

impl Supply {
    /// For batches that take this many `rows`.
    #[inline(always)]
    pub(super) fn new(generator: Generator, seed: Seed, block: Block, rows: usize) -> Self {
        let source = || Source::keyed(generator, Key::new(seed, block, 0));
        let (origin, rows) = match generator {
            Generator::Xoshiro => (Origin::Xoshiro(XoshiroStreams::keyed(seed, block)), Vec::new()),
            Generator::Mt19937 => {
                (Origin::Twister(Box::new(Twister::new(source()))), vec![Row::ZERO; rows])
            }
            _ => (Origin::Other(source()), vec![Row::ZERO; rows]),
        };
        Self { origin, rows, at: 0 }
    }

    /// Moves on by one vector of lanes, and returns the first of them.
    #[inline(always)]
    pub(super) fn next_part<V: Vector>(&mut self) -> usize {
        let at = self.at % LANES / V::WIDTH * V::WIDTH;
        self.at = at + V::WIDTH;
        match &mut self.origin {
            Origin::Twister(twister) if at == 0 => {
                for row in &mut self.rows {
                    twister.fill(&mut row.0);
                }
            }
            Origin::Other(source) if at == 0 => {
                self.rows.iter_mut().for_each(|row| source.fill(&mut row.0))
            }
            _ => {}
        }
        at
    }
}

/// The rows that a single stream has filled.
pub(super) struct Filled<'a> {
    pub(super) rows: &'a [Row],
    pub(super) at: usize,
}

impl<V: Vector> Words<V> for Filled<'_> {
    #[inline(always)]
    fn next(&mut self) -> V {
        let words = V::load(&self.rows[0].0[self.at..]);
        self.rows = &self.rows[1..];
        words
    }
}

impl<V: Vector> Words<V> for Xoshiro<V> {
    #[inline(always)]
    fn next(&mut self) -> V {
        Xoshiro::next(self)
    }
}
