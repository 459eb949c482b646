//! The small pieces that messages and reports are worded from.

use std::fmt::Display;

/// `1234567` as `1,234,567`.
pub(crate) fn grouped(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// `1 deck`, `2,000 decks`.
pub(crate) fn counted(number: u64, noun: &str) -> String {
    format!("{} {noun}{}", grouped(number), if number == 1 { "" } else { "s" })
}

/// A number of at least 0 with its thousands marked and this many decimals: `1,234.5`.
pub(crate) fn decimal(number: f64, decimals: usize) -> String {
    let text = format!("{number:.decimals$}");
    let (whole, fraction) = text.split_at(text.find('.').unwrap_or(text.len()));
    whole.parse().map_or_else(|_| text.clone(), |whole| grouped(whole) + fraction)
}

/// At least three digits that count, and the whole part in full: `0.00154`, `2.37`, `649,740`.
pub(crate) fn three_digits(number: f64) -> String {
    let power = format!("{number:.2e}").rsplit('e').next().and_then(|power| power.parse().ok());
    decimal(number, (2 - power.unwrap_or(0i32)).max(0) as usize)
}

/// `1.23 billion`.
pub(crate) fn roughly(number: f64) -> String {
    const SCALES: [(f64, &str); 3] = [(1e12, "trillion"), (1e9, "billion"), (1e6, "million")];
    match SCALES.into_iter().find(|(scale, _)| number >= 0.9995 * scale) {
        Some((scale, word)) => format!("{} {word}", three_digits(number / scale)),
        None => decimal(number, 0),
    }
}

/// A chance as a percentage with no more digits than it has: `99%`, `0.1%`.
pub(crate) fn plain_percent(chance: f64) -> String {
    format!("{}%", format!("{:.8}", 100.0 * chance).trim_end_matches('0').trim_end_matches('.'))
}

/// A chance as `1 in 2.37`.
pub(crate) fn one_in(chance: f64) -> String {
    if chance > 0.0 { format!("1 in {}", three_digits(1.0 / chance)) } else { "never".to_owned() }
}

/// A p-value to two digits: `0.43`, `0.0012`, `3.1e-9`.
pub(crate) fn p_value(chance: f64) -> String {
    match chance {
        0.1.. => format!("{chance:.2}"),
        0.01.. => format!("{chance:.3}"),
        0.001.. => format!("{chance:.4}"),
        1e-300.. => format!("{chance:.1e}"),
        _ => "<1e-300".to_owned(),
    }
}

/// `a, b or c`, where `last` is the word before the last item.
pub(crate) fn listed(items: impl IntoIterator<Item = impl Display>, last: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.as_slice() {
        [others @ .., item] if !others.is_empty() => format!("{} {last} {item}", others.join(", ")),
        _ => items.concat(),
    }
}

/// A user's text for a message: in quotes, on one line, cut short, and with no control characters.
pub(crate) fn quoted(text: &str) -> String {
    const LONGEST: usize = 40;
    let mut shown = String::new();
    for letter in text.chars().take(LONGEST) {
        if letter.is_control() {
            shown.extend(letter.escape_default());
        } else {
            shown.push(letter);
        }
    }
    format!("'{shown}{}'", if text.chars().nth(LONGEST).is_some() { "..." } else { "" })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_numbers_and_lists() {
        assert_eq!(counted(1, "deck"), "1 deck");
        assert_eq!(counted(1_002_030, "deck"), "1,002,030 decks");
        assert_eq!(listed(["a"], "or"), "a");
        assert_eq!(listed(["a", "b", "c"], "or"), "a, b or c");
    }

    #[test]
    fn words_sizes_and_chances() {
        assert_eq!(
            [0.001_539, 2.366, 9.999, 649_740.2].map(three_digits),
            ["0.00154", "2.37", "10.0", "649,740"]
        );
        assert_eq!(
            [812.4, 999_800.0, 1.234e9].map(roughly),
            ["812", "1.00 million", "1.23 billion"]
        );
        assert_eq!([0.99, 0.001, 0.5].map(plain_percent), ["99%", "0.1%", "50%"]);
        assert_eq!([0.0, 0.25].map(one_in), ["never", "1 in 4.00"]);
        assert_eq!(
            [1.0, 0.0123, 3.12e-9, 0.0].map(p_value),
            ["1.00", "0.012", "3.1e-9", "<1e-300"]
        );
    }

    #[test]
    fn quoted_text_cannot_drive_a_terminal() {
        assert_eq!(quoted("a\u{1b}[2J\n♠"), r"'a\u{1b}[2J\n♠'");
        assert_eq!(quoted(&"x".repeat(99)), format!("'{}...'", "x".repeat(40)));
    }
}
