//! A call's keywords. Each value becomes text for the command's own parser, so that `hands="2.5M"` and
//! `hands=2_500_000` mean what `--hands` does and are refused in the same words.

use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::str::FromStr;

use pokerodds::cli::embed;
use pokerodds::compare::Plan;
use pokerodds::{Card, Error};
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyBytes, PyDict, PyFloat, PyString};

use crate::error::refusal;

/// The keywords that were given and have yet to be read. `None` and `False` count as not given.
pub struct Keywords<'py> {
    py: Python<'py>,
    unread: Vec<(String, Bound<'py, PyAny>)>,
}

impl<'py> FromPyObject<'_, 'py> for Keywords<'py> {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        let mut unread = Vec::new();
        for (name, value) in object.cast::<PyDict>()?.iter() {
            if !value.is_none() && !value.is(PyBool::new(object.py(), false)) {
                unread.push((name.extract()?, value));
            }
        }
        Ok(Self { py: object.py(), unread })
    }
}

impl<'py> Keywords<'py> {
    pub fn get(&self, name: &str) -> Option<&Bound<'py, PyAny>> {
        self.unread.iter().find(|(given, _)| given == name).map(|(_, value)| value)
    }

    pub fn take(&mut self, name: &str) -> Option<Bound<'py, PyAny>> {
        let at = self.unread.iter().position(|(given, _)| given == name)?;
        Some(self.unread.remove(at).1)
    }

    /// Refuses a keyword that nothing has read, since it would be ignored. `task` is "a range", say.
    /// The work that follows needs the interpreter, so that it cannot begin without this check.
    pub fn finish(self, task: &str) -> PyResult<Python<'py>> {
        match self.unread.first() {
            Some((name, _)) => {
                Err(refusal(format!("`{name}` has no use with {task}; leave it out")))
            }
            None => Ok(self.py),
        }
    }

    pub fn flag(&mut self, name: &str) -> PyResult<bool> {
        self.take(name).map_or(Ok(false), |value| value.is_truthy())
    }

    pub fn read<T>(&mut self, name: &str, parse: impl Parser<T>) -> PyResult<Option<T>> {
        self.take(name).map(|value| parse(&text(&value)?).map_err(at(name))).transpose()
    }

    pub fn parse<T: FromStr<Err = Error>>(&mut self, name: &str) -> PyResult<Option<T>> {
        self.read(name, str::parse)
    }

    pub fn text(&mut self, name: &str) -> PyResult<Option<String>> {
        self.take(name).as_ref().map(text).transpose()
    }

    /// A count of what the keyword names, such as `hands`.
    pub fn amount(&mut self, name: &str) -> PyResult<Option<u64>> {
        self.read(name, |text| embed::amount(text, name))
    }

    pub fn within(&mut self, name: &str, range: RangeInclusive<usize>) -> PyResult<Option<usize>> {
        self.read(name, |text| embed::within(text, range.clone()))
    }

    /// Text that may also be given as a list of its words, as cards may.
    pub fn read_joined<T>(&mut self, name: &str, parse: impl Parser<T>) -> PyResult<Option<T>> {
        self.take(name).map(|value| parse(&joined(&value)?).map_err(at(name))).transpose()
    }

    pub fn cards(&mut self, name: &str) -> PyResult<Vec<Card>> {
        Ok(self.read_joined(name, Card::parse_many)?.unwrap_or_default())
    }

    /// One value or several.
    pub fn texts(&mut self, name: &str) -> PyResult<Vec<String>> {
        let Some(value) = self.take(name) else { return Ok(Vec::new()) };
        match &items(&value)?[..] {
            [] => Err(refusal(format!("`{name}` is empty; give a value, or leave it out"))),
            values => texts(values),
        }
    }

    pub fn read_each<T>(&mut self, name: &str, parse: impl Parser<T>) -> PyResult<Vec<T>> {
        self.texts(name)?.iter().map(|text| parse(text).map_err(at(name))).collect()
    }

    /// The same, where text may hold several values with commas between them.
    pub fn read_list<T>(&mut self, name: &str, parse: impl Parser<T>) -> PyResult<Vec<T>> {
        let texts = self.texts(name)?;
        let values = texts.iter().flat_map(|text| text.split(','));
        values.map(|text| parse(text).map_err(at(name))).collect()
    }
}

pub trait Parser<T>: Fn(&str) -> Result<T, Error> {}

impl<T, F: Fn(&str) -> Result<T, Error>> Parser<T> for F {}

/// Says which keyword an error is about.
pub fn at(name: &str) -> impl Fn(Error) -> PyErr {
    move |error| refusal(format!("`{name}`: {error}"))
}

/// A value as it would be typed on a command line.
pub fn text(value: &Bound<'_, PyAny>) -> PyResult<String> {
    match value.cast::<PyFloat>() {
        // Python writes 1e9 as 1000000000.0, which is no count.
        Ok(number) => Ok(number.value().to_string()),
        Err(_) => Ok(value.str()?.to_string_lossy().into_owned()),
    }
}

pub fn texts(values: &[Bound<'_, PyAny>]) -> PyResult<Vec<String>> {
    values.iter().map(text).collect()
}

/// The items of a collection, with spaces between them.
pub fn joined(value: &Bound<'_, PyAny>) -> PyResult<String> {
    Ok(texts(&items(value)?)?.join(" "))
}

/// Whether a value has items. Text is one value, though Python can iterate over it.
pub fn is_collection(value: &Bound<'_, PyAny>) -> bool {
    !value.is_instance_of::<PyString>()
        && !value.is_instance_of::<PyBytes>()
        && value.try_iter().is_ok()
}

/// The items of a collection, or else the value alone.
pub fn items<'py>(value: &Bound<'py, PyAny>) -> PyResult<Vec<Bound<'py, PyAny>>> {
    // No keyword takes more than `compare`'s seeds, and a `range` or a generator may have no end.
    const MOST: usize = Plan::MOST_RUNS;
    if !is_collection(value) {
        return Ok(vec![value.clone()]);
    }
    match value.try_iter()?.take(MOST + 1).collect::<PyResult<Vec<_>>>()? {
        items if items.len() <= MOST => Ok(items),
        _ => Err(refusal(format!("a list has more than {MOST} items; give fewer"))),
    }
}

pub fn path(value: &Bound<'_, PyAny>) -> PyResult<PathBuf> {
    value.extract().or_else(|_| {
        let kind = value.get_type().name()?;
        Err(refusal(format!("a value of type {kind} is not a path; give a str or a pathlib.Path")))
    })
}

/// One path or several.
pub fn paths(value: &Bound<'_, PyAny>) -> PyResult<Vec<PathBuf>> {
    match is_collection(value) {
        true => value.try_iter()?.map(|item| path(&item?)).collect(),
        false => Ok(vec![path(value)?]),
    }
}
