//! How the size of an effect is put into words.

use crate::text::phrase::{counted, grouped};

/// How often something happened, such as `35% too often (260 times; chance gives 192)`.
pub(super) fn how_often(observed: u64, expected: f64) -> String {
    let (times, usual) = (counted(observed, "time"), figure(expected));
    format!("{} ({times}; chance gives {usual})", excess(observed as f64 / expected))
}

/// A multiple of the fair rate, such as `35% too often` or `12 times too often`.
pub(super) fn excess(ratio: f64) -> String {
    match ratio {
        ..1.0 => format!("{}% too seldom", figure(100.0 * (1.0 - ratio))),
        ..2.0 => format!("{}% too often", figure(100.0 * (ratio - 1.0))),
        _ => format!("{} times too often", figure(ratio)),
    }
}

/// A number that is not negative, to the nearest whole or to two digits, whichever is finer.
pub(super) fn figure(number: f64) -> String {
    match number {
        0.0 => "0".into(),
        ..1e-4 => format!("{number:.0e}"),
        ..9.95 => format!("{number:.*}", decimals(number)),
        _ => grouped(number.round() as u64),
    }
}

/// An estimate, to two digits: `66,000`.
pub(super) fn roughly(number: f64) -> String {
    grouped(two_digits(number))
}

pub(crate) fn two_digits(number: f64) -> u64 {
    format!("{number:.1e}").parse::<f64>().map_or(0, |rounded| rounded.round() as u64)
}

/// An average beside the fair one, with decimals enough to show the gap.
pub(super) fn averages(observed: f64, fair: f64) -> (String, String) {
    let decimals = decimals((observed - fair).abs()).clamp(1, 6);
    (format!("{observed:.decimals$}"), format!("{fair:.decimals$}"))
}

/// How many decimals show two digits of this number.
fn decimals(number: f64) -> usize {
    (1.0 - libm::log10(number).floor()) as usize
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn effects_read_plainly_at_every_size() {
        assert_eq!(how_often(260, 192.3), "35% too often (260 times; chance gives 192)");
        assert_eq!(how_often(10, 0.192), "52 times too often (10 times; chance gives 0.19)");
        assert_eq!(excess(0.985), "1.5% too seldom");
        assert_eq!(roughly(65_536.0), "66,000");
        assert_eq!(averages(26.273, 26.5), ("26.27".into(), "26.50".into()));
    }
}
