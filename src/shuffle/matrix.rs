//! Where each card ends up: the card-by-place matrix.
//!
//! One card's place is a Markov chain, so K passes are the Kth power of one pass. With P = F + D,
//! where F is the fair matrix, P^K = F + D^K, because D's rows and columns sum to 0. Carrying D alone
//! keeps the digits of a bias of 10^-100, which adding it to 1/52 would lose.

use crate::shuffle::Shuffle;

/// The chance that a shuffle takes the card at each place to each place. Places count from 0.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PlaceMatrix {
    cards: usize,
    /// Each chance less the fair one, a row for each starting place.
    deviations: Vec<f64>,
}

impl PlaceMatrix {
    /// For two cards or more. The work grows as cards³ × log(passes).
    pub(crate) fn new(shuffle: Shuffle, cards: usize) -> Self {
        let fair = 1.0 / cards as f64;
        match shuffle {
            Shuffle::FisherYates => Self::from_fn(cards, |_, _| 0.0),
            Shuffle::Sattolo => {
                let elsewhere = fair / (cards - 1) as f64;
                Self::from_fn(cards, |from, to| if from == to { -fair } else { elsewhere })
            }
            Shuffle::Naive(passes) => Self::naive(cards, cards).power(passes.get()),
            Shuffle::Riffle(passes) => Self::riffle(cards).power(passes.get()),
        }
    }

    #[cfg(feature = "bias")]
    pub(crate) fn cards(&self) -> usize {
        self.cards
    }

    /// The chance that the card at `from` ends at `to`, to within about 10^-16.
    #[cfg(any(feature = "bias", test))]
    pub(crate) fn probability(&self, from: usize, to: usize) -> f64 {
        (1.0 / self.cards as f64 + self.deviations[from * self.cards + to]).max(0.0)
    }

    /// That chance as a multiple of fair, less 1: 0.35 is 35% too often, and −1 is never.
    pub(crate) fn excess(&self, from: usize, to: usize) -> f64 {
        (self.deviations[from * self.cards + to] * self.cards as f64).max(-1.0)
    }

    /// [`PlaceMatrix::excess`], a row for each starting place.
    pub(crate) fn excesses(&self) -> Vec<Vec<f64>> {
        let row = |from| (0..self.cards).map(|to| self.excess(from, to)).collect();
        (0..self.cards).map(row).collect()
    }

    fn from_fn(cards: usize, deviation: impl Fn(usize, usize) -> f64) -> Self {
        let cells = (0..cards * cards).map(|cell| deviation(cell / cards, cell % cards));
        Self { cards, deviations: cells.collect() }
    }

    /// The first so many `swaps` of the naive loop. The swap at `place` leaves there a card from anywhere,
    /// evenly, and gives every other place a 1 in n chance of the card that was there.
    pub(crate) fn naive(cards: usize, swaps: usize) -> Self {
        let fair = 1.0 / cards as f64;
        let mut matrix = Self::from_fn(cards, |from, to| f64::from(from == to) - fair);
        for row in matrix.deviations.chunks_exact_mut(cards) {
            for place in 0..swaps {
                let leaving = row[place];
                row.iter_mut().for_each(|cell| *cell += (leaving - *cell) * fair);
                row[place] = 0.0;
            }
        }
        matrix
    }

    /// A coin gives each place to one packet. From the top packet comes the card with as many above
    /// it as that packet won of the places above, and the bottom packet is the mirror image.
    fn riffle(cards: usize) -> Self {
        // heads[tosses][count] is the chance of that many heads.
        let mut heads = vec![vec![0.0; cards]; cards];
        heads[0][0] = 1.0;
        for tosses in 1..cards {
            for count in 0..=tosses {
                let one_fewer = count.checked_sub(1).map_or(0.0, |fewer| heads[tosses - 1][fewer]);
                heads[tosses][count] = (heads[tosses - 1][count] + one_fewer) / 2.0;
            }
        }
        let last = cards - 1;
        Self::from_fn(cards, |from, to| {
            (heads[to][from] + heads[last - to][last - from]) / 2.0 - 1.0 / cards as f64
        })
    }

    fn power(&self, passes: u32) -> Self {
        if passes == 1 {
            return self.clone();
        }
        let half = self.power(passes / 2);
        let even = half.then(&half);
        if passes.is_multiple_of(2) { even } else { even.then(self) }
    }

    fn then(&self, next: &Self) -> Self {
        let cards = self.cards;
        let mut deviations = vec![0.0; cards * cards];
        for (row, first) in deviations.chunks_exact_mut(cards).zip(self.deviations.chunks(cards)) {
            for (weight, second) in first.iter().zip(next.deviations.chunks(cards)) {
                row.iter_mut().zip(second).for_each(|(cell, onward)| *cell += weight * onward);
            }
        }
        Self { cards, deviations }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn matrix(name: &str, cards: usize) -> PlaceMatrix {
        PlaceMatrix::new(name.parse().unwrap(), cards)
    }

    fn worst(name: &str) -> f64 {
        let deviations = matrix(name, 52).deviations;
        deviations.iter().fold(0.0, |worst, deviation| (deviation * 52.0).abs().max(worst))
    }

    #[test]
    fn the_naive_loop_has_its_known_bias() {
        assert!((matrix("naive", 3).probability(1, 0) - 10.0 / 27.0).abs() < 1e-15);
        assert!((matrix("naive", 52).excess(1, 0) - 0.352226).abs() < 1e-6);
        assert!((matrix("naive", 52).excess(51, 0) + 1.0 - 0.742914).abs() < 1e-6);
        assert!((worst("naive:2") - 0.029).abs() < 5e-4);
        assert!((worst("naive:3") - 0.0017).abs() < 5e-5);
        assert!((1e-15..1e-12).contains(&worst("allinplay")));
    }

    #[test]
    fn a_tiny_bias_keeps_its_digits() {
        // The chain's second eigenvalue is 1/2, so in the end each riffle halves the bias.
        assert!((worst("riffle:100") / worst("riffle:99") - 0.5).abs() < 1e-12);
    }
}
