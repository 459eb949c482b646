//! Reads decks from logs as people really write them.
//!
//! 1. `scan` turns each line into a record: the runs of cards or numbers on it, and a sketch of the rest.
//! 2. `guess` tells the [`Layout`] from the first records, or says which option must settle it.
//! 3. `sieve` picks the runs that are decks or parts of decks, and sets headings aside.
//! 4. `assemble` holds every deck to the layout, so that a wrong guess is an error and not a wrong verdict.

mod account;
mod assemble;
mod faults;
mod guess;
mod layout;
mod options;
#[cfg(any(test, feature = "internals"))]
pub mod properties;
mod record;
mod records;
mod scan;
mod sieve;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;

pub(crate) use account::Account;
use assemble::Assembler;
pub(crate) use layout::Layout;
pub(crate) use options::{Arrangement, LayoutOptions};
use record::Record;
use records::Records;

pub(crate) use super::auditor::DECK_SIZES;
use crate::error::{Error, Result};
use crate::text::Input;

/// The layout is told from at most this many lines, or from this many cards and numbers.
const LOOK_AHEAD_LINES: usize = 20_000;
const LOOK_AHEAD_ITEMS: usize = 200_000;

/// One or more inputs, read as one series of decks in constant memory.
pub(crate) struct Log {
    records: Records,
    looked_at: VecDeque<Record>,
    record: Record,
    assembler: Assembler,
    /// Leaves out the fast path, so that tests can hold it to the plain one.
    plain: bool,
    ended: bool,
    /// What stopped the look-ahead. It is given once the decks before it have been.
    cut_off: Option<Error>,
}

impl Log {
    #[cfg(any(test, feature = "internals"))]
    pub(crate) fn open(inputs: Vec<Input>, options: &LayoutOptions) -> Result<Self> {
        Self::open_until(inputs, options, || false)
    }

    /// Reads far enough to tell the layout. A missing file is refused at once, even the last of many.
    ///
    /// If an input fails once `is_stopped`, the decks before the failure are still given.
    pub(crate) fn open_until(
        inputs: Vec<Input>,
        options: &LayoutOptions,
        is_stopped: impl Fn() -> bool,
    ) -> Result<Self> {
        Self::look_ahead(inputs, options, LOOK_AHEAD_LINES, is_stopped)
    }

    fn look_ahead(
        inputs: Vec<Input>,
        options: &LayoutOptions,
        lines: usize,
        is_stopped: impl Fn() -> bool,
    ) -> Result<Self> {
        let mut records = Records::new(inputs, options)?;
        let (mut sample, mut items, mut whole_log) = (Vec::new(), 0, false);
        let (mut record, mut cut_off) = (Record::default(), None);
        while !whole_log && sample.len() < lines && items < LOOK_AHEAD_ITEMS {
            match records.next(&mut record) {
                Err(error) if is_stopped() => {
                    cut_off = Some(error);
                    break;
                }
                more => whole_log = !more?,
            }
            items += record.values.len();
            sample.extend((!whole_log).then(|| record.clone()));
        }
        let layout = guess::layout(&sample, whole_log, options, &records.account)?;
        let (assembler, looked_at) = (Assembler::new(layout), sample.into());
        Ok(Self { records, looked_at, record, assembler, plain: false, ended: false, cut_off })
    }

    pub(crate) fn layout(&self) -> &Layout {
        self.assembler.layout()
    }

    /// The next deck, top card first: [`Layout::dealt`] different ids under [`Layout::deck_size`].
    pub(crate) fn next_deck(&mut self) -> Result<Option<&[u16]>> {
        while !self.assembler.has_deck() && !self.ended {
            if let Some(record) = self.looked_at.pop_front() {
                self.assembler.take(&record, &mut self.records.account)?;
            } else if let Some(error) = self.cut_off.take() {
                return Err(error);
            } else if self.records.next(&mut self.record)? {
                self.assembler.take(&self.record, &mut self.records.account)?;
                if !self.plain {
                    self.assembler.hurry(&mut self.records)?;
                }
            } else {
                self.ended = true;
                self.assembler.finish(&mut self.records.account)?;
            }
        }
        Ok(self.assembler.next_deck())
    }

    /// Whether lines that were read to tell the layout have yet to give their decks.
    pub(crate) fn has_read_ahead(&self) -> bool {
        !self.looked_at.is_empty()
    }

    /// How much of the inputs has been read.
    pub(crate) fn bytes_read(&self) -> u64 {
        self.records.bytes_read()
    }

    /// The size of all the inputs, unless one is a stream.
    pub(crate) fn total_bytes(&self) -> Option<u64> {
        self.records.total_bytes
    }

    /// What each input has given so far, and which lines were set aside. See also [`Layout::describe`].
    pub(crate) fn account(&self) -> &Account {
        &self.records.account
    }
}
