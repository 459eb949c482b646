//! xoshiro256++ (Blackman and Vigna, 2019), a stream in each 64 bits of a vector.

use super::{LANES, Row, Vector};
use crate::random::{Block, Key, Seed};

/// The states of eight streams. Stream `s` gives bytes `8s` to `8s + 7` of a [`Row`] of output.
#[derive(Clone, Copy)]
pub(crate) struct XoshiroStreams([Row; 4]);

impl XoshiroStreams {
    pub(crate) const COUNT: usize = LANES / 8;

    pub(crate) fn new(states: [[u64; 4]; Self::COUNT]) -> Self {
        let mut rows = [Row::ZERO; 4];
        for (stream, state) in states.into_iter().enumerate() {
            for (row, word) in rows.iter_mut().zip(state) {
                row.0.as_chunks_mut().0[stream] = word.to_le_bytes();
            }
        }
        Self(rows)
    }

    /// The first eight streams of a block.
    pub(crate) fn keyed(seed: Seed, block: Block) -> Self {
        Self::new(std::array::from_fn(|stream| Key::new(seed, block, stream).0))
    }

    /// One stream's state, in little-endian order.
    pub(crate) fn state(&self, stream: usize) -> [u8; 32] {
        std::array::from_fn(|at| self.0[at / 8].0[8 * stream + at % 8])
    }

    /// The streams that give one vector of a row, from byte `at` on.
    #[inline(always)]
    pub(crate) fn load<V: Vector>(&self, at: usize) -> Xoshiro<V> {
        let mut state = [V::splat(0); 4];
        for (word, row) in state.iter_mut().zip(&self.0) {
            *word = V::load(&row.0[at..]);
        }
        Xoshiro(state)
    }

    /// Puts back what [`XoshiroStreams::load`] took, as it now stands.
    #[inline(always)]
    pub(crate) fn store<V: Vector>(&mut self, at: usize, xoshiro: &Xoshiro<V>) {
        for (word, row) in xoshiro.0.iter().zip(&mut self.0) {
            word.store(&mut row.0[at..]);
        }
    }
}

/// One vector of streams, in registers.
pub(crate) struct Xoshiro<V>([V; 4]);

impl<V: Vector> Xoshiro<V> {
    /// The next 64 bits of each stream.
    #[inline(always)]
    pub(crate) fn next(&mut self) -> V {
        let [a, b, c, d] = self.0;
        let mixed = d.xor(b);
        self.0 =
            [a.xor(mixed), c.xor3(a, b), c.xor3(a, b.shift_left64(17)), mixed.rotate_left64(45)];
        a.add64(d).rotate_left64(23).add64(a)
    }

    #[inline(always)]
    pub(crate) fn jump(&mut self, jump: Jump) {
        let mut sum = [V::splat(0); 4];
        for mut coefficients in jump.0 {
            for _ in 0..u64::BITS {
                if coefficients & 1 == 1 {
                    for (sum, &word) in sum.iter_mut().zip(&self.0) {
                        *sum = sum.xor(word);
                    }
                }
                coefficients >>= 1;
                self.next();
            }
        }
        self.0 = sum;
    }
}

/// Passes over many outputs at the cost of 256. A step is linear over GF(2), so the state n steps on is
/// the sum of the next 256 states that the coefficients of x^n pick (Haramoto and others, 2008).
#[derive(Clone, Copy)]
pub(crate) struct Jump([u64; 4]);

impl Jump {
    /// x^256 modulo the step's characteristic polynomial, lowest coefficient first.
    const REDUCTION: [u64; 4] = [
        0x9d11_6f2b_b0f0_f001,
        0x0280_002b_cefd_1a5e,
        0x04b4_edcf_2625_9f85,
        0x0003_c03c_3f3e_cb19,
    ];

    /// Takes about as long as making that many `outputs` once.
    pub(crate) fn over(outputs: usize) -> Self {
        let mut power = [1, 0, 0, 0];
        for _ in 0..outputs {
            let (overflow, mut carry) = (power[3] >> 63, 0);
            for (word, reduction) in power.iter_mut().zip(Self::REDUCTION) {
                (*word, carry) = ((*word << 1 | carry) ^ (overflow * reduction), *word >> 63);
            }
        }
        Self(power)
    }
}
