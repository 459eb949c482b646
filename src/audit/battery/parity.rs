//! Whether it takes an odd or an even number of swaps to reach a deck. A loop that always makes the
//! same number of real swaps, as Sattolo's does, reaches one kind only, from any starting order.

use super::{Clues, Finding, Kind, Method, Need, Outcome, Watcher};
use crate::audit::evidence::{Basis, Evidence};
use crate::stats::Count;
use crate::text::phrase::{counted, grouped};

pub(super) const TEST: Kind =
    Kind { name: "parity", looks_for: "a fixed number of swaps", method: Method::Watch(watcher) };

struct Parity {
    odd: u64,
}

fn watcher(evidence: &Evidence) -> Result<Box<dyn Watcher>, Need> {
    Need::WholeDecks.unless(evidence.shape.is_whole())?;
    Ok(Box::new(Parity { odd: 0 }))
}

impl Watcher for Parity {
    fn see(&mut self, evidence: &Evidence, basis: Basis) {
        self.odd += u64::from(evidence.series(basis).order().inversions() % 2);
    }

    fn judge(self: Box<Self>, evidence: &Evidence, basis: Basis, clues: &mut Clues) -> Outcome {
        let series = evidence.series(basis);
        let (decks, even) = (series.decks(), series.decks() - self.odd);
        let (most, kind) = if self.odd > even { (self.odd, "odd") } else { (even, "even") };
        if basis == Basis::Fresh {
            clues.parity_lean = self.odd.abs_diff(even) as f64 / decks as f64;
        }
        if most == decks {
            clues.one_parity.push(basis);
        }
        let effect = format!(
            "{} of {} are an {kind} number of swaps away from {} (chance gives half)",
            grouped(most),
            counted(decks, "deck"),
            series.lenses[0].reference,
        );
        Ok(Finding::new(Count::binomial(decks, 0.5).two_sided(self.odd), effect))
    }
}
