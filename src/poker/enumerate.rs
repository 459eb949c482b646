//! The exact odds, by looking at every hand.

use rayon::prelude::*;

use super::{ByCategory, CardSet, classify};
use crate::cards::Card;

/// Classifies every hand of five to seven cards that holds the `known` and none of the `dead`, on all
/// threads.
pub(crate) fn enumerate(cards: usize, known: CardSet, dead: CardSet) -> ByCategory<u64> {
    let (live, known) = (Vec::from_iter((!(known | dead)).iter()), Vec::from_iter(known.iter()));
    let mut counts = ByCategory::default();
    let Some(under_top) = (cards - known.len()).checked_sub(1) else {
        counts[classify(known)] = 1;
        return counts;
    };
    let topped_by = |(top, &card): (usize, &Card)| {
        let (mut counts, held) = (counts, [&known[..], &[card]].concat());
        for_each_subset(top, under_top, |rest| {
            counts[classify(rest.iter().map(|&at| live[at]).chain(held.iter().copied()))] += 1;
        });
        counts
    };
    live.par_iter().enumerate().with_max_len(1).map(topped_by).reduce(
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
    use crate::poker::{CardSet, combinations};

    #[test]
    fn recounting_every_hand_gives_the_derived_odds() {
        for cards in [5, 6] {
            assert_eq!(
                enumerate(cards, CardSet::default(), CardSet::default()),
                combinations(cards)
            );
        }
    }
}
