//! The common form of the tests that count one thing in each deal.
//!
//! Against each reference, the total over all decks shows a small, steady bias, and the most extreme
//! deck shows one that was hardly shuffled.

use super::{Clues, Finding, NullDistribution, Requirement, StreamingTest, TestKind, TestOutcome};
use crate::audit::Shape;
use crate::audit::evidence::{Basis, Evidence, Order, Reference};
use crate::audit::words::averages;
use crate::text::phrase::grouped;

#[derive(Debug)]
pub(super) struct Measure {
    /// What is counted, in the plural.
    pub(super) noun: &'static str,
    pub(super) count: fn(&Order) -> u32,
    /// Its distribution in a fair deal.
    pub(super) law: fn(Shape) -> Result<NullDistribution, Requirement>,
    /// Whether it is cheap enough to count against every reference, not just the likeliest.
    pub(super) every_reference: bool,
}

/// A measure's average against one reference.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Average {
    pub(crate) kind: TestKind,
    pub(crate) count: fn(&Order) -> u32,
    pub(crate) reference: Reference,
    pub(crate) observed: f64,
    pub(crate) fair: f64,
    /// The standard error of `observed` under a fair shuffle.
    pub(crate) error: f64,
    /// The p-value of the most extreme deck, where that is tested, and else 1.
    pub(crate) rarest_deck: f64,
}

impl Average {
    pub(crate) fn z_score(&self) -> f64 {
        (self.observed - self.fair) / self.error
    }
}

/// A count, and the number of the first deck that had it.
#[derive(Clone, Copy)]
struct Extreme {
    count: u32,
    deck: u64,
}

#[derive(Clone, Copy)]
struct Track {
    total: u64,
    lowest: Extreme,
    highest: Extreme,
}

struct Tracks {
    kind: TestKind,
    measure: &'static Measure,
    law: NullDistribution,
    /// One for each relative order.
    tracks: Vec<Track>,
}

impl Measure {
    pub(super) fn start(
        &'static self,
        kind: TestKind,
        evidence: &Evidence,
        basis: Basis,
    ) -> Result<Box<dyn StreamingTest>, Requirement> {
        let relative_orders =
            if self.every_reference { evidence.series(basis).relative_orders.len() } else { 1 };
        let record = |count| Extreme { count, deck: 1 };
        let tracks =
            vec![Track { total: 0, lowest: record(u32::MAX), highest: record(0) }; relative_orders];
        Ok(Box::new(Tracks { kind, measure: self, law: (self.law)(evidence.shape)?, tracks }))
    }
}

impl StreamingTest for Tracks {
    fn observe(&mut self, evidence: &Evidence, basis: Basis) {
        for (track, relative) in self.tracks.iter_mut().zip(&evidence.series(basis).relative_orders)
        {
            let record =
                Extreme { count: (self.measure.count)(&relative.order), deck: evidence.decks() };
            track.total += u64::from(record.count);
            if record.count < track.lowest.count {
                track.lowest = record;
            }
            if record.count > track.highest.count {
                track.highest = record;
            }
        }
    }

    fn judge(self: Box<Self>, evidence: &Evidence, basis: Basis, clues: &mut Clues) -> TestOutcome {
        let (series, &Measure { noun, count, .. }) = (evidence.series(basis), self.measure);
        let (decks, (fair, variance)) = (series.decks(), self.law.mean_and_variance());
        let mut parts = Vec::new();
        for (track, relative) in self.tracks.iter().zip(&series.relative_orders) {
            let (reference, observed) = (relative.reference, track.total as f64 / decks as f64);
            let (seen, usual) = averages(observed, fair);
            let effect = format!(
                "compared with {reference}, a deck has {seen} {noun} on average (chance gives {usual})"
            );
            parts.push(Finding::new(self.law.two_sided(track.total, decks), effect));

            let mut rarest_deck = 1.0;
            if let NullDistribution::Exact(chances) = &self.law {
                let below: f64 = chances[..=track.lowest.count as usize].iter().sum();
                let above: f64 = chances[track.highest.count as usize..].iter().sum();
                let Extreme { count, deck } =
                    if below < above { track.lowest } else { track.highest };
                let effect = format!(
                    "compared with {reference}, deck {} has {count} {noun} (chance gives {fair:.1})",
                    grouped(deck)
                );
                rarest_deck = 2.0 * decks as f64 * below.min(above);
                parts.push(Finding::new(rarest_deck, effect));
            }
            let error = (variance / decks as f64).sqrt();
            clues.averages.push(Average {
                kind: self.kind,
                count,
                reference,
                observed,
                fair,
                error,
                rarest_deck,
            });
        }
        Ok(Finding::strongest(parts))
    }
}

#[cfg(test)]
mod tests {
    use super::super::{Method, TESTS};
    use super::*;
    use crate::audit::testing::every_deal;
    use crate::stats::Distribution;

    #[test]
    fn every_law_is_what_counting_all_deals_gives() {
        let measures = TESTS.iter().filter_map(|(kind, _)| match kind.method {
            Method::Measure(measure) => Some(measure),
            _ => None,
        });
        let mut checked = 0;
        for measure in measures {
            for (cards, dealt) in [(3, 3), (3, 1), (7, 7), (7, 5), (9, 2), (9, 4)] {
                let shape = Shape { cards, dealt };
                let Ok(law) = (measure.law)(shape) else { continue };
                let (mut order, sorted) = (Order::new(shape), Vec::from_iter(0..cards as u16));
                let mut ways = vec![0.0; 30];
                for deal in every_deal(shape) {
                    order.set(&deal, &sorted[..].into());
                    ways[(measure.count)(&order) as usize] += 1.0;
                }
                let counted = Distribution::new(ways);
                let (mean, variance) = law.mean_and_variance();
                let mut gaps = vec![counted.mean() - mean, counted.variance() - variance];
                if let NullDistribution::Exact(chances) = law {
                    gaps.extend(counted.chances().iter().zip(chances).map(|(a, b)| a - b));
                }
                assert!(gaps.iter().all(|gap| gap.abs() < 1e-12), "{} {shape:?}", measure.noun);
                checked += 1;
            }
        }
        assert!(checked >= 30, "{checked}");
    }
}
