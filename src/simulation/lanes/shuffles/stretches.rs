//! A batch's draws from xoshiro, whose one stream is read in eight stretches at once.
//!
//! Stretch `s` holds rounds `8s` to `8s + 7`, whose lanes are the eight bytes of its own 64 bits of a
//! vector. After a batch each stretch jumps over the other seven. A draw that is made again would move
//! the start of every later stretch, so a batch that may hold one is drawn anew, one number at a time.

use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use wide::bytemuck::cast;

use crate::cards::DECK_SIZE;
use crate::random::{Random, Words};
use crate::simd::{Jump, LANES, Row, Vector, XoshiroStreams};

/// The rounds in a stretch.
const ROUNDS: usize = LANES / XoshiroStreams::COUNT;

pub(super) struct Stretches<'a> {
    starts: XoshiroStreams,
    bounds: &'a [u32],
    jump: Jump,
}

impl<'a> Stretches<'a> {
    /// From the end of a stretch to its start in the next batch, for rounds of this many draws.
    pub(super) fn jump(steps: usize) -> Jump {
        Jump::over((LANES - ROUNDS) * steps)
    }

    pub(super) fn new(
        stream: Xoshiro256PlusPlus,
        bounds: &'a [u32],
        steps: usize,
        jump: Jump,
    ) -> Self {
        Self { starts: starts(stream, steps), bounds, jump }
    }

    /// Makes the next batch's draws.
    #[inline(always)]
    pub(super) fn fill<V: Vector>(&mut self, rows: &mut [Row]) {
        match V::outlined(
            #[inline(always)]
            || self.fill_together::<V>(rows),
        ) {
            Some(next) => self.starts = next,
            None => self.fill_in_turn(rows),
        }
    }

    /// Returns the next batch's starts, unless a draw may have to be made again.
    #[inline(always)]
    fn fill_together<V: Vector>(&self, rows: &mut [Row]) -> Option<XoshiroStreams> {
        let (mut next, mut least) = (self.starts, V::splat(u8::MAX));
        for at in (0..LANES).step_by(V::WIDTH) {
            let mut xoshiro = next.load::<V>(at);
            for _ in 0..ROUNDS {
                for pass in rows.chunks_exact_mut(self.bounds.len()) {
                    for (row, &bound) in pass.iter_mut().zip(self.bounds) {
                        let bound = V::splat64(bound.into());
                        let product = xoshiro.next().shift_right64(32).mul_halves64(bound);
                        least = least.min32(product);
                        // Each round's draw enters at the top, and the earlier ones move down a lane.
                        let earlier = V::load(&row.0[at..]).shift_right64(8);
                        earlier
                            .or(product.shift_right64(32).shift_left64(56))
                            .store(&mut row.0[at..]);
                    }
                }
            }
            xoshiro.jump(self.jump);
            next.store(at, &xoshiro);
        }
        // A word can be surplus only if the low half of its product is under the bound.
        let least: [u64; XoshiroStreams::COUNT] = cast(least.to_bytes());
        least[..V::WIDTH / 8]
            .iter()
            .all(|&product| product as u32 >= DECK_SIZE as u32)
            .then_some(next)
    }

    #[cold]
    fn fill_in_turn(&mut self, rows: &mut [Row]) {
        let mut random = Words(Xoshiro256PlusPlus::from_seed(self.starts.state(0)));
        for lane in 0..LANES {
            for (row, &bound) in rows.iter_mut().zip(self.bounds.iter().cycle()) {
                row.0[lane] = random.below(bound) as u8;
            }
        }
        self.starts = starts(random.0, rows.len());
    }
}

/// Where each stretch starts in the batch that `stream` stands before.
fn starts(mut stream: Xoshiro256PlusPlus, steps: usize) -> XoshiroStreams {
    XoshiroStreams::new(std::array::from_fn(|_| {
        let start = cast(stream.state());
        for _ in 0..ROUNDS * steps {
            stream.next_u64();
        }
        start
    }))
}
