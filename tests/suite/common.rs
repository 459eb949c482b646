//! Runs the real command as a user would.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

/// What a run of the command left behind.
#[derive(Debug)]
pub struct Outcome {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

/// The command with these arguments, split as a shell splits them, to be run in `folder`.
pub fn command(folder: &Path, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pokerodds"));
    command.args(shlex::split(arguments).expect("balanced quotes")).current_dir(folder);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// Runs the command in `folder` with `input` on standard input.
pub fn run_with(folder: &Path, arguments: &str, input: &[u8]) -> Outcome {
    let mut child = command(folder, arguments).spawn().expect("the command starts");
    let mut stdin = child.stdin.take().expect("a pipe");
    let output = std::thread::scope(|scope| {
        // A command that refuses its input may close the pipe early.
        scope.spawn(move || stdin.write_all(input).ok());
        child.wait_with_output().expect("the command ends")
    });
    Outcome {
        status: output.status.code(),
        stdout: String::from_utf8_lossy(&output.stdout).into_owned(),
        stderr: String::from_utf8_lossy(&output.stderr).into_owned(),
    }
}

pub fn run_in(folder: &Path, arguments: &str) -> Outcome {
    run_with(folder, arguments, b"")
}

/// Runs the command in the project's root.
pub fn run(arguments: &str) -> Outcome {
    run_in(Path::new(env!("CARGO_MANIFEST_DIR")), arguments)
}

impl Outcome {
    /// The standard output of a run that must have succeeded.
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!(self.status, Some(0), "{}", self.stderr);
        self.stdout
    }

    #[track_caller]
    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|cause| panic!("{cause}: {self:?}"))
    }

    /// Asserts exit status 2, no results, and one line of explanation that holds every one of `words`.
    #[track_caller]
    pub fn refused(&self, words: &[&str]) {
        assert_eq!((self.status, &*self.stdout), (Some(2), ""), "{}", self.stderr);
        assert_eq!(self.stderr.lines().count(), 1, "{}", self.stderr);
        for word in words {
            assert!(self.stderr.contains(word), "no {word:?} in {:?}", self.stderr);
        }
    }
}

/// One column of a CSV that has no quoted fields.
#[track_caller]
pub fn column<'a>(csv: &'a str, name: &str) -> Vec<&'a str> {
    let mut rows = csv.lines().map(|line| line.split(','));
    let index = rows.next().and_then(|mut header| header.position(|found| found == name));
    let index = index.unwrap_or_else(|| panic!("no column {name} in {csv}"));
    rows.map(|mut row| row.nth(index).expect("rows of one shape")).collect()
}
