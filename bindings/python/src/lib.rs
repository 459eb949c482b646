//! `pokerodds._native`, which the package in `../pokerodds` wraps.
//!
//! That package declares each function's keywords and hands them over as one dictionary. A function here
//! reads them (`keywords`), calls the library away from the interpreter (`worker`), and wraps what comes
//! back (`result`). Nothing here computes or words a result.

mod audit;
mod equity;
mod error;
mod evaluate;
mod hand_tables;
mod history;
mod keywords;
mod odds;
mod result;
mod worker;

use pyo3::prelude::*;

#[pymodule]
mod _native {
    use std::ffi::OsString;
    use std::io::{self, Write};

    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::{
        audit::{audit_built_in, audit_decks, audit_files, audit_function},
        equity::equity,
        error::Error,
        evaluate::{Evaluation, evaluate},
        hand_tables::{compare, fit, simulate},
        history::history,
        odds::{bias, odds},
        result::ResultObject,
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    /// Runs the command with these arguments, and gives its exit status.
    #[pyfunction]
    fn main(py: Python<'_>, arguments: Vec<OsString>) -> u8 {
        py.detach(|| {
            let status =
                pokerodds::cli::main_with(["pokerodds".into()].into_iter().chain(arguments));
            // Only a program whose `main` is Rust's has this done for it.
            let _ = io::stdout().flush();
            status
        })
    }
}
