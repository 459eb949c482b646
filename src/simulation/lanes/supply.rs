//! Random words, in rows of 32. Two rows give every lane of a batch a word.

use super::twister::Twister;
use crate::random::{Block, Generator, Key, Seed, Source};
use crate::simd::LANES;
use crate::simd::Vector;

/// How many xoshiro streams run side by side. Stream `s` fills bytes `8s` to `8s + 7` of every row.
pub(super) const STREAMS: usize = 8;

#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct WordRow([u8; LANES]);

/// One vector's part of each row of a batch, in turn.
pub(super) trait Words<V> {
    fn next(&mut self) -> V;
}

/// One block's random words.
pub(super) struct Supply {
    pub(super) origin: Origin,
    /// For xoshiro the four words of each stream's state, and otherwise the rows of this batch.
    pub(super) rows: Vec<WordRow>,
    /// The first lane of the batch that has yet to take its words.
    at: usize,
}

pub(super) enum Origin {
    /// Eight streams, stepped as their words are needed.
    Xoshiro,
    /// One stream that fills the rows one after another, as the next does.
    Twister(Box<Twister>),
    Other(Source),
}

/// Runs `$body` with the [`Words`] of the next vector of lanes. A closure would not be compiled with the
/// adapter's instructions.
macro_rules! with_words {
    ($supply:expr, $vector:ty, |$words:ident| $body:expr) => {{
        use $crate::simulation::lanes::supply::{Filled, Origin, Xoshiro};
        let at = $supply.next_part::<$vector>();
        if let Origin::Xoshiro = $supply.origin {
            let $words = &mut Xoshiro::<$vector>::load(&$supply.rows, at);
            let result = $body;
            $words.store(&mut $supply.rows, at);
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
            Generator::Xoshiro => (Origin::Xoshiro, xoshiro_states(seed, block)),
            Generator::Mt19937 => {
                (Origin::Twister(Box::new(Twister::new(source()))), vec![WordRow([0; LANES]); rows])
            }
            _ => (Origin::Other(source()), vec![WordRow([0; LANES]); rows]),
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

fn xoshiro_states(seed: Seed, block: Block) -> Vec<WordRow> {
    let mut rows = vec![WordRow([0; LANES]); 4];
    for stream in 0..STREAMS {
        for (row, word) in rows.iter_mut().zip(Key::new(seed, block, stream).0) {
            row.0.as_chunks_mut().0[stream] = word.to_le_bytes();
        }
    }
    rows
}

/// The rows that a single stream has filled.
pub(super) struct Filled<'a> {
    pub(super) rows: &'a [WordRow],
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

/// xoshiro256++ (Blackman and Vigna, 2019), a stream in each 64 bits of a vector.
pub(super) struct Xoshiro<V>([V; 4]);

impl<V: Vector> Xoshiro<V> {
    #[inline(always)]
    pub(super) fn load(rows: &[WordRow], at: usize) -> Self {
        let mut state = [V::splat(0); 4];
        for (word, row) in state.iter_mut().zip(&rows[..4]) {
            *word = V::load(&row.0[at..]);
        }
        Self(state)
    }

    #[inline(always)]
    pub(super) fn store(&self, rows: &mut [WordRow], at: usize) {
        for (word, row) in self.0.iter().zip(&mut rows[..4]) {
            word.store(&mut row.0[at..]);
        }
    }
}

impl<V: Vector> Words<V> for Xoshiro<V> {
    #[inline(always)]
    fn next(&mut self) -> V {
        let [a, b, c, d] = self.0;
        let mixed = d.xor(b);
        self.0 =
            [a.xor(mixed), c.xor3(a, b), c.xor3(a, b.shift_left64(17)), mixed.rotate_left64(45)];
        a.add64(d).rotate_left64(23).add64(a)
    }
}
