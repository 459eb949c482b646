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
    fn quoted_text_cannot_drive_a_terminal() {
        assert_eq!(quoted("a\u{1b}[2J\n♠"), r"'a\u{1b}[2J\n♠'");
        assert_eq!(quoted(&"x".repeat(99)), format!("'{}...'", "x".repeat(40)));
    }
}
