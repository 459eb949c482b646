//! How far along the starting order each place's card is from the card that was there last time.
//! A simple generator that is seeded from a counter or a clock takes nearly the same step each time.

use super::{Clues, Finding, Kind, Method, Need, Outcome, Watcher};
use crate::audit::evidence::{Basis, Evidence, Grid};

pub(super) const TEST: Kind = Kind {
    name: "steps",
    looks_for: "a card that foretells the next deck's",
    method: Method::Watch(watcher),
};

/// Such a generator's first few draws are the weak ones, and they decide one end of the deck.
const PLACES_AT_EACH_END: usize = 4;

struct Steps {
    places: Vec<usize>,
    /// A row for each of `places`, and a column for each size of step.
    steps: Grid,
}

fn watcher(evidence: &Evidence) -> Result<Box<dyn Watcher>, Need> {
    let dealt = evidence.shape.dealt;
    let at_an_end = |&place: &usize| place.min(dealt - 1 - place) < PLACES_AT_EACH_END;
    let places: Vec<usize> = (0..dealt).filter(at_an_end).collect();
    let steps = Grid::new(places.len(), evidence.shape.cards);
    Ok(Box::new(Steps { places, steps }))
}

impl Watcher for Steps {
    fn see(&mut self, evidence: &Evidence, _: Basis) {
        let (cards, lens) = (evidence.shape.cards, &evidence.series(Basis::Fresh).lenses[0]);
        let step = |&place: &usize| {
            let [now, before] = [&evidence.cards, &evidence.previous]
                .map(|deal| lens.origin_of_row(deal[place].into()));
            std::hint::select_unpredictable(now < before, now + cards, now) - before
        };
        self.steps.mark(self.places.iter().map(step).enumerate());
    }

    fn judge(self: Box<Self>, evidence: &Evidence, _: Basis, _: &mut Clues) -> Outcome {
        let (shape, reference) =
            (evidence.shape, evidence.series(Basis::Fresh).lenses[0].reference);
        let chance = 1.0 / shape.cards as f64;
        Ok(Finding::worst_cell(self.steps.cells(), self.steps.decks(), chance, |cell| {
            let at = shape.at(self.places[cell.row]);
            match cell.column {
                0 => format!("the card {at} is the same as in the previous deck"),
                step => format!(
                    "from one deck to the next, the card {at} moves {step} along {reference}"
                ),
            }
        }))
    }
}
