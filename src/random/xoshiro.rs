//! Jumping ahead in xoshiro256++ by any distance (Haramoto and others, 2008).
//!
//! A step is linear over GF(2). So the state n steps on is a sum of the next 256 states: those that the
//! coefficients of x^n pick, modulo the step's characteristic polynomial.

use rand::Rng;
use rand_xoshiro::Xoshiro256PlusPlus;
use wide::bytemuck::cast;

const BITS: usize = 256;

/// A state, or a polynomial with its lowest coefficient first.
type Bits = [u64; BITS / 64];

const ONE: Bits = [1, 0, 0, 0];

/// x^256 modulo the characteristic polynomial.
const REDUCTION: Bits =
    [0x9d11_6f2b_b0f0_f001, 0x0280_002b_cefd_1a5e, 0x04b4_edcf_2625_9f85, 0x0003_c03c_3f3e_cb19];

/// Jumps over 0, 1, 2... times some number of outputs.
pub(crate) struct XoshiroJumps(Vec<Bits>);

impl XoshiroJumps {
    /// The first `count` multiples of `outputs`. Takes about as long as making that many outputs once.
    pub(crate) fn new(outputs: usize, count: usize) -> Self {
        let powers = std::iter::successors(Some(ONE), |&power| Some(times_x(power)));
        let shifted = Vec::from_iter(powers.skip(outputs).take(BITS));
        let multiples = std::iter::successors(Some(ONE), |jump| Some(sum_picked(jump, &shifted)));
        Self(multiples.take(count).collect())
    }

    /// The state of `stream` after each jump.
    pub(crate) fn states(&self, mut stream: Xoshiro256PlusPlus) -> Vec<[u64; 4]> {
        let next: [Bits; BITS] = std::array::from_fn(|_| {
            let state = cast(stream.state());
            stream.next_u64();
            state
        });
        self.0.iter().map(|jump| sum_picked(jump, &next)).collect()
    }
}

fn times_x(mut polynomial: Bits) -> Bits {
    let (overflow, mut carry) = (polynomial[3] >> 63, 0);
    for (word, reduction) in polynomial.iter_mut().zip(REDUCTION) {
        (*word, carry) = ((*word << 1 | carry) ^ (overflow * reduction), *word >> 63);
    }
    polynomial
}

/// The sum of those `terms` whose coefficient is 1.
fn sum_picked(coefficients: &Bits, terms: &[Bits]) -> Bits {
    let mut sum = [0; _];
    for (mut word, terms) in coefficients.iter().copied().zip(terms.as_chunks::<64>().0) {
        while word != 0 {
            let term = &terms[word.trailing_zeros() as usize];
            sum = std::array::from_fn(|at| sum[at] ^ term[at]);
            word &= word - 1;
        }
    }
    sum
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;

    #[test]
    fn jumping_ahead_equals_stepping() {
        for outputs in [1, 255, 256, 6656] {
            let mut stream = Xoshiro256PlusPlus::seed_from_u64(1);
            let states = XoshiroJumps::new(outputs, 5).states(stream.clone());
            let stepped = [(); 5].map(|()| {
                let state: Bits = cast(stream.state());
                for _ in 0..outputs {
                    stream.next_u64();
                }
                state
            });
            assert_eq!(states, stepped, "{outputs} outputs a jump");
        }
    }
}
