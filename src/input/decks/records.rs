//! The records of all the inputs, one input after another. Empty lines and comments stop here.

use super::ledger::{Aside, Ledger, LinePlace};
use super::record::{Notation, Record};
use super::scan::{Numbered, Scanner, failed_formula, first_item, numbered_header};
use super::{LayoutOptions, faults};
use crate::error::Result;
use crate::input::{Input, Line, Lines};

/// Enough of a line for the account to show, in any alphabet.
const START_BYTES: usize = 168;

pub(super) struct RecordReader {
    pub(super) ledger: Ledger,
    pub(super) total_bytes: Option<u64>,
    waiting: std::iter::Enumerate<std::vec::IntoIter<Input>>,
    open: Option<Open>,
    bytes_closed: u64,
    skip_columns: usize,
}

struct Open {
    input: usize,
    lines: Lines,
    scanner: Scanner,
    /// The last piece did not end its line.
    mid_line: bool,
}

impl RecordReader {
    pub(super) fn new(inputs: Vec<Input>, options: &LayoutOptions) -> Result<Self> {
        let sizes = inputs.iter().map(Input::size).collect::<Result<Vec<_>>>()?;
        Ok(Self {
            ledger: Ledger::new(inputs.iter().map(|input| input.name().to_owned())),
            total_bytes: sizes.into_iter().sum(),
            waiting: inputs.into_iter().enumerate(),
            open: None,
            bytes_closed: 0,
            skip_columns: options.skip_columns.unwrap_or(0),
        })
    }

    pub(super) fn bytes_read(&self) -> u64 {
        self.bytes_closed + self.open.as_ref().map_or(0, |open| open.lines.bytes_read())
    }

    /// Fills `record` with the next one. False at the end of the last input.
    pub(super) fn next(&mut self, record: &mut Record) -> Result<bool> {
        loop {
            if let Some(open) = &mut self.open
                && open.next(record, &mut self.ledger)?
            {
                record.skip_columns(self.skip_columns);
                return Ok(true);
            }
            self.bytes_closed = self.bytes_read();
            self.open = None;
            let Some((input, next)) = self.waiting.next() else { return Ok(false) };
            let scanner = Scanner::default();
            self.open = Some(Open { input, lines: next.lines()?, scanner, mid_line: false });
        }
    }

    /// Passes over lines that hold one item and nothing else, for as long as `keep` wants the item.
    pub(super) fn skim(&mut self, kind: Notation, keep: impl FnMut(u16) -> bool) {
        if let Some(open) = &mut self.open
            && open.scanner.is_at_rest()
            && self.skip_columns == 0
        {
            open.lines.skim(|text| first_item(text, kind), keep);
        }
    }
}

impl Open {
    fn next(&mut self, record: &mut Record, ledger: &mut Ledger) -> Result<bool> {
        record.clear();
        let mut blanks = 0u32;
        while let Some(line) = self.lines.next_piece()? {
            let place = LinePlace { input: self.input, line: line.number };
            let mid_line = std::mem::replace(&mut self.mid_line, !line.ends_line);
            if !line.ends_line && !matches!(line.bytes, [.., b']' | b'}']) {
                return Err(ledger.locate(place, faults::line_too_long()));
            }
            let whole_line = line.ends_line && !mid_line;
            let header = numbered_header(line.bytes).filter(|_| whole_line);
            let start = &line.bytes[..line.bytes.len().min(START_BYTES)];
            let aside = match header {
                _ if whole_line && is_comment(line) => Some(Aside::Comment),
                Some(Numbered::Names) => Some(Aside::Header),
                _ => None,
            };
            if let Some(why) = aside {
                ledger.note(why, place, start);
                blanks = blanks.saturating_add(1);
                continue;
            }

            if record.runs.is_empty() && self.scanner.open_list().is_none() {
                record.place = place;
                start.clone_into(&mut record.start);
            }
            if !self.scanner.scan(line, record).map_err(|error| ledger.locate(place, error))? {
                continue;
            }
            if record.sketch.columns > 0 {
                record.counts_up = header == Some(Numbered::Bare);
                record.blanks_before = blanks;
                return Ok(true);
            }
            if !mid_line {
                ledger.note(Aside::Empty, place, start);
                blanks = blanks.saturating_add(1);
            }
        }
        match self.scanner.open_list() {
            Some(line) => {
                Err(ledger.locate(LinePlace { line, ..record.place }, faults::unclosed()))
            }
            None => Ok(record.sketch.columns > 0),
        }
    }
}

/// A spreadsheet puts quotes around a comment that holds a comma.
fn is_comment(line: Line<'_>) -> bool {
    let text = line.bytes.trim_ascii_start();
    matches!(text, [b'#', ..] | [b'/', b'/', ..] | [b'"', b'#', b' ', ..])
        && failed_formula(text).is_none()
}
