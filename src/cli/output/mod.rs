//! Where results go: the options that every command shares, checked before the work starts.
//!
//! ```text
//! #[command(flatten)]
//! output: output::Args,
//!
//! let outputs = args.output.prepare(&[Offer::both("categories"), Offer::records("seats")])?;
//! let report = /* the work, with extra views only if `outputs.wants("seats")` */;
//! outputs.write(&report)?;
//! ```
//!
//! or, for rows without bound:
//!
//! ```text
//! let mut rows = args.output.prepare_rows()?.stream(&layout)?;
//! rows.row(&[round.into(), cards.as_str().into()])?;
//! rows.finish()?;
//! ```

mod args;
mod file;
mod stream;

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

pub(super) use args::{Args, Offer};
pub(super) use file::{check_writable, destination, replace_file, same_file, shown, unwritable};

use super::exit::{Failure, note};
use crate::error::{Error, Result};
use crate::report::{Decimal, Format, Report, Style};

/// Outputs that have been checked, and of which nothing exists yet.
#[derive(Clone)]
pub(super) struct Outputs {
    /// `None` when `--format` was left out.
    stdout: Option<Format>,
    files: Vec<(PathBuf, Format)>,
    view: Option<&'static str>,
    offers: Vec<Offer>,
    decimal: Decimal,
}

impl Outputs {
    /// Whether `--view` names this view, or some output shows it by default. An HTML page shows
    /// whichever plots the report has, and so asks for none.
    pub(super) fn wants(&self, view: &str) -> bool {
        let by_default = |format| Offer::default_for(&self.offers, format) == Some(view);
        self.view.map_or_else(|| self.formats().any(by_default), |chosen| chosen == view)
    }

    /// Whether `--view` was given, though every output shows the whole report.
    pub(super) fn view_selects_nothing(&self) -> bool {
        self.view.is_some()
            && self.formats().all(|format| Offer::default_for(&self.offers, format).is_none())
    }

    /// The format of each output.
    pub(super) fn formats(&self) -> impl Iterator<Item = Format> {
        self.stdout.into_iter().chain(self.files.iter().map(|&(_, format)| format))
    }

    /// The files that will be written.
    pub(super) fn paths(&self) -> impl Iterator<Item = &Path> {
        self.files.iter().map(|(path, _)| path.as_path())
    }

    /// Refuses to write over a file that the command reads. `role` is "the log", say.
    /// `-` is the file, if any, that the shell has put on standard input.
    pub(super) fn spare(&self, input: &Path, role: &str) -> Result<()> {
        let input = if input == "-" { Path::new("/dev/stdin") } else { input };
        match self.paths().find(|path| same_file(path, input)) {
            None => Ok(()),
            Some(path) => Err(Error::new(
                format_args!("writing {} would replace {role}", shown(path)),
                "give the output another name",
            )),
        }
    }

    /// Writes every output, whichever of them fail. A closed pipe is no failure, so that the command
    /// still ends with its own status.
    pub(super) fn write(&self, report: &Report) -> std::result::Result<(), Failure> {
        // Files go first: a pager can hold standard output up for as long as it likes.
        let mut errors = self.save(report);
        if let Err(Failure::Error(error)) = self.print(report) {
            errors.push(error);
        }
        conclude(errors)
    }

    /// Like [`Outputs::write`], but prints nothing.
    pub(super) fn write_files(&self, report: &Report) -> std::result::Result<(), Failure> {
        conclude(self.save(report))
    }

    /// Gives an error for each file that fails.
    fn save(&self, report: &Report) -> Vec<Error> {
        let save = |(path, format): &(PathBuf, Format)| {
            let bytes = format.render(report, self.style(*format));
            replace_file(path, &bytes.map_err(|error| error.at(shown(path)))?)
        };
        self.files.iter().filter_map(|file| save(file).err()).collect()
    }

    fn print(&self, report: &Report) -> std::result::Result<(), Failure> {
        let format = self.stdout.unwrap_or(Format::Table);
        let columns = terminal_size::terminal_size_of(io::stdout()).map(|(width, _)| width.0);
        let style = Style { colour: wants_colour(), columns, ..self.style(format) };
        let bytes = format.render(report, style)?;
        let mut stdout = io::stdout().lock();
        stdout.write_all(&bytes).and_then(|()| stdout.flush()).map_err(Failure::of_stdout)
    }

    fn style(&self, format: Format) -> Style {
        let view = self.view.or_else(|| Offer::default_for(&self.offers, format));
        Style { view, decimal: self.decimal, ..Style::default() }
    }
}

/// Fails with the last error, after telling of the others.
fn conclude(mut errors: Vec<Error>) -> std::result::Result<(), Failure> {
    let last = errors.pop();
    errors.into_iter().for_each(note);
    last.map_or(Ok(()), |error| Err(error.into()))
}

fn wants_colour() -> bool {
    let forbidden = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    // The older Windows consoles print colour codes as they are, and set no TERM.
    let capable = std::env::var_os("TERM").is_some_and(|term| term != "dumb");
    io::stdout().is_terminal() && capable && !forbidden
}
