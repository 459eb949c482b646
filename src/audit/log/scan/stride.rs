//! The fast path: once two items have shown what stands between them, the rest of the run is read a whole
//! item at a step. It only ever reads what the token loop would, and leaves it the last item.

use crate::audit::log::record::{Kind, NO_CARD};
use crate::cards::two_letter_card;

/// Reads items that each follow `gap`, from the start of `text`, and gives the length read.
#[inline]
pub(super) fn stride(text: &[u8], gap: &[u8], kind: Kind, values: &mut Vec<u16>) -> usize {
    match kind {
        Kind::Cards => steps(text, gap, values, card),
        Kind::Numbers => steps(text, gap, values, number),
    }
}

/// Whether a gap may be stridden over: `, ` or the like, and within `quote`, `", "` or the like.
pub(super) fn is_regular(gap: &[u8], quote: Option<u8>) -> bool {
    let plain = match (gap, quote) {
        ([close, plain @ .., open], Some(quote)) if [*close, *open] == [quote; 2] => plain,
        _ => gap,
    };
    gap.len() <= 4 && !plain.is_empty() && plain.iter().all(|byte| b" ,;\t".contains(byte))
}

#[inline(always)]
fn steps(
    text: &[u8],
    gap: &[u8],
    values: &mut Vec<u16>,
    item: impl Fn(u32) -> Option<(u16, usize)>,
) -> usize {
    let pattern = gap.iter().rev().fold(0, |bits, &byte| bits << 8 | u64::from(byte));
    let width = 8 * gap.len();
    let next = |at: usize| {
        let bits = u64::from_le_bytes(*text.get(at..)?.first_chunk()?);
        let (value, length) = item((bits >> width) as u32)?;
        (bits & ((1 << width) - 1) == pattern).then_some((value, at + gap.len() + length))
    };
    // An item is known to be whole, and no part of a word, only when another follows it.
    let mut read = 0;
    let Some((mut value, mut end)) = next(0) else { return 0 };
    while let Some(following) = next(end) {
        values.push(value);
        read = end;
        (value, end) = following;
    }
    read
}

#[inline(always)]
fn card(bytes: u32) -> Option<(u16, usize)> {
    match bytes.to_le_bytes() {
        [b'1', b'0', suit, _] => Some((two_letter_card(b'T', suit)?.index() as u16, 3)),
        [rank, suit, ..] => Some((two_letter_card(rank, suit)?.index() as u16, 2)),
    }
}

/// One to three digits, without a branch on how many: in a shuffled deck that cannot be predicted.
#[inline(always)]
fn number(bytes: u32) -> Option<(u16, usize)> {
    let digits = bytes ^ 0x3030_3030;
    let not_digits = (digits.wrapping_add(0x7676_7676) | digits) & 0x8080_8080;
    let length = not_digits.trailing_zeros() / 8;
    if !(1..=3).contains(&length) {
        return None;
    }
    let [_, hundreds, tens, units] = (digits << (32 - 8 * length)).to_le_bytes().map(u16::from);
    Some(((hundreds * 100 + tens * 10 + units).min(NO_CARD), length as usize))
}
