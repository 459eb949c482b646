//! How the size of an effect is put into words.

use crate::text::phrase::{counted, decimals, figure, grouped, too_often};

/// How often something happened, such as `35% too often (260 times; chance gives 192)`.
pub(super) fn how_often(observed: u64, expected: f64) -> String {
    let (times, usual) = (counted(observed, "time"), figure(expected));
    let rate = match observed as f64 / expected {
        _ if observed == 0 => return format!("never (chance gives {usual})"),
        ..=0.005 => "almost never".into(),
        ratio => too_often(ratio),
    };
    format!("{rate} ({times}; chance gives {usual})")
}

/// An estimate, to two digits: `66,000`.
pub(super) fn rounded_estimate(number: f64) -> String {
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn effects_read_plainly_at_every_size() {
        assert_eq!(how_often(260, 192.3), "35% too often (260 times; chance gives 192)");
        assert_eq!(
            how_often(10, 0.192),
            "52 times as often as it should (10 times; chance gives 0.19)"
        );
        assert_eq!(how_often(0, 192.3), "never (chance gives 192)");
        assert_eq!(how_often(1, 500.0), "almost never (1 time; chance gives 500)");
        assert_eq!(too_often(0.985), "1.5% too seldom");
        assert_eq!(rounded_estimate(65_536.0), "66,000");
        assert_eq!(averages(26.273, 26.5), ("26.27".into(), "26.50".into()));
    }
}
