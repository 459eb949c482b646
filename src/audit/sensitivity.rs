//! How large a bias an audit of this size could have missed.

use std::fmt;

use super::Shape;
use super::battery::WINDOW;
use super::words::ballpark;
use crate::stats::{Count, poisson_tail};
use crate::text::phrase::{counted, too_often};

/// How often a bias of the stated size is caught.
const POWER: f64 = 0.9;

/// The smallest flaws of two kinds that are caught nine times in ten. Each figure counts on one test
/// alone, so the whole battery does at least as well.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sensitivity {
    decks: u64,
    /// How many times too often one card must land in one place.
    pub(crate) place_ratio: Option<f64>,
    /// How few seeds there must be.
    pub(crate) seeds: Option<f64>,
}

impl Sensitivity {
    /// `level` is the p-value that one test must reach.
    pub(super) fn new(shape: Shape, decks: u64, level: f64) -> Self {
        Self {
            decks,
            place_ratio: place_ratio(shape, decks, level),
            seeds: seeds(shape, decks, level),
        }
    }
}

fn place_ratio(shape: Shape, decks: u64, level: f64) -> Option<f64> {
    let (fair, tails) = (1.0 / shape.cards as f64, (2 * shape.cards * shape.dealt) as f64);
    let alarm = Count::binomial(decks, fair).first_rare(level / tails);
    let (mut low, mut high) = (fair, 1.0);
    for _ in 0..30 {
        let middle = low.midpoint(high);
        let caught = Count::binomial(decks, middle).at_least(alarm) >= POWER;
        (low, high) = if caught { (low, middle) } else { (middle, high) };
    }
    (alarm <= decks).then_some(high / fair)
}

/// Only where a single repeat is enough: otherwise the fair repeats hide a pool of modest size.
fn seeds(shape: Shape, decks: u64, level: f64) -> Option<f64> {
    let pairs_among = |decks: u64| decks as f64 * (decks as f64 - 1.0) / 2.0;
    let window = WINDOW as u64;
    let pairs = (decks / window) as f64 * pairs_among(window) + pairs_among(decks % window);
    let seeds = pairs / -libm::log(1.0 - POWER);
    (seeds >= 2.0 && poisson_tail(1, pairs / shape.deals()) <= level).then_some(seeds)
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
            "With {decks}, this audit would catch, 9 times in 10, one card that lands in one place {}",
            too_often(ratio)
        )?;
        if let Some(seeds) = self.seeds {
            write!(f, ", or a shuffle with fewer than {} seeds", ballpark(seeds))?;
        }
        f.write_str(". A smaller bias could be missed; more decks would narrow it.")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::audit::Audit;
    use crate::audit::testing::fair_deals;

    #[test]
    fn a_bias_of_the_stated_size_is_caught_about_nine_times_in_ten() {
        let (shape, decks) = (Shape { cards: 20, dealt: 1 }, 2000);
        let audit = |seed, rigged: u64| {
            let mut audit = Audit::new(shape.cards).unwrap();
            let lots = fair_deals(Shape { cards: 400, dealt: 1 }, seed + 1000);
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
