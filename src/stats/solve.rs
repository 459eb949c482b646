//! Finds where a rising function crosses zero, or a test turns true.

use std::ops::Range;

/// The first number of `range` that passes a test which all later ones pass too, or else its end.
pub(super) fn first_where(range: Range<u64>, passes: impl Fn(u64) -> bool) -> u64 {
    let Range { start: mut low, end: mut high } = range;
    while low < high {
        let middle = low.midpoint(high);
        (low, high) = if passes(middle) { (low, middle) } else { (middle + 1, high) };
    }
    low
}

/// A point where `rising` is within `tolerance` of zero, or as near as floating point gets.
///
/// Walks from `start` in doubling steps until the sign changes, then closes in by the Illinois variant
/// of false position (Dowell and Jarratt, 1971). Both loops are bounded.
pub(super) fn zero_of(rising: impl Fn(f64) -> f64, start: f64, step: f64, tolerance: f64) -> f64 {
    let point = |x| (x, rising(x));
    let mut new = point(start);
    let mut old = new;
    let mut step = -step.copysign(new.1);
    for _ in 0..64 {
        if new.1.abs() <= tolerance || (new.1 < 0.0) != (old.1 < 0.0) {
            break;
        }
        (old, new) = (new, point(new.0 + step));
        step *= 2.0;
    }
    for _ in 0..100 {
        let x = new.0 - new.1 * (new.0 - old.0) / (new.1 - old.1);
        if new.1.abs() <= tolerance || x == new.0 || !x.is_finite() {
            break;
        }
        let next = point(x);
        old = if (next.1 < 0.0) == (new.1 < 0.0) { (old.0, old.1 / 2.0) } else { new };
        new = next;
    }
    new.0
}

#[cfg(test)]
mod tests {
    use super::zero_of;

    #[test]
    fn finds_a_far_zero_on_either_side() {
        for start in [-50.0, 0.0, 50.0] {
            let root = zero_of(|x| x * x * x - 8.0, start, 1e-3, 1e-12);
            assert!((root - 2.0).abs() < 1e-12, "{root} from {start}");
        }
    }
}
