//! Cards and halves of cards that stand among other text, as they do in logs.

use super::{Read, letter_or_word, pictured, rank_first, spelled_out, suit, suit_first};
use crate::cards::{Card, Rank, Suit};

/// The card that `text` begins with, in any notation. It may be only the start of a word.
#[inline]
pub(crate) fn first_card(text: &[u8]) -> Read<'_, Card> {
    let short = || rank_first(text).or_else(|| suit_first(text)).or_else(|| pictured(text));
    // `Ace` and `Three` begin with cards.
    match short() {
        Some((_, [b'e' | b'E' | b'r' | b'R', ..])) | None => spelled_out(text),
        card => card,
    }
}

/// A rank that stands alone: `K`, `King` or, since nothing can run into it, `13`. An ace is 1 or 14.
pub(crate) fn rank_named(name: &[u8]) -> Option<Rank> {
    match name {
        b"1" => Some(Rank::Ace),
        [b'1', units @ b'1'..=b'4'] => Some(Rank::ALL[usize::from(units - b'0') + 8]),
        _ => letter_or_word(name),
    }
}

/// A suit that stands alone: `s`, `♠`, `spade` or `Spades`.
pub(crate) fn suit_named(name: &[u8]) -> Option<Suit> {
    let (suit, rest) = suit(name)?;
    let plural = suit.word().as_bytes();
    let words = [plural, &plural[..plural.len() - 1]];
    (rest.is_empty() || words.iter().any(|word| name.eq_ignore_ascii_case(word))).then_some(suit)
}
