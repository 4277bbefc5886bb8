//! How the program ends.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use crate::host::local::file_error;
use crate::language::{printable, shown};
use crate::study::sim::SimError;

/// The exit status. Of two, the greater is the one to report.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Status {
    Done = 0,
    /// A command, an expectation, a transcript or a bot failed.
    Failed = 1,
    /// The call was wrong, or a file or a program could not be used.
    Unusable = 2,
    Interrupted = 130,
}

impl Status {
    pub(super) const fn failed_if(failed: bool) -> Self {
        if failed { Self::Failed } else { Self::Done }
    }
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> Self {
        Self::from(status as u8)
    }
}

/// Why the program cannot go on.
#[derive(Debug, thiserror::Error)]
pub(super) enum Failure {
    #[error("{0}")]
    Call(String),
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
}

impl From<SimError> for Failure {
    fn from(error: SimError) -> Self {
        Self::call(error)
    }
}

impl Failure {
    pub(super) fn call(message: impl ToString) -> Self {
        Self::Call(message.to_string())
    }

    /// In the reader's language, as is [`Failure::cannot_write`].
    pub(super) fn cannot_read(path: &Path, error: &io::Error) -> Self {
        Self::call(file_error("file-cannot-read", path, error))
    }

    pub(super) fn cannot_write(path: &Path, error: &io::Error) -> Self {
        Self::call(file_error("file-cannot-write", path, error))
    }

    pub(super) fn file(doing: &str, path: &Path, error: impl Display) -> Self {
        Self::Call(format!("cannot {doing} {}: {error}", shown(path)))
    }
}

/// Writes to standard error, as plain text. If that fails there is no one left to tell.
pub(super) fn warn(message: impl Display) {
    let text: String = message.to_string().lines().map(|line| printable(line) + "\n").collect();
    let _ = io::stderr().write_all(text.as_bytes());
}
