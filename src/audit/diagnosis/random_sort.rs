//! A sort that compares at random: never named, but a rival that a suspect in a partial deal must beat.
//!
//! It keeps the top of the deck near the top, as riffles and the naive loop do, so its first few cards
//! fit their patterns too. Its own pattern depends on the sort, which is why no cause rests on it. The
//! one here is the binary insertion with which Node, Python and Java sort short lists.

use crate::audit::evidence::Evidence;
use crate::audit::pattern::Pattern;

/// The gain that a suspect must match: the sort's best from any reference. Whole decks set no such bar.
pub(super) fn gain_to_match(evidence: &Evidence) -> f64 {
    if evidence.shape.is_whole() {
        return f64::NEG_INFINITY;
    }
    let pattern = Pattern::of_excess(excess(evidence.shape.cards), evidence.shape);
    let gains =
        evidence.relative_orders().map(|relative| pattern.through(evidence, relative).gain());
    gains.fold(f64::NEG_INFINITY, f64::max)
}

/// For each origin and place, how far the chance is above fair: 0.35 for 35%.
fn excess(cards: usize) -> Vec<Vec<f64>> {
    let mut rows: Vec<Vec<f64>> = Vec::new();
    for sorted in 0..cards {
        let landing = landing_chances(sorted + 1);
        for row in &mut rows {
            // A card moves down a place when the new one lands on its place or above.
            let (mut pushed, mut from_above) = (0.0, 0.0);
            for (chance, lands) in row.iter_mut().zip(&landing) {
                pushed += lands;
                (*chance, from_above) = (*chance * (1.0 - pushed) + from_above, *chance * pushed);
            }
            row.push(from_above);
        }
        rows.push(landing);
    }
    rows.iter_mut().flatten().for_each(|chance| *chance = *chance * cards as f64 - 1.0);
    rows
}

/// The chance that a binary search which tosses a coin ends in each of this many gaps.
fn landing_chances(gaps: usize) -> Vec<f64> {
    if gaps == 1 {
        return vec![1.0];
    }
    let halves = [gaps.div_ceil(2), gaps / 2];
    halves.into_iter().flat_map(landing_chances).map(|chance| chance / 2.0).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_excess_is_what_every_run_of_tosses_gives() {
        // Six cards take at most 1 + 2 + 2 + 3 + 3 comparisons.
        let (cards, runs) = (6, 1u32 << 11);
        let mut gaps = excess(cards);
        for mut tosses in 0..runs {
            let mut deck = Vec::new();
            for card in 0..cards {
                let (mut low, mut high) = (0, card);
                while low < high {
                    let middle = low.midpoint(high);
                    (low, high) = if tosses % 2 == 0 { (low, middle) } else { (middle + 1, high) };
                    tosses /= 2;
                }
                deck.insert(low, card);
            }
            for (place, origin) in deck.into_iter().enumerate() {
                gaps[origin][place] -= cards as f64 / f64::from(runs);
            }
        }
        assert!(gaps.concat().iter().all(|gap| (gap + 1.0).abs() < 1e-9), "{gaps:?}");
    }
}
