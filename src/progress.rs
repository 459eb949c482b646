//! How long work tells of its progress, and is cancelled.

use std::ops::ControlFlow;

/// How far some long work has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// How many units are done.
    pub done: u64,
    /// How many there are in all, if that is known.
    pub total: Option<u64>,
    /// What is counted, such as `hands` or `bytes`.
    pub unit: &'static str,
}

/// A closure that long work calls several times a second, on the caller's thread. It cancels the work by
/// returning [`ControlFlow::Break`].
pub trait Monitor: FnMut(Progress) -> ControlFlow<()> {}

impl<F: FnMut(Progress) -> ControlFlow<()>> Monitor for F {}

/// The [`Monitor`] that lets the work run to its end.
pub fn unmonitored(_: Progress) -> ControlFlow<()> {
    ControlFlow::Continue(())
}
