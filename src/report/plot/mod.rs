//! Plots: what each one shows is in `data`, and a file for each kind draws it.

mod data;

pub(crate) use data::*;
