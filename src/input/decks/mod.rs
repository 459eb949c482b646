//! Reads decks from logs as people really write them.
//!
//! 1. `scan` turns each line into a record: the runs of cards or numbers on it, and a sketch of the rest.
//! 2. `guess` tells the layout from the first records, or says which option must settle it.
//! 3. `row_shape` picks the runs that are decks or parts of decks, and sets headings aside.
//! 4. `assemble` holds every deck to the layout, so that a wrong guess is an error and not a wrong verdict.

mod assemble;
mod faults;
mod guess;
mod layout;
mod ledger;
mod options;
#[cfg(any(test, feature = "internals"))]
#[doc(hidden)]
pub mod properties;
mod record;
mod records;
mod row_shape;
mod scan;
mod start;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;

use assemble::Assembler;
use layout::Layout;
pub use options::{Arrangement, LayoutOptions};
use record::Record;
use records::RecordReader;

use crate::audit::{DECK_SIZES, DeckList, DeckSource, Options, ReadSummary, Summary, Warning};
use crate::error::{Error, ErrorKind, Result};
use crate::input::Input;
use crate::progress::{Monitor, Progress};

/// The layout is told from at most this many lines, or from this many cards and numbers.
const LOOK_AHEAD_LINES: usize = 20_000;
const LOOK_AHEAD_ITEMS: usize = 200_000;

/// One or more inputs, read as one series of decks in constant memory.
///
/// ```
/// use pokerodds::input::{Input, decks::Log};
/// use pokerodds::{Conclusion, unmonitored};
///
/// let text = std::io::Cursor::new("# never shuffled\n".to_owned() + &"1 2 3 4\n".repeat(100));
/// let log = Log::open(vec![Input::stream("my log", text)], &Default::default())?;
/// let summary = log.audit(&Default::default(), unmonitored)?;
/// assert_eq!((summary.decks, summary.verdict), (100, Conclusion::Biased));
/// assert_eq!(summary.log.unwrap().set_aside[0].kind, "comments");
/// # Ok::<(), pokerodds::Error>(())
/// ```
pub struct Log {
    records: RecordReader,
    looked_at: VecDeque<Record>,
    record: Record,
    assembler: Assembler,
    /// Leaves out the fast path, so that tests can hold it to the plain one.
    plain: bool,
    ended: bool,
    /// What stopped the look-ahead. It is given once the decks before it have been.
    cut_off: Option<Error>,
    /// The starting order: as it was given, and its cards.
    start: Option<(String, Vec<usize>)>,
}

impl Log {
    /// Reads far enough to tell the layout. A missing file is refused at once, even the last of many.
    pub fn open(inputs: Vec<Input>, options: &LayoutOptions) -> Result<Self> {
        Self::look_ahead(inputs, options, LOOK_AHEAD_LINES)
    }

    /// Gives the order before each shuffle: a name such as `by-suit`, or a file of the deck's cards.
    pub fn starting_order(self, name_or_file: &str) -> Result<Self> {
        let cards = start::starting_order(name_or_file, &self.deck_list())?;
        Ok(Self { start: Some((name_or_file.to_owned(), cards)), ..self })
    }

    /// Audits the decks. If it is cancelled, the summary covers those that were read.
    pub fn audit(mut self, options: &Options, mut monitor: impl Monitor) -> Result<Summary> {
        let (deck_order, start) = self.start.take().unzip();
        let mut summary = options.audit(&mut self, start, &mut monitor)?;
        if summary.complete && options.rounds == Some(summary.decks) {
            summary.warnings.insert(0, Warning::LimitReached(summary.decks));
        }
        let (read_as, ledger) = (self.layout().describe(), self.records.ledger);
        let set_aside = ledger.set_aside().cloned().collect();
        summary.log = Some(ReadSummary { read_as, inputs: ledger.inputs, set_aside });
        summary.settings.deck_order = deck_order;
        Ok(summary)
    }

    fn look_ahead(inputs: Vec<Input>, options: &LayoutOptions, lines: usize) -> Result<Self> {
        let mut records = RecordReader::new(inputs, options)?;
        let (mut sample, mut items, mut whole_log) = (Vec::new(), 0, false);
        let (mut record, mut cut_off) = (Record::default(), None);
        while !whole_log && sample.len() < lines && items < LOOK_AHEAD_ITEMS {
            match records.next(&mut record) {
                Err(error) if error.kind() == ErrorKind::Cancelled => {
                    cut_off = Some(error);
                    break;
                }
                more => whole_log = !more?,
            }
            items += record.values.len();
            sample.extend((!whole_log).then(|| record.clone()));
        }
        let layout = guess::layout(&sample, whole_log, options, &records.ledger)?;
        let (assembler, looked_at) = (Assembler::new(layout), sample.into());
        let (plain, ended, start) = (false, false, None);
        Ok(Self { records, looked_at, record, assembler, plain, ended, cut_off, start })
    }

    fn layout(&self) -> &Layout {
        self.assembler.layout()
    }
}

impl DeckSource for Log {
    fn deck_list(&self) -> DeckList {
        let layout = self.layout();
        if layout.is_standard() {
            return DeckList::standard();
        }
        DeckList::new((0..layout.deck_size() as u16).map(|id| (layout.label(id), 1)))
            .expect("a layout's deck has a size in range")
    }

    fn dealt(&self) -> usize {
        self.layout().dealt()
    }

    fn next_deck(&mut self) -> Result<Option<&[u16]>> {
        while !self.assembler.has_deck() && !self.ended {
            if let Some(record) = self.looked_at.pop_front() {
                self.assembler.take(&record, &mut self.records.ledger)?;
            } else if let Some(error) = self.cut_off.take() {
                return Err(error);
            } else if self.records.next(&mut self.record)? {
                self.assembler.take(&self.record, &mut self.records.ledger)?;
                if !self.plain {
                    self.assembler.read_fast(&mut self.records)?;
                }
            } else {
                self.ended = true;
                self.assembler.finish(&mut self.records.ledger)?;
            }
        }
        Ok(self.assembler.next_deck())
    }

    fn progress(&self) -> Option<Progress> {
        let total = self.records.total_bytes;
        total.map(|_| Progress { done: self.records.bytes_read(), total, unit: "bytes" })
    }

    fn has_buffered_decks(&self) -> bool {
        !self.looked_at.is_empty()
    }
}
