//! The Gilbert-Shannon-Reeds model of a riffle by hand. Biased, by about half as much with each riffle
//! past the seventh (Bayer and Diaconis, 1992).

use crate::random::Random;

/// A coin for each place says which packet its card comes from: n draws a riffle. The deck is cut after
/// as many cards as there are zeros, which gives the model's binomial cut and its uniform interleaving.
pub(super) fn riffle<T: Copy>(times: u32, deck: &mut [T], random: &mut impl Random) {
    let mut coins = vec![0; deck.len()];
    let mut before = deck.to_vec();
    for _ in 0..times {
        coins.fill_with(|| random.below(2) as usize);
        before.copy_from_slice(deck);
        let (mut top, mut bottom) = (0, deck.len() - coins.iter().sum::<usize>());
        for (card, &coin) in deck.iter_mut().zip(&coins) {
            *card = before[if coin == 0 { top } else { bottom }];
            top += 1 - coin;
            bottom += coin;
        }
    }
}
