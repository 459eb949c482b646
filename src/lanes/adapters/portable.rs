//! Any CPU: plain arrays, in loops that the compiler can vectorise.

use crate::lanes::vector::{Job, Mask, Translation, Vector};

const WIDTH: usize = 64;

pub(in crate::lanes) fn run<J: Job>(job: J) -> J::Output {
    job.run::<Portable>()
}

/// Also serves as a mask, with every bit of a lane set for yes.
#[derive(Clone, Copy)]
#[repr(align(16))]
struct Portable([u8; WIDTH]);

/// Defines methods that treat each word of two vectors alike.
macro_rules! wordwise {
    ($word:ty: $(fn $name:ident = $body:expr;)*) => {$(
        #[inline(always)]
        fn $name(mut self, other: Self) -> Self {
            let operation: fn($word, $word) -> $word = $body;
            for (own, other) in self.0.as_chunks_mut().0.iter_mut().zip(other.0.as_chunks().0) {
                *own = operation(<$word>::from_le_bytes(*own), <$word>::from_le_bytes(*other)).to_le_bytes();
            }
            self
        }
    )*};
}

impl Portable {
    #[inline(always)]
    fn map64(mut self, operation: impl Fn(u64) -> u64) -> Self {
        for word in self.0.as_chunks_mut().0 {
            *word = operation(u64::from_le_bytes(*word)).to_le_bytes();
        }
        self
    }

    #[inline(always)]
    fn map(mut self, operation: impl Fn(usize) -> u8) -> Self {
        for byte in &mut self.0 {
            *byte = operation(usize::from(*byte));
        }
        self
    }
}

impl Vector for Portable {
    const WIDTH: usize = WIDTH;
    type Mask = Self;

    wordwise! { u8:
        fn and = |a, b| a & b;
        fn or = |a, b| a | b;
        fn xor = |a, b| a ^ b;
        fn add = u8::wrapping_add;
        fn sub = u8::wrapping_sub;
        fn min = u8::min;
        fn max = u8::max;
        fn equals = |a, b| u8::from(a == b).wrapping_neg();
        fn exceeds = |a, b| u8::from(a as i8 > b as i8).wrapping_neg();
        fn count = u8::wrapping_sub;
    }
    wordwise! { u16:
        fn mul_low16 = u16::wrapping_mul;
        fn mul_high16 = |a, b| ((u32::from(a) * u32::from(b)) >> 16) as u16;
        fn saturating_sub16 = u16::saturating_sub;
    }
    wordwise! { u64:
        fn add64 = u64::wrapping_add;
    }

    #[inline(always)]
    fn load(bytes: &[u8]) -> Self {
        let mut vector = Self([0; WIDTH]);
        vector.0.copy_from_slice(&bytes[..WIDTH]);
        vector
    }

    #[inline(always)]
    fn store(self, bytes: &mut [u8]) {
        bytes[..WIDTH].copy_from_slice(&self.0);
    }

    #[inline(always)]
    fn splat16(word: u16) -> Self {
        Self::load([word.to_le_bytes(); WIDTH / 2].as_flattened())
    }

    #[inline(always)]
    fn replace(self, mask: Self, other: Self) -> Self {
        self.xor(self.xor(other).and(mask))
    }

    #[inline(always)]
    fn look_up(self, table: &[u8; 16]) -> Self {
        self.map(|byte| if byte < 128 { table[byte % 16] } else { 0 })
    }

    #[inline(always)]
    fn translate(self, table: &Translation) -> Self {
        self.map(|byte| table.entries[byte % 64])
    }

    #[inline(always)]
    fn narrow16(self, other: Self) -> Self {
        let mut narrow = Self([0; WIDTH]);
        for (lane, byte) in narrow.0.iter_mut().enumerate() {
            let words = if lane % 16 < 8 { &self } else { &other }.0.as_chunks().0;
            *byte = i16::from_le_bytes(words[lane / 16 * 8 + lane % 8]).clamp(0, 255) as u8;
        }
        narrow
    }

    #[inline(always)]
    fn shift_left64(self, bits: u32) -> Self {
        self.map64(|word| word << bits)
    }

    #[inline(always)]
    fn shift_right64(self, bits: u32) -> Self {
        self.map64(|word| word >> bits)
    }
}

impl Mask for Portable {
    wordwise! { u8:
        fn both = |a, b| a & b;
    }

    #[inline(always)]
    fn lanes(self) -> u32 {
        self.and(Self::splat(1)).sum()
    }

    #[inline(always)]
    fn any(self) -> bool {
        self.0.iter().fold(0, |any, lane| any | lane) != 0
    }
}
