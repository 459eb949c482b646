//! Whole numbers as people type them: `500,000`, `500_000`, `500k`, `2.5M`, `1B`, `1e9`.

/// Reads a whole number, exactly. One too large for a `u64` reads as `u64::MAX`, so that the caller's
/// own limit refuses it. `None` is text that is no whole number, or that could mean two of them.
pub(crate) fn parse_count(text: &str) -> Option<u64> {
    let text = text.trim().to_ascii_lowercase();
    let Some((mantissa, exponent)) = split_exponent(&text) else {
        return digits_of(&text).map(|digits| saturating(&digits));
    };
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    if !fraction.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let fraction = fraction.trim_end_matches('0');
    let zeros = exponent.checked_sub(u32::try_from(fraction.len()).ok()?)?;
    Some(saturating(&(digits_of(whole)? + fraction)).saturating_mul(10u64.saturating_pow(zeros)))
}

/// Splits `2.5m` into `2.5` and 6.
fn split_exponent(text: &str) -> Option<(&str, u32)> {
    const SUFFIXES: [(char, u32); 5] = [('k', 3), ('m', 6), ('b', 9), ('g', 9), ('t', 12)];
    SUFFIXES
        .into_iter()
        .find_map(|(suffix, exponent)| Some((text.strip_suffix(suffix)?.trim_end(), exponent)))
        .or_else(|| {
            let (mantissa, exponent) = text.split_once('e')?;
            Some((mantissa, exponent.parse().ok()?))
        })
}

/// The digits without their separators. Commas must mark thousands: `2,5` is no 25.
fn digits_of(text: &str) -> Option<String> {
    let leads =
        |(first, _): (&str, &str)| (1..=3).contains(&first.len()) && !first.starts_with('0');
    let in_threes = text.split_once(',').is_none_or(leads)
        && text.split(',').skip(1).all(|group| group.len() == 3);
    let digits = text.replace([',', '_'], "");
    let plain = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    (in_threes && plain).then_some(digits)
}

fn saturating(digits: &str) -> u64 {
    digits.parse().unwrap_or(u64::MAX)
}

#[cfg(test)]
mod tests {
    use super::parse_count;

    #[test]
    fn reads_every_spelling_of_a_count() {
        for text in
            ["500000", "500,000", "500_000", "500k", "500K", "0.5M", "5e5", "5E+05", " 500 k"]
        {
            assert_eq!(parse_count(text), Some(500_000), "{text}");
        }
        assert_eq!(parse_count("1.000000001B"), Some(1_000_000_001));
        assert_eq!(parse_count("1T"), Some(1_000_000_000_000));
    }

    #[test]
    fn a_huge_count_saturates() {
        for text in ["1e30", "99999999999999999999999", "1e4000000000"] {
            assert_eq!(parse_count(text), Some(u64::MAX), "{text}");
        }
    }

    #[test]
    fn refuses_what_is_not_one_whole_number() {
        for text in [
            "", "lots", "-5", "1.5", "500.000", "2,5M", "1.0001k", "1e-3", "k", "e9", ",500",
            "0,500", "1234,567",
        ] {
            assert_eq!(parse_count(text), None, "{text}");
        }
    }
}
