//! Tells the rows of cards in a log from its headings. When in doubt a line is a damaged deck, which is an
//! error, and not a heading, which would be a deck lost.

use super::faults;
use super::layout::Gap;
use super::ledger::Aside;
use super::record::{CardRun, Label, NO_CARD, Notation, Opening, Record, Word};
use crate::error::Result;

/// What the rows of one log look like.
#[derive(Clone, Debug)]
pub(super) struct RowShape {
    pub(super) kind: Notation,
    /// How many items most rows have.
    pub(super) width: usize,
    /// Most rows are in brackets or quotes.
    pub(super) listed: bool,
    /// The wording that most rows follow, if there is one.
    pub(super) wording: Option<u64>,
    /// How many columns most rows follow.
    pub(super) columns: usize,
    /// If there are any, rows under other labels are set aside.
    pub(super) labels: Vec<Word>,
    /// A label that only an input's first row has, as in `Starting order: 2c 2d`.
    pub(super) preamble: Option<Label>,
    /// An input's first row is a header if it counts up.
    pub(super) bare_header: bool,
}

/// A run that is a deck, or a part of one.
#[derive(Clone, Copy, Debug)]
pub(super) struct CardRow {
    /// Which of its record's runs it is.
    pub(super) run: usize,
    pub(super) gap_before: Gap,
}

/// Takes records in order through a [`RowShape`].
#[derive(Default)]
pub(super) struct RowFinder {
    /// The rows of the last record.
    pub(super) rows: Vec<CardRow>,
    /// The input that last had a row, or a list in the place of its first one.
    input: Option<usize>,
    gap: Gap,
    bare_headings: bool,
    /// The number that the last row began with, unless it may have been a card.
    round: Option<u64>,
}

impl RowFinder {
    /// Finds a record's rows, and says why if the line, or a list on it, is set aside.
    pub(super) fn find_rows(&mut self, shape: &RowShape, record: &Record) -> Result<Option<Aside>> {
        self.rows.clear();
        self.gap = self.gap.max(Gap(record.blanks_before.min(Gap::HEADING.0)));
        let longest = shape.longest(record);
        // Beside a whole row, such an object is something else: a bid, say.
        if record.strange_card && longest.is_none_or(|main| main.span.len() != shape.width) {
            return Err(faults::card_objects());
        }
        let Some(main) = longest.filter(|main| shape.is_row(record, main)) else {
            self.gap = self.gap.max(Gap::HEADING);
            self.reject_truncated_line(shape, record)?;
            return shape.without_rows(record).map(Some);
        };

        if shape.has_keyed_cards(record) {
            return Err(faults::keyed_cards());
        }

        // Rows with one round number are closer than rows with two.
        let round = record.round_number().filter(|_| main.opening.columns > 0);
        if std::mem::replace(&mut self.round, round) != round && round.is_some() {
            self.gap =
                self.gap.max(Gap(record.blanks_before.saturating_add(1).min(Gap::HEADING.0)));
        }

        let mut aside = None;
        for (index, run) in record.runs.iter().enumerate() {
            if run.kind != shape.kind || !(std::ptr::eq(run, main) || shape.is_rival(run, main)) {
                continue;
            }
            if !shape.allows(run) || shape.is_other_field(run, main) {
                aside = Some(Aside::OtherList);
                continue;
            }
            if self.input.replace(record.place.input) != Some(record.place.input) {
                self.gap = Gap::NEW_INPUT;
                if record.counts_up && shape.bare_header {
                    return Ok(Some(Aside::Header));
                } else if shape.preamble == Some(run.label) {
                    aside = Some(Aside::OtherList);
                    continue;
                }
            }
            if let (false, Some(word)) = (self.rows.is_empty(), run.after_word) {
                return Err(faults::not_a_card(word));
            }
            self.rows.push(CardRow { run: index, gap_before: std::mem::take(&mut self.gap) });
        }
        // The lists on one line belong together, if any rows do.
        if let [first, _, ..] = &mut self.rows[..] {
            first.gap_before = first.gap_before.max(Gap::HEADING);
        }
        // A list of other things, left open, has joined an earlier line to this one.
        let joined = self.rows.first().filter(|row| record.runs[row.run].line != record.place.line);
        Ok(aside.or(joined.map(|_| Aside::Text)))
    }

    /// Whether an item alone on the next line would be a row with no gap before it, and change nothing here.
    pub(super) fn is_at_rest(&self, shape: &RowShape) -> bool {
        !self.rows.is_empty() && self.round.is_none() && shape.labels.is_empty()
    }

    /// Refuses a line that was cut off before its first card, or within it: `Deck 9:`, `9,error` or the `7` of
    /// `7h`. A bare number or date above the first row is a heading, and then so are the later ones.
    fn reject_truncated_line(&mut self, shape: &RowShape, record: &Record) -> Result<()> {
        let is_next = self.round.is_some_and(|last| record.round_number() == last.checked_add(1));
        let after_number = record.start.iter().find(|byte| !byte.is_ascii_digit());
        if is_next && matches!(after_number, Some(b',' | b';' | b'\t' | b':')) && shape.width > 1 {
            return Err(faults::no_cards());
        }
        let Opening { wording, columns } = record.sketch;
        let half_a_card = shape.kind == Notation::Cards
            && columns == shape.columns + 1
            && (matches!(record.values[..], [.., 1..=10]) || wording != 0);
        let fits = shape.wording == Some(wording) && (columns == shape.columns || half_a_card);
        if !fits || wording == 0 && (record.prose > 0 || record.oddity.is_some()) {
            return Ok(());
        }
        self.bare_headings |= wording == 0 && self.input != Some(record.place.input);
        if self.bare_headings { Ok(()) } else { Err(faults::no_cards()) }
    }
}

