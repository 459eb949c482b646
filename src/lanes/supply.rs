//! Rows of random words.

use super::LANES;
use super::vector::Vector;
use crate::random::{Block, Generator, Key, Seed, Source};

/// 32 little-endian words of 16 bits. Two rows give every lane a word.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Row(pub(super) [u8; LANES]);

impl Row {
    pub(super) const EMPTY: Self = Self([0; LANES]);
}

/// How many xoshiro streams run side by side. Stream `s` fills bytes `8s` to `8s + 7` of every row.
pub(super) const STREAMS: usize = 8;

/// One block's random words.
pub(super) enum Supply {
    /// The four words of each stream's state.
    Xoshiro(Box<[Row; 4]>),
    /// Any other generator fills the rows from one stream, one after another.
    Serial(Source),
}

impl Supply {
    pub(super) fn new(generator: Generator, seed: Seed, block: Block) -> Self {
        if generator != Generator::Xoshiro {
            return Self::Serial(Source::keyed(generator, Key::new(seed, block, 0)));
        }
        let mut state = Box::new([Row::EMPTY; 4]);
        for stream in 0..STREAMS {
            for (row, word) in state.iter_mut().zip(Key::new(seed, block, stream).0) {
                row.0.as_chunks_mut().0[stream] = word.to_le_bytes();
            }
        }
        Self::Xoshiro(state)
    }

    #[inline(always)]
    pub(super) fn fill<V: Vector>(&mut self, rows: &mut [Row]) {
        match self {
            Self::Xoshiro(state) => {
                for part in 0..LANES / V::WIDTH {
                    xoshiro::<V>(state, part * V::WIDTH, rows);
                }
            }
            Self::Serial(source) => {
                for row in rows {
                    source.fill(&mut row.0);
                }
            }
        }
    }
}

/// xoshiro256++ (Blackman and Vigna, 2019), for the streams whose bytes start at `at`.
#[inline(always)]
fn xoshiro<V: Vector>(state: &mut [Row; 4], at: usize, rows: &mut [Row]) {
    let mut s = [V::splat(0); 4];
    for (word, row) in s.iter_mut().zip(&*state) {
        *word = V::load(&row.0[at..]);
    }
    for row in rows {
        s[0].add64(s[3]).rotate_left64(23).add64(s[0]).store(&mut row.0[at..]);
        let mixed = s[3].xor(s[1]);
        s = [
            s[0].xor(mixed),
            s[1].xor(s[2]).xor(s[0]),
            s[1].shift_left64(17).xor(s[0]).xor(s[2]),
            mixed.rotate_left64(45),
        ];
    }
    for (word, row) in s.iter().zip(state) {
        word.store(&mut row.0[at..]);
    }
}
