//! Tests a series of shuffled decks for bias, and says what is wrong.
//!
//! An [`Audit`] shows each deal to the `evidence`, which keeps the shared tables, and then to the
//! `battery` of tests. A [`Verdict`] joins their p-values into one, and asks `diagnosis` for a cause.

mod auditor;
mod battery;
#[cfg(all(feature = "cli", feature = "internals"))]
mod bench;
mod diagnosis;
mod evidence;
#[cfg(feature = "cli")]
pub(crate) mod log;
mod naive_loop;
mod pattern;
mod sensitivity;
mod shape;
#[cfg(test)]
mod testing;
mod verdict;
mod words;

pub use auditor::Audit;
#[cfg(all(feature = "cli", feature = "internals"))]
#[doc(hidden)]
pub use bench::stream_log;
pub use diagnosis::Cause;
#[cfg(all(feature = "cli", feature = "internals"))]
#[doc(hidden)]
pub use log::properties as log_properties;
pub(crate) use shape::{Faces, Shape};
pub use verdict::{TestResult, Verdict};
#[cfg(feature = "cli")]
pub(crate) use {battery::WINDOW, evidence::Basis, verdict::CAVEAT, words::two_digits};