impl RowShape {
    pub(super) fn allows(&self, run: &CardRun) -> bool {
        self.labels.is_empty() || self.labels.contains(&run.label.word)
    }

    /// The run of a record that is most likely to be a row.
    pub(super) fn longest<'a>(&self, record: &'a Record) -> Option<&'a CardRun> {
        let runs = record.runs.iter().filter(|run| run.kind == self.kind && self.allows(run));
        runs.rev().max_by_key(|run| (run.span.len(), run.listed))
    }

    /// Whether the longest run is a row, whole or damaged, and not just a number in a heading.
    fn is_row(&self, record: &Record, main: &CardRun) -> bool {
        let length = main.span.len();
        if record.prose == 0 || length >= self.width.max(2) {
            return true;
        }
        let begins_like_a_row = match self.wording {
            Some(wording) => wording != 0 && wording == record.sketch.wording,
            None => main.opening.columns == self.columns && main.before_word.is_none(),
        };
        if begins_like_a_row || self.width == 1 {
            return begins_like_a_row;
        }
        let runs = record.runs.iter().filter(|run| run.kind == self.kind);
        let items = runs.flat_map(|run| record.items(run)).filter(|&&item| item != NO_CARD).count();
        // `Round 7` has the shape of a deal of two numbers, so half the items are enough only after the
        // usual words.
        let half_will_do =
            self.kind == Notation::Cards || self.wording == Some(main.opening.wording);
        let same_shape = record.sketch.columns == self.columns + self.width
            && items * 2 + usize::from(half_will_do) > self.width;
        // A date or a total can put a few numbers in a row. Nothing puts two cards in a row by chance.
        let by_chance = match self.kind {
            Notation::Cards => 1,
            Notation::Numbers => (self.width / 3).clamp(2, 4),
        };
        length > by_chance
            || (main.listed && self.listed && self.wording == Some(main.opening.wording))
            || same_shape
            || items > record.prose + by_chance
    }

    /// Whether a run beside the longest is too much like a row to pass over.
    fn is_rival(&self, run: &CardRun, main: &CardRun) -> bool {
        let length = run.span.len();
        match (self.kind, run.listed, main.listed) {
            _ if run.label != main.label && self.labels.contains(&run.label.word) => true,
            (_, true, true) => true,
            // A list that was never closed has run on into this line.
            (_, true, _) if run.line != main.line => true,
            (Notation::Cards, ..) => length >= 2,
            (Notation::Numbers, _, true) => length >= self.width.max(4),
            (Notation::Numbers, ..) => length >= 3 && length * 2 > self.width,
        }
    }

    /// A shorter list under a key of its own, beside a whole row: `"deck": [...], "bets": [5, 10]`.
    pub(super) fn is_other_field(&self, run: &CardRun, main: &CardRun) -> bool {
        let keyed = run.label.is_key && main.label.is_key && run.after_word.is_none();
        keyed
            && self.labels.is_empty()
            && run.label != main.label
            && run.span.len() < self.width
            && main.span.len() == self.width
    }

    /// Whether a run is cards, or numbers that could well be.
    pub(super) fn may_hold_cards(&self, run: &CardRun, main: &CardRun) -> bool {
        run.kind == self.kind && (self.kind == Notation::Cards || self.is_rival(run, main))
    }

    /// Whether a line is like `{"0":14,"1":0,"2":47}`, of which only the first card would be read.
    pub(super) fn has_keyed_cards(&self, record: &Record) -> bool {
        let alike = |main: &CardRun| {
            record
                .runs
                .iter()
                .filter(|run| run.kind == main.kind && run.label == main.label)
                .count()
        };
        self.width == 1 && self.longest(record).is_some_and(|main| alike(main) > 2)
    }

    /// Judges a line that has no row: it is text, unless it is what is left of a deck.
    fn without_rows(&self, record: &Record) -> Result<Aside> {
        let long = |run: &&CardRun| run.span.len() >= self.width.max(3);
        if record.runs.iter().any(|run| run.span.len() >= 2 && !self.allows(run)) {
            return Ok(Aside::OtherList);
        }
        match record.oddity {
            _ if record.counts_up => Ok(Aside::Header),
            _ if record.runs.iter().filter(long).any(|run| run.kind != self.kind) => {
                Err(faults::other_notation())
            }
            Some(word) if record.garbled && self.kind == Notation::Cards => {
                Err(faults::not_a_card(word))
            }
            Some(word) if record.prose == 0 => Err(faults::not_a_card(word)),
            _ => Ok(Aside::Text),
        }
    }
}
