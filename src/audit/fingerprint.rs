//! A hash of a deal that is the same on every CPU and in every run.

/// 96 well-mixed bits at the top of a word. Each step is one-to-one in the 128-bit state.
pub(super) fn fingerprint(cards: &[u16]) -> u128 {
    let mix =
        |state: u128| (state ^ state >> 64).wrapping_mul(0x2360_ed05_1fc6_5da4_4385_df64_9fcc_f645);
    let word =
        |eight: &[u16]| eight.iter().rev().fold(0, |word, &card| word << 16 | u128::from(card));
    let (eights, rest) = cards.as_chunks::<8>();
    let state = eights.iter().fold(1, |state, eight| mix(mix(state) ^ word(eight)));
    mix(mix(mix(state) ^ word(rest))) >> 32 << 32
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::audit::DealShape;
    use crate::audit::testing::every_deal;

    #[test]
    fn each_third_of_the_fingerprint_clashes_as_seldom_as_chance() {
        // 362,880 random words of 32 bits hold 15 clashes, give or take 4.
        let deals = every_deal(DealShape { cards: 9, dealt: 9 });
        for shift in [32, 64, 96] {
            let mut words =
                Vec::from_iter(deals.iter().map(|deal| (fingerprint(deal) >> shift) as u32));
            words.sort_unstable();
            words.dedup();
            assert!((3..32).contains(&(deals.len() - words.len())), "{shift}");
        }
    }
}
