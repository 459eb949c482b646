//! How large a bias an audit of this size could have missed.

use std::fmt;

use super::battery::Repeats;
use super::evidence::Evidence;
use super::words::rounded_estimate;
use crate::stats::Count;
use crate::text::phrase::{counted, too_often};

/// How often a bias of the stated size is caught.
const POWER: f64 = 0.9;

/// The smallest flaws of two kinds that are caught nine times in ten. Each figure counts on one test
/// alone, so the whole battery does at least as well.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sensitivity {
    decks: u64,
    place: &'static str,
    /// How many times too often one card must land in one place.
    pub(crate) place_ratio: Option<f64>,
    /// How few seeds there must be, if each deck draws one at random.
    pub(crate) seeds: Option<f64>,
}

impl Sensitivity {
    /// `level` is the p-value that one test must reach.
    pub(super) fn new(evidence: &Evidence, repeats: &Repeats, level: f64) -> Self {
        Self {
            decks: evidence.decks(),
            place: if evidence.set_size > 1 { "set" } else { "place" },
            place_ratio: place_ratio(evidence, level),
            seeds: seeds(repeats, level),
        }
    }
}

/// For the card with the fewest copies. A set's count of them is taken as binomial, which errs high.
fn place_ratio(evidence: &Evidence, level: f64) -> Option<f64> {
    let (list, set_size) = (&evidence.list, evidence.set_size);
    let copies = (0..list.kinds()).map(|index| list.copies(index)).min()?;
    let trials = evidence.decks() * copies.min(set_size) as u64;
    let fair = copies.max(set_size) as f64 / list.cards() as f64;
    let columns = evidence.sets().len() + usize::from(evidence.is_randomised());
    let alarm =
        Count::binomial(trials, fair).first_rare(level / (2 * list.kinds() * columns) as f64);
    let (mut low, mut high) = (fair, 1.0);
    for _ in 0..30 {
        let middle = low.midpoint(high);
        let caught = Count::binomial(trials, middle).at_least(alarm) >= POWER;
        (low, high) = if caught { (low, middle) } else { (middle, high) };
    }
    (alarm <= trials).then_some(high / fair)
}

/// Only where a single repeat is enough: otherwise the fair repeats hide a pool of modest size.
fn seeds(repeats: &Repeats, level: f64) -> Option<f64> {
    let seeds = repeats.pairs_compared() / -libm::log(1.0 - POWER);
    (seeds >= 2.0 && repeats.p_value_of_one? <= level).then_some(seeds)
}

impl fmt::Display for Sensitivity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let decks = counted(self.decks, "deck");
        let Some(ratio) = self.place_ratio else {
            return write!(
                f,
                "With only {decks}, even a card that never leaves its place could be missed. \
                 Audit a thousand or more."
            );
        };
        write!(
            f,
            "With {decks}, this audit would catch, 9 times in 10, one card that lands in one {} {}",
            self.place,
            too_often(ratio)
        )?;
        if let Some(seeds) = self.seeds {
            write!(
                f,
                ", or a shuffle with fewer than {} seeds, if each deck picks one at random. Seeds from \
                 a clock or a counter, and a generator that runs on from one seed, can pass with far \
                 fewer",
                rounded_estimate(seeds)
            )?;
        }
        f.write_str(". A smaller bias could be missed; more decks would narrow it.")
    }
}

#[cfg(test)]
mod tests {
    use crate::audit::testing::fair_deals;
    use crate::audit::{Audit, DealShape};

    #[test]
    fn a_bias_of_the_stated_size_is_caught_about_nine_times_in_ten() {
        let (shape, decks) = (DealShape { cards: 20, dealt: 1 }, 2000);
        let audit = |seed, rigged: u64| {
            let mut audit = Audit::new(shape.cards).unwrap();
            let lots = fair_deals(DealShape { cards: 400, dealt: 1 }, seed + 1000);
            for (deal, lot) in fair_deals(shape, seed).zip(lots).take(decks) {
                audit.add([if u64::from(lot[0]) < rigged { 7 } else { deal[0].into() }]).unwrap();
            }
            audit.finish().unwrap()
        };
        let ratio = audit(0, 0).sensitivity().place_ratio.unwrap();
        let rigged = 400.0 * (ratio - 1.0) / 19.0;
        let caught = |rigged| (1..=100).filter(|&seed| audit(seed, rigged).is_biased()).count();
        assert!(caught(rigged.ceil() as u64) >= 85);
        assert!(caught((rigged / 2.0) as u64) <= 50);
    }
}
