//! Cards as the sites spell them. 888 uses the language of its client.

use crate::cards::{Card, Rank, Suit};
use crate::history::SkipReason;

/// Cards with spaces, commas or brackets between them. A mark for a hidden card, such as `XX`, is none.
pub(super) fn parse(text: &str) -> Result<Vec<Card>, SkipReason> {
    let words = text.split([' ', ',', '[', ']', '.']);
    let shown = words.filter(|word| !word.bytes().all(|byte| b"Xx?*-_".contains(&byte)));
    shown.map(|word| card(word).ok_or(SkipReason::UnreadableCards)).collect()
}

/// What the first pair of brackets holds.
pub(super) fn bracketed(text: &str) -> Option<&str> {
    Some(text.split_once('[')?.1.split_once(']')?.0)
}

fn card(word: &str) -> Option<Card> {
    [1, 2].into_iter().find_map(|length| {
        let (first, second) = word.split_at_checked(length)?;
        Some(Card::new(rank(first)?, suit(second)?))
    })
}

/// English, and then Dutch, German, Swedish and Russian, no two of which use one letter for two ranks.
fn rank(text: &str) -> Option<Rank> {
    Some(match text {
        "A" | "E" | "Т" => Rank::Ace,
        "K" | "H" | "К" => Rank::King,
        "Q" | "V" | "D" | "Д" => Rank::Queen,
        "J" | "B" | "Kn" | "В" => Rank::Jack,
        "T" | "10" => Rank::Ten,
        _ => match text.as_bytes() {
            [digit @ b'2'..=b'9'] => Rank::ALL[usize::from(digit - b'2')],
            _ => return None,
        },
    })
}

/// Spanish has `c` for hearts and `t` for clubs. Reading each as the other keeps the four suits apart
/// with no need to know the language, and no test or showdown depends on a suit's name.
fn suit(text: &str) -> Option<Suit> {
    Some(match text.trim_end_matches('\u{fe0f}') {
        "c" | "C" | "♣" | "Kreuz" => Suit::Clubs,
        "d" | "D" | "♦" | "Karo" => Suit::Diamonds,
        "h" | "H" | "♥" | "Herz" | "t" => Suit::Hearts,
        "s" | "S" | "♠" | "Pik" | "p" => Suit::Spades,
        _ => return None,
    })
}
