//! Where results go: the options that every command shares, checked before the work starts.
//!
//! A command calls [`Args::prepare`] with its views, does its work, and calls [`Outputs::write`].

mod args;
mod file;
mod stream;
mod unfinished;

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

pub(super) use args::{Args, ViewSpec};
pub(super) use file::{check_writable, destination, replace_file, same_file, unwritable};
use unfinished::keep_unfinished;

use super::exit::{Failure, note, worded};
use crate::error::{Error, Result};
use crate::input::quoted_path;
use crate::report::rows::check_sheet_rows;
use crate::report::{Decimal, Format, Report, Style};

/// Outputs that have been checked, and of which nothing exists yet.
#[derive(Clone)]
pub(super) struct Outputs {
    /// `None` when `--format` was left out.
    stdout: Option<Format>,
    files: Vec<(PathBuf, Format)>,
    view: Option<&'static str>,
    views: Vec<ViewSpec>,
    decimal: Decimal,
}

impl Outputs {
    /// Whether `--view` names this view, or some output shows it by default. An HTML page shows
    /// whichever plots the report has, and so asks for none.
    pub(super) fn wants(&self, view: &str) -> bool {
        let by_default = |format| ViewSpec::default_for(&self.views, format) == Some(view);
        self.view.map_or_else(|| self.formats().any(by_default), |chosen| chosen == view)
    }

    /// Whether `--view` was given, though every output shows the whole report.
    pub(super) fn view_selects_nothing(&self) -> bool {
        self.view.is_some()
            && self.formats().all(|format| ViewSpec::default_for(&self.views, format).is_none())
    }

    /// The format of each output.
    pub(super) fn formats(&self) -> impl Iterator<Item = Format> {
        self.stdout.into_iter().chain(self.files.iter().map(|&(_, format)| format))
    }

    /// Refuses, before the first of them, more rows than a workbook holds.
    pub(super) fn check_rows(&self, rows: u64) -> Result<()> {
        self.formats()
            .filter(|&format| format == Format::Xlsx)
            .try_for_each(|_| check_sheet_rows(rows))
    }

    /// The files that will be written.
    pub(super) fn paths(&self) -> impl Iterator<Item = &Path> {
        self.files.iter().map(|(path, _)| path.as_path())
    }

    /// Refuses to write over a file that the command reads. `role` is "the log", say.
    /// `-` is the file, if any, that the shell has put on standard input.
    pub(super) fn refuse_overwrite(&self, input: &Path, role: &str) -> Result<()> {
        let input = if input == "-" { Path::new("/dev/stdin") } else { input };
        match self.paths().find(|path| same_file(path, input)) {
            None => Ok(()),
            Some(path) => Err(Error::setting(
                format_args!("writing {} would replace {role}", quoted_path(path)),
                "give the output another name",
            )),
        }
    }

    /// Writes every output, whichever of them fail. A closed pipe is no failure, so that the command
    /// still ends with its own status.
    pub(super) fn write(&self, report: &Report) -> Result<(), Failure> {
        // Files go first: a pager can hold standard output up for as long as it likes.
        let mut errors = self.save(report);
        if let Err(Failure::Error(error)) = self.print(report) {
            errors.push(error);
        }
        conclude(errors)
    }

    /// Like [`Outputs::write`], but prints nothing.
    pub(super) fn write_files(&self, report: &Report) -> Result<(), Failure> {
        conclude(self.save(report))
    }

    /// Gives an error for each file that fails.
    fn save(&self, report: &Report) -> Vec<Error> {
        let save = |(path, format): &(PathBuf, Format)| {
            let bytes = report.render(*format, self.style(*format));
            let bytes = bytes.map_err(|error| error.at(quoted_path(path)))?;
            keep_unfinished(path, &bytes)?;
            replace_file(path, &bytes)
        };
        self.files.iter().filter_map(|file| save(file).err()).collect()
    }

    fn print(&self, report: &Report) -> Result<(), Failure> {
        let format = self.stdout.unwrap_or(Format::Table);
        let columns = terminal_size::terminal_size_of(io::stdout()).map(|(width, _)| width.0);
        let style = Style { colour: wants_colour(), columns, ..self.style(format) };
        let bytes = report.render(format, style)?;
        let mut stdout = io::stdout().lock();
        stdout.write_all(&bytes).and_then(|()| stdout.flush()).map_err(Failure::of_stdout)
    }

    fn style(&self, format: Format) -> Style<'static> {
        let view = self.view.or_else(|| ViewSpec::default_for(&self.views, format));
        Style { view, decimal: self.decimal, ..Style::default() }
    }
}

/// Fails with the last error, after telling of the others.
fn conclude(mut errors: Vec<Error>) -> Result<(), Failure> {
    let last = errors.pop();
    errors.iter().map(worded).for_each(note);
    last.map_or(Ok(()), |error| Err(error.into()))
}

fn wants_colour() -> bool {
    let forbidden = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    // The older Windows consoles print colour codes as they are, and set no TERM.
    let capable = std::env::var_os("TERM").is_some_and(|term| term != "dumb");
    io::stdout().is_terminal() && capable && !forbidden
}
