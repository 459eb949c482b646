//! A weighted choice in constant time: Walker's alias method (1977).

/// A column for each item, shared with at most one other. All columns are equally likely.
pub(super) struct Alias {
    /// The part of each column, out of 2^32, that is its own item's; and the item that has the rest.
    columns: Vec<(u32, u32)>,
}

impl Alias {
    /// There must be at least one weight, and all must be above 0.
    pub(super) fn new(weights: &[f64]) -> Self {
        let mean = weights.iter().sum::<f64>() / weights.len() as f64;
        let mut heights: Vec<f64> = weights.iter().map(|weight| weight / mean).collect();
        let mut columns: Vec<(u32, u32)> =
            (0..weights.len() as u32).map(|item| (0, item)).collect();
        let (mut short, mut tall): (Vec<usize>, Vec<usize>) =
            (0..weights.len()).partition(|&item| heights[item] < 1.0);
        while let (Some(item), Some(&donor)) = (short.pop(), tall.last()) {
            columns[item] = ((heights[item] * 2f64.powi(32)) as u32, donor as u32);
            heights[donor] -= 1.0 - heights[item];
            if heights[donor] < 1.0 {
                short.extend(tall.pop());
            }
        }
        Self { columns }
    }

    /// The item that these random bits choose.
    #[inline]
    pub(super) fn pick(&self, bits: u64) -> usize {
        let scaled = u128::from(bits) * self.columns.len() as u128;
        let (column, height) = ((scaled >> 64) as usize, (scaled >> 32) as u32);
        let (own, other) = self.columns[column];
        std::hint::select_unpredictable(height < own, column, other as usize)
    }
}

#[cfg(test)]
mod tests {
    use super::Alias;

    #[test]
    fn evenly_spread_bits_choose_in_proportion_to_the_weights() {
        for weights in [&[1.0][..], &[1.0; 7], &[0.01, 1.0, 0.5, 0.5, 0.25, 1.0, 0.003]] {
            let (alias, mut counts) = (Alias::new(weights), vec![0.0; weights.len()]);
            (0..1 << 16).for_each(|step: u64| counts[alias.pick(step << 48)] += 1.0 / 65536.0);
            for (count, weight) in counts.iter().zip(weights) {
                assert!((count - weight / weights.iter().sum::<f64>()).abs() < 1e-4, "{counts:?}");
            }
        }
    }
}
