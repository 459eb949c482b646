//! The exact odds, by looking at every hand.

use rayon::prelude::*;

use super::{ByCategory, classify};
use crate::cards::{Card, DECK_SIZE};

/// Classifies every hand of five to seven cards, on all threads.
pub(crate) fn enumerate(cards: usize) -> ByCategory<u64> {
    let topped_by = |top| {
        let mut counts = ByCategory::default();
        for_each_subset(top, cards - 1, |rest| {
            counts[classify(rest.iter().chain([&top]).map(|&index| Card::from_index(index)))] += 1;
        });
        counts
    };
    (0..DECK_SIZE).into_par_iter().with_max_len(1).map(topped_by).reduce(
        ByCategory::default,
        |mut sum, more| {
            sum += more;
            sum
        },
    )
}

/// Visits every rising list of `size` numbers under `items`, in colexicographic order.
pub(crate) fn for_each_subset(items: usize, size: usize, mut visit: impl FnMut(&[usize])) {
    if size > items {
        return;
    }
    let mut subset: Vec<usize> = (0..size).chain([items]).collect();
    loop {
        visit(&subset[..size]);
        let Some(free) = (0..size).find(|&at| subset[at] + 1 < subset[at + 1]) else { return };
        subset[free] += 1;
        (0..free).for_each(|at| subset[at] = at);
    }
}

#[cfg(test)]
mod tests {
    use super::enumerate;
    use crate::poker::combinations;

    #[test]
    fn recounting_every_hand_gives_the_derived_odds() {
        for cards in [5, 6] {
            assert_eq!(enumerate(cards), combinations(cards));
        }
    }
}
