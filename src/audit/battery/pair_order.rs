//! For every two cards, how often each comes first, beyond what their average places explain. It
//! finds riffles and tied sort keys when the starting order is unknown.

use super::{Clues, Finding, Kind, Method, Outcome, Skip, Watcher};
use crate::audit::evidence::{Basis, Evidence, Grid};
use crate::audit::words::how_often;
use crate::stats::chi_square_tail;

pub(super) const TEST: Kind = Kind {
    name: "pair order",
    looks_for: "one card that tends to precede another",
    method: Method::Watch(watcher),
};

const FEWEST_DECKS: u64 = 50;

/// Rows are padded to a multiple of this, so that the compiler compares that many places at once.
const LANES: usize = 8;

struct PairOrder {
    /// How often the row's card came before the column's. Only columns left of the diagonal count.
    before: Grid,
    /// Each card's place in the latest deck.
    places: Vec<[i16; LANES]>,
}

fn watcher(evidence: &Evidence) -> Result<Box<dyn Watcher>, Skip> {
    Skip::NeedsWholeDecks.unless(evidence.shape.is_whole())?;
    let cards = evidence.shape.cards;
    let places = vec![[0; LANES]; cards.div_ceil(LANES)];
    Ok(Box::new(PairOrder { before: Grid::new(cards, places.len() * LANES), places }))
}

impl Watcher for PairOrder {
    fn see(&mut self, evidence: &Evidence, _: Basis) {
        let places = self.places.as_flattened_mut();
        for (place, &card) in evidence.cards.iter().enumerate() {
            places[usize::from(card)] = place as i16;
        }
        let rows = self.before.next_deck().as_chunks_mut::<LANES>().0;
        let rows = rows.chunks_exact_mut(self.places.len());
        for (card, (row, &place)) in rows.zip(self.places.as_flattened()).enumerate() {
            for (counts, others) in row.iter_mut().zip(&self.places[..=card / LANES]) {
                *counts = std::array::from_fn(|at| counts[at] + u16::from(place < others[at]));
            }
        }
    }

    fn judge(self: Box<Self>, evidence: &Evidence, basis: Basis, _: &mut Clues) -> Outcome {
        Skip::below(FEWEST_DECKS, evidence, basis)?;
        let (n, decks) = (evidence.shape.cards as f64, self.before.decks() as f64);
        let pairs = self.before.cells().filter(|cell| cell.column < cell.row);
        let lead = |count: u64| 2.0 * count as f64 - decks;
        let (mut squares, mut leads) = (0.0, vec![0.0; evidence.shape.cards]);
        for cell in pairs.clone() {
            squares += lead(cell.count).powi(2);
            leads[cell.row] += lead(cell.count);
            leads[cell.column] -= lead(cell.count);
        }
        // What the cards' total leads do not explain has variance 1/3 a deck in every direction.
        let unexplained = squares - leads.iter().map(|lead| lead * lead).sum::<f64>() / n;
        // One deck's worth comes off the distance, for continuity.
        let distance = ((3.0 * unexplained.max(0.0)).sqrt() - 1.0).max(0.0);
        let p_value = chi_square_tail(distance * distance / decks, (n - 1.0) * (n - 2.0) / 2.0);

        let worst =
            pairs.max_by_key(|cell| lead(cell.count).abs() as u64).expect("a deck has pairs");
        let [first, second] = [worst.row, worst.column].map(|card| evidence.faces.the(card));
        let often = how_often(worst.count, decks / 2.0);
        let effect =
            format!("pairs of cards favour one order; at worst, {first} precedes {second} {often}");
        Ok(Finding::new(p_value, effect))
    }
}
