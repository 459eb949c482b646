//! Reads a table of counts as people type, paste or save it.
//!
//! `cells` splits the lines, `grid` finds the rows and `column` the counts, which `number` reads.
//! `beside` checks them against the other figures, and `layout` takes those steps in turn. What could be
//! read in two ways is refused.

mod across;
mod beside;
mod cells;
mod column;
mod grid;
mod layout;
mod notes;
mod number;
mod settings;

use super::Input;
use crate::error::{Error, Result};
use crate::fit::CountTable;

/// A table by seat for a full hold'em table is a tenth of this.
const MOST_LINES: usize = 2_500;

impl CountTable {
    /// Reads a table that runs down the page or across it, as CSV or as plain text. If several columns
    /// could be the counts, `column` says which, by its heading or its number from 1.
    ///
    /// ```
    /// use pokerodds::{fit::CountTable, input::Input};
    ///
    /// let text = "My site\n\nFull House: 1,535\nother: 998,465\n";
    /// let table = CountTable::read(Input::stream("the post", text.as_bytes()), None)?;
    /// assert_eq!(table.fit(&Default::default())?.hands, 1_000_000);
    /// # Ok::<(), pokerodds::Error>(())
    /// ```
    pub fn read(input: Input, column: Option<&str>) -> Result<Self> {
        let (name, mut source, mut lines) = (input.name().to_owned(), input.lines()?, Vec::new());
        while let Some(line) = source.next_line()? {
            lines.push(String::from_utf8_lossy(line.bytes).into_owned());
            if lines.len() > MOST_LINES {
                let cause = format_args!(
                    "it has more than {MOST_LINES} lines, too many for a table of counts"
                );
                return Err(Error::input(
                    cause,
                    "give a row for each kind of hand, not for each hand",
                )
                .at(name));
            }
        }
        layout::table(&name, &lines, column)
    }
}
