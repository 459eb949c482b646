//! A line of a log, reduced to its runs of cards or numbers and a sketch of the text around them.

use std::fmt;
use std::ops::Range;

use super::ledger::LinePlace;
use crate::text::phrase::quoted;

/// Stands for every number that can be no card: a fraction, or one past the largest deck.
pub(super) const NO_CARD: u16 = *super::DECK_SIZES.end() as u16 + 1;

/// What a log calls its cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Notation {
    /// Playing cards, held as [`Card::index`](crate::Card::index).
    Cards,
    Numbers,
}

/// Cards, or numbers, with nothing but separators between them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct CardRun {
    pub(super) kind: Notation,
    /// Where its items are in [`Record::values`].
    pub(super) span: Range<usize>,
    /// The line that it begins on.
    pub(super) line: u64,
    pub(super) opening: Opening,
    pub(super) label: Label,
    /// It begins at a bracket, or fills a pair of quotes.
    pub(super) listed: bool,
    /// It is one of the lists within a list or an object.
    pub(super) nested: bool,
    /// The word that broke in between it and the run before.
    pub(super) after_word: Option<Word>,
    /// The word that ended it.
    pub(super) before_word: Option<Word>,
}

/// A sketch of the start of a line, by which a deck's line is known even when its cards are lost.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Opening {
    /// A hash of the letters of its words: 0 if it has none.
    pub(super) wording: u64,
    /// Its words, numbers and times. A whole list counts as one.
    pub(super) columns: usize,
}

/// The last word before a run, or before the list that holds it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Label {
    pub(super) word: Word,
    /// A colon or an equals sign follows it.
    pub(super) is_key: bool,
}

/// The start of a word, kept without allocating.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Word([u8; 24]);

impl Word {
    pub(super) fn new(bytes: impl IntoIterator<Item = u8>) -> Self {
        let mut word = Self::default();
        word.0.iter_mut().zip(bytes).for_each(|(kept, byte)| *kept = byte);
        word
    }

    /// `Deck17` and `deck18` are the same label.
    pub(super) fn as_label(bytes: &[u8]) -> Self {
        Self::new(bytes.iter().filter(|byte| !byte.is_ascii_digit()).map(u8::to_ascii_lowercase))
    }

    pub(super) fn is_joker(self) -> bool {
        let symbols = ["🃏", "🂿", "🃟"].map(|symbol| Self::new(symbol.bytes()));
        Self::as_label(&self.0) == Self::as_label(b"joker") || symbols.contains(&self)
    }

    /// The first word of a name such as `Red Joker`.
    pub(super) fn tells_jokers_apart(self) -> bool {
        let sorts = ["red", "black", "big", "little", "small"].map(|sort| Self::new(sort.bytes()));
        sorts.contains(&Self::as_label(&self.0))
    }
}

impl fmt::Display for Word {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&quoted(String::from_utf8_lossy(&self.0).trim_end_matches('\0')))
    }
}

/// One line, or the several lines of a wrapped list, or a piece of a very long line.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Record {
    pub(super) place: LinePlace,
    /// The first bytes of the line, to show if it is set aside.
    pub(super) start: Vec<u8>,
    pub(super) values: Vec<u16>,
    pub(super) runs: Vec<CardRun>,
    /// The sketch of the whole line.
    pub(super) sketch: Opening,
    /// How many words it has of the kind that headings are made of.
    pub(super) prose: usize,
    /// The first word that is no card, number, time or prose: `Kx`, `-1`.
    pub(super) oddity: Option<Word>,
    /// It has a word that is mostly cards run together.
    pub(super) garbled: bool,
    /// It has an object with the keys of a card, which is no card.
    pub(super) strange_card: bool,
    /// It is `0,1,2` and so on: an unshuffled deck, or the names that a data frame gives its columns.
    pub(super) counts_up: bool,
    /// How many empty lines and comments come just before it.
    pub(super) blanks_before: u32,
}

impl Record {
    pub(super) fn items(&self, run: &CardRun) -> &[u16] {
        &self.values[run.span.clone()]
    }

    pub(super) fn place_of(&self, run: &CardRun) -> LinePlace {
        LinePlace { line: run.line, ..self.place }
    }

    /// The number that the line begins with as a column of its own, or as the first key of an object.
    pub(super) fn round_number(&self) -> Option<u64> {
        let margin = self.start.iter().take_while(|byte| b" |{\"".contains(byte)).count();
        let text = &self.start[margin..];
        let text = text.strip_prefix(b"round\":").unwrap_or(text).trim_ascii_start();
        let (digits, rest) =
            text.split_at(text.iter().take_while(|byte| byte.is_ascii_digit()).count());
        match rest {
            [b',' | b';' | b'\t' | b' ' | b'"', ..] | [b':', b' ', ..] => {
                str::from_utf8(digits).ok()?.parse().ok()
            }
            _ => None,
        }
    }

    /// Empties it, but keeps its memory.
    pub(super) fn clear(&mut self) {
        let Self { mut start, mut values, mut runs, .. } = std::mem::take(self);
        start.clear();
        values.clear();
        runs.clear();
        *self = Self { start, values, runs, ..Self::default() };
    }

    /// Drops the cards and numbers in the first so many columns.
    pub(super) fn skip_columns(&mut self, columns: usize) {
        for run in &mut self.runs {
            let skipped = match columns.saturating_sub(run.opening.columns) {
                1.. if run.listed && !run.nested => run.span.len(),
                within => within.min(run.span.len()),
            };
            run.span.start += skipped;
            run.opening.columns += skipped;
        }
        self.runs.retain(|run| !run.span.is_empty());
    }
}
