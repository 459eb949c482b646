//! Runs the library on threads of its own, while the caller waits without the GIL and watches for Ctrl-C.

use std::cell::Cell;
use std::ops::ControlFlow;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;
use std::{mem, process, thread};

use pokerodds::Monitor;
use pyo3::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::error::refusal;
use crate::keywords::Keywords;

const SIGNAL_INTERVAL: Duration = Duration::from_millis(50);
/// As much as the command's main thread has.
const STACK_BYTES: usize = 8 << 20;

/// How many threads do the work. The default is one for each core.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Threads(Option<usize>);

impl Threads {
    pub fn read(keywords: &mut Keywords) -> PyResult<Self> {
        keywords.within("threads", 1..=1024).map(Self)
    }

    /// If a signal's handler raises, so does this, at once. The work is cancelled and left to wind down.
    pub fn run<T: Send + 'static>(
        self,
        py: Python<'_>,
        work: impl FnOnce(&mut dyn Monitor) -> Result<T, pokerodds::Error> + Send + 'static,
    ) -> PyResult<T> {
        let (pool, is_cancelled) = (Pool::take(self)?, Arc::new(AtomicBool::new(false)));
        let (sender, receiver) = mpsc::channel();
        let flag = is_cancelled.clone();
        pool.pool.spawn(move || {
            let mut monitor = |_| match flag.load(Relaxed) {
                true => ControlFlow::Break(()),
                false => ControlFlow::Continue(()),
            };
            // Nobody listens to work that was cancelled.
            let _ = sender.send(panic::catch_unwind(AssertUnwindSafe(|| work(&mut monitor))));
        });
        let outcome =
            py.detach(|| wait(receiver)).inspect_err(|_| is_cancelled.store(true, Relaxed))?;
        IDLE.set(Some(pool));
        outcome.unwrap_or_else(|payload| panic::resume_unwind(payload)).map_err(refusal)
    }
}

fn wait<T>(receiver: Receiver<thread::Result<T>>) -> PyResult<thread::Result<T>> {
    loop {
        match receiver.recv_timeout(SIGNAL_INTERVAL) {
            Ok(outcome) => return Ok(outcome),
            // A daemon thread may still be waiting when the interpreter shuts down.
            Err(_) => Python::try_attach(|py| py.check_signals()).transpose()?,
        };
    }
}

thread_local! {
    /// Kept between calls, since starting threads takes longer than a small calculation.
    static IDLE: Cell<Option<Pool>> = const { Cell::new(None) };
}

/// Rayon's global pool would not do: `multiprocessing` forks, and the child has none of its threads.
struct Pool {
    pool: ThreadPool,
    threads: Threads,
    process: u32,
}

impl Pool {
    fn take(threads: Threads) -> PyResult<Self> {
        let process = process::id();
        match IDLE.take() {
            // To drop it would be to wake threads that only the parent process has.
            Some(inherited) if inherited.process != process => mem::forget(inherited),
            Some(idle) if idle.threads == threads => return Ok(idle),
            _ => {}
        }
        let builder = ThreadPoolBuilder::new().num_threads(threads.0.unwrap_or(0));
        let pool = builder.stack_size(STACK_BYTES).build().map_err(|cause| {
            refusal(format!("cannot start the threads ({cause}); ask for fewer with `threads`"))
        })?;
        Ok(Self { pool, threads, process })
    }
}
