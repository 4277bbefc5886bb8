use std::fmt;

use serde::Serialize;

use crate::language::printable;

/// The five ways in which an outside bot can fail.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum FaultKind {
    StartFailure,
    Timeout,
    Crash,
    MalformedAnswer,
    IllegalMove,
}

/// A failure of an outside bot, with what its author needs to find the cause.
#[derive(Clone, Debug)]
pub(crate) struct Fault {
    pub bot: String,
    pub kind: FaultKind,
    pub cause: String,
    /// The last lines sent and received, each marked with its direction.
    pub exchange: Vec<String>,
    /// The end of the bot's standard error.
    pub stderr: String,
}

impl fmt::Display for FaultKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::StartFailure => "start failure",
            Self::Timeout => "time-out",
            Self::Crash => "crash",
            Self::MalformedAnswer => "malformed answer",
            Self::IllegalMove => "illegal move",
        })
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "bot {}: {}: {}", self.bot, self.kind, printable(&self.cause))?;
        for line in &self.exchange {
            write!(f, "\n  {}", printable(line))?;
        }
        self.stderr.lines().try_for_each(|line| write!(f, "\n  stderr:   {}", printable(line)))
    }
}
