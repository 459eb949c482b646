//! MT19937 (Matsumoto and Nishimura, 1998) a whole state at a time, in loops that the compiler vectorises.
//! rand_mt seeds it, and gives the same words one by one.

use crate::random::Source;

const WORDS: usize = 624;
const LAG: usize = 397;

/// The steps of tempering: a shift, to the right if it is negative, and a mask.
const TEMPERING: [(i32, u32); 4] = [(-11, !0), (7, 0x9d2c_5680), (15, 0xefc6_0000), (-18, !0)];

pub(super) struct Twister {
    state: [u32; WORDS],
    /// How many words of the state have been handed out.
    used: usize,
}

impl Twister {
    /// Goes on from where `source` stands. Its next 624 words, untempered, are its state.
    #[inline(always)]
    pub(super) fn new(mut source: Source) -> Self {
        let mut bytes = [[0; 4]; WORDS];
        source.fill(bytes.as_flattened_mut());
        let mut state = [0; WORDS];
        for (word, bytes) in state.iter_mut().zip(bytes) {
            *word = u32::from_le_bytes(bytes);
            for (shift, mask) in TEMPERING.into_iter().rev() {
                // Each pass gets another `shift` bits right.
                let tempered = *word;
                for _ in 0..31 / shift.abs() {
                    *word = tempered ^ (shifted(*word, shift) & mask);
                }
            }
        }
        Self { state, used: 0 }
    }

    #[inline(always)]
    pub(super) fn fill(&mut self, row: &mut [u8; 64]) {
        if self.used == WORDS {
            self.twist();
        }
        let mut words: [u32; 16] = self.state[self.used..].as_chunks().0[0];
        self.used += words.len();
        for (shift, mask) in TEMPERING {
            for word in &mut words {
                *word ^= shifted(*word, shift) & mask;
            }
        }
        for (bytes, word) in row.as_chunks_mut().0.iter_mut().zip(words) {
            *bytes = word.to_le_bytes();
        }
    }

    #[inline(always)]
    fn twist(&mut self) {
        let state = &mut self.state;
        for at in 0..WORDS - LAG {
            state[at] = twisted(state[at], state[at + 1], state[at + LAG]);
        }
        for at in WORDS - LAG..WORDS - 1 {
            state[at] = twisted(state[at], state[at + 1], state[at + LAG - WORDS]);
        }
        state[WORDS - 1] = twisted(state[WORDS - 1], state[0], state[LAG - 1]);
        self.used = 0;
    }
}

#[inline(always)]
fn twisted(word: u32, next: u32, far: u32) -> u32 {
    let joined = (word & 0x8000_0000) | (next & 0x7fff_ffff);
    far ^ (joined >> 1) ^ ((next & 1).wrapping_neg() & 0x9908_b0df)
}

#[inline(always)]
fn shifted(word: u32, shift: i32) -> u32 {
    if shift < 0 { word >> -shift } else { word << shift }
}
