//! Draws from a generator that can jump ahead: each lane reads its own stretch of the one stream.
//!
//! A stretch is some rounds in a row, and a span is a stretch for every lane:
//!
//! ```text
//! the stream   | lane 0: rounds 0 to 127 | lane 1: rounds 128 to 255 | ... | lane 0 of the next span
//! ```
//!
//! A draw that is made again moves the start of every later stretch. So a span that may hold one is
//! dealt anew, one deck at a time.

use super::table::Table;
use crate::cards::DECK_SIZE;
use crate::poker::Tally;
use crate::random::Source;
use crate::shuffle::Shuffle;
use crate::simd::Vector;
use crate::simulation::Experiment;
use crate::simulation::lanes::BlockRange;

/// Shorter stretches spend more time on jumps, and longer ones on spans that are dealt anew.
const MOST_DRAWS: u64 = 10_000;

/// One generator, with a stretch in each lane.
pub(super) trait Stretches<V> {
    /// Starts a span where `source` stands, which must be this generator.
    fn start(&mut self, source: &Source);

    /// Makes every lane's draws for one pass of the shuffle.
    fn draw(&mut self, pass: &mut [V]);

    /// The generator at the end of the span, unless some draw so far may have been wrong.
    fn end(&self) -> Option<Source>;
}

/// The rounds in a stretch. As a power of two, it makes spans that fill a block.
fn rounds(shuffle: Shuffle) -> usize {
    1 << (MOST_DRAWS / shuffle.draws(DECK_SIZE)).max(1).ilog2()
}

/// The draws in a stretch.
pub(super) fn draws(shuffle: Shuffle) -> usize {
    rounds(shuffle) * shuffle.draws(DECK_SIZE) as usize
}

/// Adds the rounds of these `ranges` to `tally`.
pub(super) fn count<V: Vector>(
    experiment: &Experiment,
    stretches: &mut dyn Stretches<V>,
    ranges: &mut dyn Iterator<Item = BlockRange>,
    tally: &mut Tally,
) {
    let mut table = Table::<V>::new(experiment);
    let (stretch, pass) = (rounds(experiment.shuffle), experiment.shuffle.bounds().len());
    for BlockRange { block, rounds } in ranges {
        let mut source = experiment.source(block, rounds.start);
        for first in rounds.clone().step_by(V::WIDTH * stretch) {
            let span = first..rounds.end.min(first + (V::WIDTH * stretch) as u32);
            let mut span_tally = Tally::new(experiment.seating);
            stretches.start(&source);
            for round in 0..stretch.min(span.len()) {
                table.draws.chunks_exact_mut(pass).for_each(|pass| stretches.draw(pass));
                table.count((span.len() - round).div_ceil(stretch), &mut span_tally);
            }
            table.empty_into(&mut span_tally);
            if let Some(end) = stretches.end() {
                tally.add(&span_tally);
                source = end;
            } else {
                experiment.count_in_turn(&mut source, span, &mut { experiment.deck_order }, tally);
            }
        }
    }
}
