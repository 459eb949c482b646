//! Puts rows together into decks, and holds every deck to the layout.

use super::faults::{self, spelled};
use super::layout::{Gap, Layout};
use super::ledger::{Ledger, LinePlace};
use super::record::{CardRun, NO_CARD, Notation, Record, Word};
use super::records::RecordReader;
use super::row_shape::{CardRow, RowFinder};
use crate::error::{Error, Result};

const VALUES: usize = NO_CARD as usize + 1;

pub(super) struct Assembler {
    layout: Layout,
    row_finder: RowFinder,
    /// The id of each value, or `NO_CARD`.
    ids: [u16; VALUES],
    /// Finished decks end to end, and then the deck in hand.
    cards: Vec<u16>,
    /// Where in `cards` the first deck begins that has not been handed out.
    handed_out: usize,
    /// Where in `cards` the deck in hand begins.
    finished: usize,
    /// Which ids the deck in hand holds. `NO_CARD` is always held, so that one test refuses it too.
    held: [bool; VALUES],
    /// Where the deck in hand begins.
    began: LinePlace,
    /// How many cards the deck in hand had when an empty line came in the middle of it.
    paused_at: Option<usize>,
}

impl Assembler {
    pub(super) fn new(layout: Layout) -> Self {
        let mut ids = [NO_CARD; VALUES];
        layout.pack.iter().zip(0..).for_each(|(&value, id)| ids[usize::from(value)] = id);
        Self {
            layout,
            row_finder: RowFinder::default(),
            ids,
            cards: Vec::new(),
            handed_out: 0,
            finished: 0,
            held: std::array::from_fn(|id| id == usize::from(NO_CARD)),
            began: LinePlace::default(),
            paused_at: None,
        }
    }

    pub(super) fn layout(&self) -> &Layout {
        &self.layout
    }

    pub(super) fn has_deck(&self) -> bool {
        self.handed_out < self.finished
    }

    pub(super) fn next_deck(&mut self) -> Option<&[u16]> {
        let start = self.has_deck().then_some(self.handed_out)?;
        self.handed_out += self.layout.dealt;
        Some(&self.cards[start..self.handed_out])
    }

    pub(super) fn take(&mut self, record: &Record, ledger: &mut Ledger) -> Result<()> {
        self.cards.drain(..self.handed_out);
        self.finished -= std::mem::take(&mut self.handed_out);

        let aside = self.row_finder.find_rows(&self.layout.shape, record);
        if let Some(why) = aside.map_err(|error| ledger.locate(record.place, error))? {
            ledger.note(why, record.place, &record.start);
        }
        for index in 0..self.row_finder.rows.len() {
            let row = self.row_finder.rows[index];
            match self.layout.blocks {
                None => self.take_deck(record, row, ledger)?,
                Some(blocks) => self.take_part(record, row, blocks.spacing, ledger)?,
            }
        }
        Ok(())
    }

    /// The fast path for a card a line: takes the rest of the deck in hand straight from the text. It
    /// leaves [`Assembler::take`] any line that has more than a card, or a wrong card.
    pub(super) fn read_fast(&mut self, records: &mut RecordReader) -> Result<()> {
        let Layout { shape, margins, dealt, .. } = &self.layout;
        let is_column = shape.width == 1 && margins.leading + margins.trailing == 0;
        if !is_column || self.in_hand() == 0 || !self.row_finder.is_at_rest(shape) {
            return Ok(());
        }
        records.skim(shape.kind, |value| {
            let id = self.ids[usize::from(value)];
            let fits = self.cards.len() < self.finished + dealt && !self.held[usize::from(id)];
            if fits {
                self.held[usize::from(id)] = true;
                self.cards.push(id);
            }
            fits
        });
        self.end_if_whole(&mut records.ledger)
    }

    /// Ends the last deck, and refuses an input that gave none.
    pub(super) fn finish(&mut self, ledger: &mut Ledger) -> Result<()> {
        self.end_deck(ledger)?;
        match ledger.inputs.iter().find(|input| input.decks == 0) {
            Some(input) => Err(faults::no_decks().at(&input.name)),
            None => Ok(()),
        }
    }

