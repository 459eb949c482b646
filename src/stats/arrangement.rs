//! Exact distributions of what can be counted in a random arrangement. Each lists the chances of 0,
//! 1, 2 and so on.

/// How many of `slots` given places hold their own item, among `items` in random order.
///
/// By inclusion and exclusion, from the chance (items − j)!/items! that j given places all do.
pub(crate) fn matches(slots: usize, items: usize) -> Vec<f64> {
    let step = |chosen: usize, from: usize, taken: usize| {
        (from - chosen) as f64 / ((chosen + 1) * (items - taken - chosen)) as f64
    };
    let mut these_match = 1.0;
    let chance = |count: usize| {
        let (mut term, mut no_others) = (1.0, 1.0);
        for others in 0..slots - count {
            term *= -step(others, slots - count, count);
            no_others += term;
        }
        let chance = these_match * f64::max(no_others, 0.0);
        if count < slots {
            these_match *= step(count, slots, 0);
        }
        chance
    };
    (0..=slots).map(chance).collect()
}

/// How many of `items` in random order are smaller than the one before: the Eulerian numbers.
pub(crate) fn descents(items: usize) -> Vec<f64> {
    let mut chances = vec![0.0; items];
    chances[0] = 1.0;
    for size in 2..=items {
        for count in (0..size).rev() {
            let fewer = count.checked_sub(1).map_or(0.0, |fewer| chances[fewer]);
            let ways = chances[count] * (count + 1) as f64 + fewer * (size - count) as f64;
            chances[count] = ways / size as f64;
        }
    }
    chances
}

/// How many of `marked` items are among `chosen` that are drawn from `items`: a hypergeometric.
pub(crate) fn overlap(marked: usize, chosen: usize, items: usize) -> Vec<f64> {
    let mut chances = vec![0.0; chosen + 1];
    chances[0] = 1.0;
    for drawn in 0..chosen {
        let hit = |shared: usize| {
            (marked.saturating_sub(shared) as f64 / (items - drawn) as f64).min(1.0)
        };
        for shared in (0..=drawn).rev() {
            chances[shared + 1] += chances[shared] * hit(shared);
            chances[shared] *= 1.0 - hit(shared);
        }
    }
    chances
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_chances_add_up_for_the_largest_decks() {
        for chances in
            [matches(1000, 1000), matches(200, 1000), descents(1000), overlap(700, 600, 1000)]
        {
            assert!((chances.iter().sum::<f64>() - 1.0).abs() < 1e-12);
        }
    }
}
