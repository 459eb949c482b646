//! The ways in which people write the naive swap loop.

use std::fmt;

use crate::random::Random;

/// A loop in which each place swaps with any place at all.
#[derive(Clone, Copy, Debug)]
pub(super) struct NaiveLoop {
    upward: bool,
    reach: Reach,
}

#[derive(Clone, Copy, Debug)]
enum Reach {
    /// It leaves out the last place, as the Fisher-Yates loop that it was meant to be does.
    Short,
    Passes(u32),
}

impl NaiveLoop {
    /// The loops that are common, and faint enough to need a test of their own.
    pub(super) const PLAIN: [Self; 2] = Self::both_ways(Reach::Passes(1));

    pub(super) fn all() -> impl Iterator<Item = Self> {
        let reaches = [Reach::Passes(1), Reach::Short, Reach::Passes(2), Reach::Passes(3)];
        reaches.into_iter().flat_map(Self::both_ways)
    }

    const fn both_ways(reach: Reach) -> [Self; 2] {
        [Self { upward: false, reach }, Self { upward: true, reach }]
    }

    /// For each origin and place, how far the chance is above fair: 0.35 for 35%. The work grows as cards².
    pub(super) fn excess(self, cards: usize) -> Vec<Vec<f64>> {
        let fair = 1.0 / cards as f64;
        let row = |origin: usize| {
            // The swap at a place leaves it fair, and gives every other a 1 in n share of its excess. That
            // is one affine map for all the others, so they are kept as `scale` × value + `shift`.
            let mut values =
                Vec::from_iter((0..cards).map(|to| f64::from(to == origin) / fair - 1.0));
            let (mut scale, mut shift) = (1.0, 0.0);
            for place in (0..cards).cycle().take(self.swaps(cards)) {
                let leaving = scale * values[place] + shift;
                (scale, shift) = (scale * (1.0 - fair), shift + (leaving - shift) * fair);
                values[place] = -shift / scale;
            }
            values.into_iter().map(|value| scale * value + shift).collect()
        };
        let mut rows: Vec<Vec<f64>> = (0..cards).map(row).collect();
        if self.upward {
            rows.reverse();
            rows.iter_mut().for_each(|row| row.reverse());
        }
        rows
    }

    fn swaps(self, cards: usize) -> usize {
        match self.reach {
            Reach::Short => cards - 1,
            Reach::Passes(passes) => cards * passes as usize,
        }
    }

    pub(super) fn apply(self, deck: &mut [u16], random: &mut impl Random) {
        let cards = deck.len();
        for step in (0..cards).cycle().take(self.swaps(cards)) {
            let place = if self.upward { cards - 1 - step } else { step };
            deck.swap(place, random.below(cards as u32) as usize);
        }
    }
}

impl fmt::Display for NaiveLoop {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if self.upward { "from the bottom up" } else { "from the top down" })?;
        match self.reach {
            Reach::Short => f.write_str(" and stops a place short"),
            Reach::Passes(1) => Ok(()),
            Reach::Passes(passes) => write!(f, ", {passes} times"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Gives the digits of a number in turn.
    struct Digits(u32);

    impl Random for Digits {
        fn below(&mut self, bound: u32) -> u32 {
            let digit = self.0 % bound;
            self.0 /= bound;
            digit
        }
    }

    #[test]
    fn each_loop_has_the_excess_that_following_all_its_paths_gives() {
        let paths = 3u32.pow(9);
        for naive in NaiveLoop::all() {
            let mut gaps = naive.excess(3);
            for path in 0..paths {
                let mut deck = [0, 1, 2];
                naive.apply(&mut deck, &mut Digits(path));
                for (place, origin) in deck.into_iter().enumerate() {
                    gaps[usize::from(origin)][place] -= 3.0 / f64::from(paths);
                }
            }
            assert!(gaps.concat().iter().all(|gap| (gap + 1.0).abs() < 1e-9), "{naive}");
        }
    }
}
