//! The output options, and what is refused before any work is done.

use std::path::{Path, PathBuf};

use clap::ValueEnum;

use super::{Outputs, check_writable, same_file, shown};
use crate::cli::note;
use crate::error::{Error, Result};
use crate::report::{Decimal, Format};
use crate::text::phrase::{listed, quoted};

const ENDINGS: [(&str, Format); 6] = [
    ("csv", Format::Csv),
    ("json", Format::Json),
    ("md", Format::Markdown),
    ("svg", Format::Svg),
    ("png", Format::Png),
    ("html", Format::Html),
];

#[derive(Clone, Debug, clap::Args)]
#[group(id = "output-options")]
#[command(next_help_heading = "Output")]
pub(in crate::cli) struct Args {
    /// The format of standard output [default: table]
    #[arg(long, ignore_case = true)]
    format: Option<Printed>,

    /// Write a file, in the format of its ending: .csv .json .md .svg .png .html (may be repeated)
    #[arg(short, long, value_name = "FILE")]
    output: Vec<PathBuf>,

    /// Which table a CSV holds and which plot a picture shows, where there are several
    #[arg(long, value_name = "NAME")]
    view: Option<String>,

    /// Write CSV with ; between fields and , in numbers, for spreadsheets that expect them
    #[arg(long)]
    decimal_comma: bool,
}

/// The formats that standard output takes.
#[derive(Clone, Copy, Debug, ValueEnum)]
enum Printed {
    Table,
    Csv,
    Json,
    #[value(alias = "md")]
    Markdown,
}

impl From<Printed> for Format {
    fn from(printed: Printed) -> Self {
        match printed {
            Printed::Table => Self::Table,
            Printed::Csv => Self::Csv,
            Printed::Json => Self::Json,
            Printed::Markdown => Self::Markdown,
        }
    }
}

/// A view that a command's report can have. The first that suits a format is its default.
#[derive(Clone, Copy, Debug)]
pub(in crate::cli) struct Offer {
    name: &'static str,
    records: bool,
    plot: bool,
}

impl Offer {
    pub(in crate::cli) const fn both(name: &'static str) -> Self {
        Self { name, records: true, plot: true }
    }

    pub(in crate::cli) const fn records(name: &'static str) -> Self {
        Self { name, records: true, plot: false }
    }

    pub(in crate::cli) const fn plot(name: &'static str) -> Self {
        Self { name, records: false, plot: true }
    }

    /// `None` for a format that shows the whole report, whatever the view.
    fn suits(self, format: Format) -> Option<bool> {
        match format {
            Format::Csv => Some(self.records),
            Format::Svg | Format::Png => Some(self.plot),
            Format::Table | Format::Json | Format::Markdown | Format::Html => None,
        }
    }

    pub(super) fn default_for(offers: &[Self], format: Format) -> Option<&'static str> {
        offers.iter().find(|offer| offer.suits(format) == Some(true)).map(|offer| offer.name)
    }
}

impl Args {
    /// Checks the outputs of a command that writes a report with these views.
    pub(in crate::cli) fn prepare(&self, offers: &[Offer]) -> Result<Outputs> {
        let whole = |format| Offer::both("").suits(format).is_none();
        self.check(offers, |format| whole(format) || Offer::default_for(offers, format).is_some())
    }

    /// Checks the outputs of a command that streams its rows.
    pub(in crate::cli) fn prepare_rows(&self) -> Result<Outputs> {
        self.check(&[], Format::streams)
    }

    /// Checks the outputs of a command with one plot and rows to stream, and parts them that way.
    pub(in crate::cli) fn prepare_plot_and_rows(
        &self,
        plot: &'static str,
    ) -> Result<(Outputs, Outputs)> {
        let all = self.check(&[Offer::plot(plot)], |_| true)?;
        let (rows, plots) = all.files.iter().cloned().partition(|(_, format)| format.streams());
        Ok((Outputs { files: plots, ..all.clone() }, Outputs { files: rows, ..all }))
    }

    fn check(&self, offers: &[Offer], gives: impl Fn(Format) -> bool) -> Result<Outputs> {
        let view = self.view.as_deref().map(|name| find_view(offers, name)).transpose()?;
        let mut outputs = Outputs {
            stdout: self.format.map(Format::from),
            files: Vec::new(),
            view: view.map(|offer| offer.name),
            offers: offers.to_vec(),
            decimal: if self.decimal_comma { Decimal::Comma } else { Decimal::Point },
        };
        for path in &self.output {
            check_writable(path)?;
            let format = format_of(path, &gives)?;
            if outputs.paths().any(|earlier| same_file(earlier, path)) {
                let cause = format_args!("{} would be written twice", shown(path));
                return Err(Error::new(cause, "name each file once"));
            }
            outputs.files.push((path.clone(), format));
        }
        if let Some(view) = view {
            outputs.formats().try_for_each(|format| check_view(offers, view, format))?;
            let is_drawn = |format| matches!(format, Format::Svg | Format::Png | Format::Html);
            if !view.records && !outputs.formats().any(is_drawn) {
                return Err(Error::new(
                    format_args!("the {} view is a plot, which needs a file", view.name),
                    format_args!("add -o {}.png", view.name),
                ));
            }
        }
        if self.decimal_comma && !outputs.formats().any(|format| format == Format::Csv) {
            note("--decimal-comma changes only CSV; add --format csv, or -o with a .csv file");
        }
        Ok(outputs)
    }
}

fn find_view(offers: &[Offer], name: &str) -> Result<Offer> {
    let found = offers.iter().find(|offer| offer.name.eq_ignore_ascii_case(name.trim()));
    found.copied().ok_or_else(|| {
        let remedy = match offers {
            [] => "leave out --view".to_owned(),
            _ => format!("choose {}", listed(offers.iter().map(|offer| offer.name), "or")),
        };
        Error::new(format_args!("there is no view called {} here", quoted(name)), remedy)
    })
}

fn check_view(offers: &[Offer], view: Offer, format: Format) -> Result<()> {
    if view.suits(format) != Some(false) || Offer::default_for(offers, format).is_none() {
        return Ok(());
    }
    let lack = if format == Format::Csv { "table for CSV" } else { "plot" };
    let others = offers.iter().filter(|offer| offer.suits(format) == Some(true));
    Err(Error::new(
        format_args!("the {} view has no {lack}", view.name),
        format_args!("choose --view {}", listed(others.map(|offer| offer.name), "or")),
    ))
}

fn format_of(path: &Path, gives: impl Fn(Format) -> bool) -> Result<Format> {
    let ending = path.extension().unwrap_or_default();
    let cause = match ENDINGS.iter().find(|(name, _)| ending.eq_ignore_ascii_case(name)) {
        Some(&(_, format)) if gives(format) => return Ok(format),
        Some((name, _)) => format!("this result has no .{name} form for {}", shown(path)),
        None => format!("cannot tell a format from the name {}", shown(path)),
    };
    let endings = ENDINGS.iter().filter(|&&(_, format)| gives(format));
    let endings = listed(endings.map(|(name, _)| format!(".{name}")), "or");
    Err(Error::new(cause, format_args!("end the name with {endings}")))
}
