//! One neutral [`Report`] for every result, and the formats that render it.
//!
//! A command describes its result once, for three kinds of reader. It may skip a part that no output
//! shows, but no format knows which command it serves.
//!
//! | Part | For | Rendered as |
//! |---|---|---|
//! | title, settings and [`Block`]s | people | table, Markdown, HTML |
//! | named [`View`]s: [`Records`], a [`Plot`] or both | spreadsheets and eyes | CSV; SVG, PNG, HTML |
//! | a [`Document`] | scripts | JSON |
//!
//! ```text
//! let mut table = Table::new([Column::left("Hand"), Column::right("Seen")]);
//! table.row(["flush".to_owned(), grouped(983)]);
//! let mut records = Records::new(["category", "observed"]);
//! records.row(["flush".into(), 983u64.into()]);
//!
//! let mut report = Report::new("500,000 hands", Document::new("simulation", json!({"hands": 500_000})));
//! report.setting("Seed", seed).table(table).verdict(Tone::Good, "No bias found.");
//! report.view(View::new("categories").with_records(records).with_plot(plot));
//! ```
//!
//! All text is plain: each format escapes what it must. Rows too many to hold go through a
//! [`RowWriter`] instead.

mod block;
mod document;
mod format;
pub(crate) mod plot;
mod records;
mod rows;
#[cfg(test)]
mod tests;

use std::fmt::Display;

pub(crate) use block::{Align, Block, Column, Table, Tone};
pub(crate) use document::{Document, FORMAT_VERSION, json_bytes};
pub(crate) use format::{Decimal, Format, Style};
pub(crate) use plot::Plot;
pub(crate) use records::{Records, Value};
pub(crate) use rows::{Field, RowLayout, RowWriter};

/// A command's whole result.
#[derive(Clone, Debug)]
pub(crate) struct Report {
    title: String,
    settings: Vec<(String, String)>,
    body: Vec<Block>,
    views: Vec<View>,
    document: Document,
}

impl Report {
    pub(crate) fn new(title: impl Display, document: Document) -> Self {
        let title = title.to_string();
        Self { title, settings: Vec::new(), body: Vec::new(), views: Vec::new(), document }
    }

    /// A label and its value, shown under the title.
    pub(crate) fn setting(&mut self, label: impl Display, value: impl Display) -> &mut Self {
        self.settings.push((label.to_string(), value.to_string()));
        self
    }

    /// Blocks are shown in the order that they are added.
    pub(crate) fn block(&mut self, block: Block) -> &mut Self {
        self.body.push(block);
        self
    }

    /// The conclusion. Its first sentence is set in bold.
    pub(crate) fn verdict(&mut self, tone: Tone, text: impl Display) -> &mut Self {
        self.block(Block::Verdict(tone, text.to_string()))
    }

    pub(crate) fn paragraph(&mut self, text: impl Display) -> &mut Self {
        self.block(Block::Paragraph(text.to_string()))
    }

    /// A doubt about the result. The formats put "Warning:" before it.
    pub(crate) fn warning(&mut self, text: impl Display) -> &mut Self {
        self.block(Block::Warning(text.to_string()))
    }

    /// A line to copy, which is never wrapped. It sits close under the block that introduces it.
    pub(crate) fn command(&mut self, line: impl Display) -> &mut Self {
        self.block(Block::Command(line.to_string()))
    }

    pub(crate) fn table(&mut self, table: Table) -> &mut Self {
        self.block(Block::Table(table))
    }

    /// With no view chosen, CSV shows the first that has records, and a picture the first with a plot.
    pub(crate) fn view(&mut self, view: View) -> &mut Self {
        self.views.push(view);
        self
    }
}

/// One way to look at a result, chosen by name for the formats that hold one table or one picture.
#[derive(Clone, Debug)]
pub(crate) struct View {
    name: &'static str,
    records: Option<Records>,
    plot: Option<Plot>,
}

impl View {
    pub(crate) fn new(name: &'static str) -> Self {
        Self { name, records: None, plot: None }
    }

    pub(crate) fn with_records(self, records: Records) -> Self {
        Self { records: Some(records), ..self }
    }

    pub(crate) fn with_plot(self, plot: Plot) -> Self {
        Self { plot: Some(plot), ..self }
    }
}
