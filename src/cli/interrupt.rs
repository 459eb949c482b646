//! Ctrl-C and SIGTERM, turned into a request to stop and report.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;

use super::Exit;
use super::progress_bar::ProgressBar;
use crate::error::{Error, Result};
use crate::progress::Monitor;

/// While this lives, a signal is only noted. Afterwards it ends the program as usual.
pub(super) struct Interrupt {
    signal: Arc<AtomicUsize>,
    released: Arc<AtomicBool>,
}

impl Interrupt {
    pub(super) fn catch() -> Result<Self> {
        let interrupt = Self { signal: Arc::default(), released: Arc::default() };
        interrupt.register().map_err(|cause| {
            Error::system(
                format_args!("cannot catch Ctrl-C ({cause})"),
                "run where signals are allowed",
            )
        })?;
        Ok(interrupt)
    }

    fn register(&self) -> std::io::Result<()> {
        for signal in [SIGINT, SIGTERM] {
            flag::register_conditional_default(signal, self.released.clone())?;
            flag::register_usize(signal, self.signal.clone(), signal as usize)?;
        }
        // A limit on file size then fails the write, as a full disk does, and does not end the run.
        #[cfg(unix)]
        flag::register(signal_hook::consts::SIGXFSZ, Arc::default())?;
        Ok(())
    }

    /// How the command should end, if a signal has come.
    pub(super) fn exit(&self) -> Option<Exit> {
        let signal = self.signal.load(SeqCst);
        (signal != 0).then_some(Exit::Interrupted(signal as u8))
    }

    /// Says whether a signal has come, on any thread.
    pub(super) fn flag(&self) -> impl Fn() -> bool + Send + use<> {
        let signal = self.signal.clone();
        move || signal.load(SeqCst) != 0
    }

    /// Shows the progress of long work, and cancels it when a signal comes.
    pub(super) fn monitor(&self) -> impl Monitor + Send + use<> {
        let (mut bar, is_cancelled) = (ProgressBar::default(), self.flag());
        move |progress| {
            bar.update(progress);
            if is_cancelled() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        }
    }
}

impl Drop for Interrupt {
    fn drop(&mut self) {
        self.released.store(true, SeqCst);
    }
}
