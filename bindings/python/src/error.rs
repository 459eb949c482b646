//! `pokerodds.Error`.

use std::fmt::Display;

use pyo3::PyErr;
use pyo3::exceptions::PyValueError;

pyo3::create_exception!(
    pokerodds,
    Error,
    PyValueError,
    "A request was refused. The message gives the place, the cause and the remedy."
);

/// The exception for one of the library's errors, or for a message of the same form.
pub fn refusal(message: impl Display) -> PyErr {
    Error::new_err(message.to_string())
}
