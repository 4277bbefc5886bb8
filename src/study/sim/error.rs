//! Why a simulation cannot go on.

use std::io;
use std::path::PathBuf;

use crate::game::engine::{Refusal, SetupError};
use crate::host::arena::Fault;
use crate::language::shown;

#[derive(Debug, thiserror::Error)]
pub(crate) enum SimError {
    #[error("{0}; `--bots`, `--rules` and `--set` choose the table")]
    Setup(#[from] SetupError),
    #[error("{0}")]
    Start(Box<Fault>),
    #[error("cannot write {}: {}", shown(.0), .1)]
    Record(PathBuf, io::Error),
    #[error("a built-in bot chose a move that is refused: {0}")]
    Refused(Refusal),
    #[error("cannot start the threads: {0}")]
    Threads(#[from] rayon::ThreadPoolBuildError),
    #[error("`--until-decided` compares two bots with the same number of seats, as in `--bots hard,basic`")]
    NotTwoSides,
    #[error(
        "partners win together, so `--until-decided` needs a bot for each team, as in `--bots hard,basic,hard,basic`"
    )]
    MixedTeams,
}
