//! A built-in generator at work.

use rand::rngs::ChaCha20Rng;
use rand::{Rng, SeedableRng};
use rand_mt::Mt;
use rand_xoshiro::Xoshiro256PlusPlus;

use super::glibc::{GlibcJump, GlibcRand};
use super::msvc::MsvcRand;
use super::{Generator, Key, Random, Seed, Words};
use crate::error::{Error, Result};

/// The state of one of the [`Generator`]s.
pub(crate) enum Source {
    Xoshiro(Words<Xoshiro256PlusPlus>),
    Mt19937(Words<Box<Mt>>),
    ChaCha(Words<Box<ChaCha20Rng>>),
    GlibcRand(GlibcRand),
    MsvcRand(MsvcRand),
}

/// Runs `$body` with `$random` as the source's own type, so that a loop in it is compiled for each
/// generator and does not ask which one it has at every draw.
macro_rules! with_random {
    ($source:expr, |$random:ident| $body:expr) => {
        match $source {
            $crate::random::Source::Xoshiro($random) => $body,
            $crate::random::Source::Mt19937($random) => $body,
            $crate::random::Source::ChaCha($random) => $body,
            $crate::random::Source::GlibcRand($random) => $body,
            $crate::random::Source::MsvcRand($random) => $body,
        }
    };
}
pub(crate) use with_random;

impl Source {
    /// The generator as its authors seed it from one number. ChaCha20 has no such rule: its key is the
    /// seed in little-endian order, padded with zeros.
    pub(crate) fn native(generator: Generator, seed: Seed) -> Result<Self> {
        let number = generator.check(seed)?.get();
        Ok(match generator {
            Generator::Xoshiro => Self::Xoshiro(Words(Xoshiro256PlusPlus::seed_from_u64(number))),
            Generator::Mt19937 => {
                Self::Mt19937(Words(Box::new(Mt::new(number.try_into().map_err(|_| {
                    Error::setting(
                        format_args!(
                            "mt19937's own seeding takes 32 bits, too few for seed {seed}"
                        ),
                        "choose one under 4,294,967,296",
                    )
                })?))))
            }
            Generator::ChaCha => Self::keyed(generator, Key([number, 0, 0, 0])),
            Generator::GlibcRand | Generator::MsvcRand => Self::c_rand(generator, seed, 0),
        })
    }

    /// A generator that is not a C `rand()`, from a whole key.
    pub(crate) fn keyed(generator: Generator, key: Key) -> Self {
        match generator {
            Generator::Xoshiro => Self::Xoshiro(Words(Xoshiro256PlusPlus::from_seed(key.bytes()))),
            Generator::Mt19937 => {
                let halves = key.0.into_iter().flat_map(|word| [word as u32, (word >> 32) as u32]);
                Self::Mt19937(Words(Box::new(Mt::new_with_key(halves))))
            }
            Generator::ChaCha => Self::ChaCha(Words(Box::new(ChaCha20Rng::from_seed(key.bytes())))),
            Generator::GlibcRand | Generator::MsvcRand => unreachable!("{generator} takes no key"),
        }
    }

    /// A C generator after `srand(seed)` and `calls` calls of `rand()`.
    pub(crate) fn c_rand(generator: Generator, seed: Seed, calls: u64) -> Self {
        let seed = seed.get() as u32;
        match generator {
            Generator::GlibcRand => {
                let mut rand = GlibcRand::srand(seed);
                rand.jump(&GlibcJump::over(calls));
                Self::GlibcRand(rand)
            }
            Generator::MsvcRand => {
                let mut rand = MsvcRand::srand(seed);
                rand.jump(calls);
                Self::MsvcRand(rand)
            }
            _ => unreachable!("{generator} is no C generator"),
        }
    }

    /// The next number as the generator's authors define it, [`Source::bits`] wide.
    pub(crate) fn next_number(&mut self) -> u64 {
        match self {
            Self::Xoshiro(words) => words.0.next_u64(),
            Self::Mt19937(words) => words.0.next_u32().into(),
            Self::ChaCha(words) => words.0.next_u32().into(),
            Self::GlibcRand(rand) => rand.rand().into(),
            Self::MsvcRand(rand) => rand.rand().into(),
        }
    }

    /// Fills `bytes` with whole numbers in little-endian order, or with `rand() % 256`.
    pub(crate) fn fill(&mut self, bytes: &mut [u8]) {
        match self {
            Self::Xoshiro(words) => words.0.fill_bytes(bytes),
            Self::Mt19937(words) => words.0.fill_bytes(bytes),
            Self::ChaCha(words) => words.0.fill_bytes(bytes),
            Self::GlibcRand(_) | Self::MsvcRand(_) => bytes.fill_with(|| self.below(256) as u8),
        }
    }

    /// How many bits each number has.
    pub(crate) fn bits(&self) -> u32 {
        match self {
            Self::Xoshiro(_) => 64,
            Self::Mt19937(_) | Self::ChaCha(_) => 32,
            Self::GlibcRand(_) => 31,
            Self::MsvcRand(_) => 15,
        }
    }
}

impl Random for Source {
    fn below(&mut self, bound: u32) -> u32 {
        with_random!(self, |random| random.below(bound))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn numbers(mut source: Source) -> impl Iterator<Item = u64> {
        std::iter::repeat_with(move || source.next_number())
    }

    fn first_three(generator: Generator, seed: u64) -> Vec<u64> {
        numbers(Source::native(generator, Seed::new(seed).unwrap()).unwrap()).take(3).collect()
    }

    #[test]
    fn generators_give_their_authors_numbers() {
        assert_eq!(first_three(Generator::GlibcRand, 1), [1804289383, 846930886, 1681692777]);
        assert_eq!(first_three(Generator::GlibcRand, 0), first_three(Generator::GlibcRand, 1));
        assert_eq!(first_three(Generator::MsvcRand, 1), [41, 18467, 6334]);
        assert_eq!(first_three(Generator::Mt19937, 5489)[0], 3499211612);
        // RFC 8439, appendix A.1: the keystream of the zero key begins 76 b8 e0 ad.
        assert_eq!(first_three(Generator::ChaCha, 0)[0], 0xade0_b876);
        let twister = Source::native(Generator::Mt19937, Seed::new(5489).unwrap()).unwrap();
        assert_eq!(numbers(twister).nth(9999), Some(4123659995));
    }

    #[test]
    fn the_lowest_bit_repeats_after_its_own_period() {
        let seed = Seed::new(1).unwrap();
        for generator in [Generator::GlibcRand, Generator::MsvcRand] {
            let coins = |calls| {
                numbers(Source::c_rand(generator, seed, calls)).take(99).map(|number| number & 1)
            };
            let period = generator.coin_period().unwrap();
            assert!(coins(0).eq(coins(period)) && coins(0).ne(coins(period / 2)), "{generator}");
        }
    }

    #[test]
    fn jumping_ahead_equals_calling_rand() {
        let seed = Seed::new(4_000_000_000).unwrap();
        for generator in [Generator::GlibcRand, Generator::MsvcRand] {
            for calls in [1, 30, 31, 32, 520, 123_457] {
                let stepped = numbers(Source::c_rand(generator, seed, 0)).skip(calls).take(70);
                let jumped = numbers(Source::c_rand(generator, seed, calls as u64)).take(70);
                assert!(stepped.eq(jumped), "{generator} after {calls} calls");
            }
        }
    }
}
