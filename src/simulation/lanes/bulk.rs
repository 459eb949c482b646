//! One stream's numbers, many at a time.

use wide::bytemuck::cast_slice_mut;

use super::twister::Twister;
use crate::random::Source;
use crate::simd::Vector;

/// A [`Source`] of numbers of at most 32 bits, in the form that makes them fastest.
pub(super) enum Bulk {
    Twister(Box<Twister>),
    Other(Source),
}

impl Bulk {
    #[inline(always)]
    pub(super) fn new<V: Vector>(source: Source) -> Self {
        match source {
            Source::Mt19937(_) => Self::Twister(V::outlined(
                #[inline(always)]
                || Box::new(Twister::new(source)),
            )),
            _ => Self::Other(source),
        }
    }

    /// The compiler vectorises these loops with `V`'s instructions.
    #[inline(always)]
    pub(super) fn fill<V: Vector>(&mut self, numbers: &mut [u32]) {
        V::outlined(
            #[inline(always)]
            || match self {
                Self::Twister(twister) => twister.fill(numbers),
                Self::Other(Source::GlibcRand(rand)) => rand.fill(numbers),
                Self::Other(Source::MsvcRand(rand)) => rand.fill(numbers),
                Self::Other(source) => source.fill(cast_slice_mut(numbers)),
            },
        )
    }
}
