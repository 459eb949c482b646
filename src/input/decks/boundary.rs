//! What shows where one deal ends and the next begins, when a deal takes several rows.

use super::label::Word;
use super::ledger::LinePlace;
use super::record::Marks;

/// Where a row stands, and what stands before it.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct RowPlace {
    pub(super) line: LinePlace,
    /// It is the first row on its line.
    pub(super) opens_line: bool,
    pub(super) after_heading: bool,
    /// How many empty lines and comments come before it.
    pub(super) blanks: u32,
    pub(super) label: Word,
    pub(super) marks: Marks,
}

/// What comes before the first row of a deal. A new input always begins one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Boundary {
    /// A heading, or more than this many empty lines.
    Gap(u32),
    /// More than this many empty lines.
    Blanks(u32),
    Heading,
    Line,
    /// The deal's first label comes round again, as `Flop` does.
    LabelRestarts,
    /// This one of the line's marks changes, as a round's number does.
    MarkChanges(usize),
    /// This one of the line's marks comes round again, as a seat's number does.
    MarkRestarts(usize),
    /// Nothing but the last card of a whole deck.
    LastCard,
}

impl Boundary {
    /// The likelier first. `blanks` is the fewest empty lines that are found between two rows.
    pub(super) fn all(blanks: u32) -> impl Iterator<Item = Self> {
        [Self::Gap(blanks), Self::Blanks(blanks), Self::Heading, Self::Line, Self::LabelRestarts]
            .into_iter()
            .chain(Marks::NUMBERS.map(Self::MarkChanges))
            .chain(Marks::NUMBERS.map(Self::MarkRestarts))
            .chain(Marks::BOARDS.map(Self::MarkChanges))
            .chain([Self::LastCard])
    }

    /// Whether the deal that runs from `first` to `last` ends before `next`.
    pub(super) fn separates(self, first: &RowPlace, last: &RowPlace, next: &RowPlace) -> bool {
        let differs = |row: &RowPlace, nth: usize| row.marks.get(nth) != next.marks.get(nth);
        next.line.input != last.line.input
            || match self {
                Self::Gap(blanks) => next.after_heading || next.blanks > blanks,
                Self::Blanks(blanks) => next.blanks > blanks,
                Self::Heading => next.after_heading,
                Self::Line => next.opens_line,
                Self::LabelRestarts => next.label == first.label && next.label != last.label,
                Self::MarkChanges(nth) => differs(last, nth),
                Self::MarkRestarts(nth) => differs(last, nth) && !differs(first, nth),
                Self::LastCard => false,
            }
    }

    /// Whether it goes by what lies between rows, and by nothing on them.
    pub(super) fn is_between_lines(self) -> bool {
        matches!(self, Self::Gap(_) | Self::Blanks(_) | Self::Heading | Self::LastCard)
    }
}