    fn take_deck(&mut self, record: &Record, row: CardRow, ledger: &mut Ledger) -> Result<()> {
        let run = &record.runs[row.run];
        let items = self.layout.margins.within(record.items(run));
        self.began = record.place_of(run);
        let added = self.add(items);
        let fault = if self.row_finder.rows.len() > 1 && !run.nested && run.before_word.is_none() {
            Some(faults::several_lists(self.row_finder.rows.len()))
        } else if items.len() < self.layout.dealt {
            Some(faults::wrong_row(record, run, self.wrong_length(items.len())))
        } else if items.len() > self.layout.dealt {
            Some(self.wrong_length(items.len()))
        } else if let Some(joker) = self.joker_after(run) {
            Some(faults::not_a_card(joker))
        } else {
            added.err()
        };
        match fault {
            Some(error) => Err(ledger.locate(self.began, error)),
            None => self.end_deck(ledger),
        }
    }

    /// Jokers that a shuffle never reaches would pass for text after a fair deck. After a partial deal the
    /// word may be a player's name.
    fn joker_after(&self, run: &CardRun) -> Option<Word> {
        run.before_word.filter(|word| self.layout.is_whole() && word.is_joker())
    }

    /// A whole deck ends with its last card, so a stray empty line within it does no harm. A partial deal
    /// ends only at a gap.
    fn take_part(
        &mut self,
        record: &Record,
        row: CardRow,
        spacing: Gap,
        ledger: &mut Ledger,
    ) -> Result<()> {
        let whole = self.layout.is_whole();
        if row.gap_before > spacing && (!whole || row.gap_before >= Gap::HEADING) {
            self.end_deck(ledger)?;
        } else if row.gap_before > spacing && self.in_hand() > 0 {
            self.paused_at = Some(self.in_hand());
        }
        let run = &record.runs[row.run];
        if self.in_hand() == 0 {
            self.began = record.place_of(run);
        }
        if let Err(error) = self.add(self.layout.margins.within(record.items(run))) {
            return Err(match self.paused_at {
                Some(found) => ledger.locate(self.began, self.wrong_length(found)),
                None => ledger.locate(record.place_of(run), error),
            });
        }
        self.end_if_whole(ledger)
    }

    fn end_if_whole(&mut self, ledger: &mut Ledger) -> Result<()> {
        if self.in_hand() == self.layout.deck_size() { self.end_deck(ledger) } else { Ok(()) }
    }

    fn in_hand(&self) -> usize {
        self.cards.len() - self.finished
    }

    #[inline]
    fn add(&mut self, items: &[u16]) -> Result<()> {
        let start = self.cards.len();
        self.cards.extend(items.iter().map(|&value| self.ids[usize::from(value)]));
        let held = &mut self.held;
        let again = |&id: &u16| std::mem::replace(&mut held[usize::from(id)], true);
        let Some(at) = self.cards[start..].iter().position(again) else { return Ok(()) };

        let kind = self.layout.shape.kind;
        let card = spelled(kind, items[at]);
        Err(match self.cards[start + at] {
            NO_CARD => faults::not_in_deck(&card, &self.layout.deck_in_words()),
            _ => faults::repeated(
                &card,
                kind == Notation::Numbers && at > 0 && items[0] == items[at],
            ),
        })
    }

    fn end_deck(&mut self, ledger: &mut Ledger) -> Result<()> {
        match self.in_hand() {
            0 => return Ok(()),
            found if found == self.layout.dealt => {}
            found => return Err(ledger.locate(self.began, self.wrong_length(found))),
        }
        ledger.inputs[self.began.input].decks += 1;
        (self.finished, self.paused_at) = (self.cards.len(), None);
        self.held[..self.layout.deck_size()].fill(false);
        Ok(())
    }

    /// Of the deck in hand, whose first `found` cards are meant.
    fn wrong_length(&self, found: usize) -> Error {
        let deck = &self.cards[self.finished..][..found];
        let missing: Vec<u16> =
            (0..self.layout.deck_size() as u16).filter(|id| !deck.contains(id)).collect();
        let missing = match missing[..] {
            [id] if found < self.layout.dealt => Some(self.layout.label(id)),
            _ => None,
        };
        faults::wrong_length(found, self.layout.dealt, missing)
    }
}
