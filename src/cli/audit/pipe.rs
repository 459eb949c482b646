//! A stream that Ctrl-C can cut off, however long its writer keeps silent.

use std::fs::File;
use std::io::{self, Cursor, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::sync::Weak;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::Duration;

use crate::cli::interrupt::Interrupt;
use crate::error::Result;
use crate::text::Input;

const CHUNK_BYTES: usize = 1 << 16;
const CHUNKS_AHEAD: usize = 4;
/// How long a wait for the writer lasts between looks at Ctrl-C.
const PATIENCE: Duration = Duration::from_millis(50);

type Chunk = io::Result<Vec<u8>>;

/// The log that an argument names. If it is a stream, a signal makes it fail rather than end, so that
/// a line that was cut off is never read as a whole one.
pub(super) fn input(path: &Path, interrupt: Weak<Interrupt>) -> Result<Input> {
    let input = Input::from_argument(path);
    if input.size()?.is_some() {
        return Ok(input);
    }
    let pipe = Pipe { path: path.to_owned(), chunks: None, chunk: Cursor::default(), interrupt };
    Ok(Input::stream(input.name(), pipe))
}

/// A read cannot be called off, so a thread of its own does the waiting.
struct Pipe {
    path: PathBuf,
    /// Absent until the stream's turn comes.
    chunks: Option<Receiver<Chunk>>,
    chunk: Cursor<Vec<u8>>,
    interrupt: Weak<Interrupt>,
}

impl Read for Pipe {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.chunk.position() == self.chunk.get_ref().len() as u64 {
            let chunks = match &mut self.chunks {
                Some(chunks) => chunks,
                none => none.insert(start(self.path.clone())?),
            };
            let next = chunks.recv_timeout(PATIENCE);
            // This comes before the end of the stream, since Ctrl-C ends the writer too.
            if self.interrupt.upgrade().is_some_and(|interrupt| interrupt.exit().is_some()) {
                return Err(io::Error::other("interrupted"));
            }
            match next {
                Ok(chunk) => self.chunk = Cursor::new(chunk?),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Ok(0),
            }
        }
        self.chunk.read(buffer)
    }
}

fn start(path: PathBuf) -> io::Result<Receiver<Chunk>> {
    let (sender, receiver) = mpsc::sync_channel(CHUNKS_AHEAD);
    thread::Builder::new().spawn(move || {
        let outcome = match path == Path::new("-") {
            true => pass_on(io::stdin(), &sender),
            false => File::open(path).and_then(|file| pass_on(file, &sender)),
        };
        // If nobody listens, the audit has ended already.
        let _ = outcome.map_err(|cause| sender.send(Err(cause)));
    })?;
    Ok(receiver)
}

fn pass_on(mut source: impl Read, sender: &SyncSender<Chunk>) -> io::Result<()> {
    let mut buffer = vec![0; CHUNK_BYTES];
    loop {
        match source.read(&mut buffer) {
            Ok(count) if count > 0 && sender.send(Ok(buffer[..count].to_vec())).is_ok() => {}
            Err(cause) if cause.kind() == ErrorKind::Interrupted => {}
            end => return end.map(drop),
        }
    }
}
