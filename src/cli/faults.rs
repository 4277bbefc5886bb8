//! Telling the author of an outside bot what went wrong.

use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::{Failure, Status, warn};
use crate::arena::{FaultKind, Program};
use crate::language::shown;
use crate::table::FaultReport;

/// How many faults are reported in full. A broken bot has one in every game.
const IN_FULL: usize = 10;

pub(super) struct Faults {
    /// The flags that start the same programs.
    flags: String,
    folder: PathBuf,
    seen: AtomicUsize,
}

impl Faults {
    /// Saved games go to `folder`, or else among the temporary files.
    pub(super) fn new(programs: &[Arc<Program>], folder: Option<PathBuf>) -> Self {
        let flags = Program::flags(programs);
        Self { flags, folder: folder.unwrap_or_else(std::env::temp_dir), seen: AtomicUsize::new(0) }
    }

    pub(super) fn report(&self, place: &str, FaultReport { fault, saved_game }: &FaultReport) {
        if self.seen.fetch_add(1, Ordering::Relaxed) >= IN_FULL {
            return warn(format_args!("{place}bot {}: {}: {}", fault.bot, fault.kind, fault.cause));
        }
        match self.keep(saved_game) {
            Ok(path) => warn(format_args!(
                "{place}{fault}\n  to reproduce: uno run{} {}",
                self.flags,
                shell_words::quote(&shown(&path))
            )),
            Err(error) => warn(format_args!("{place}{fault}\n  the game could not be saved: {error}")),
        }
    }

    /// Reports the faults of a table's reply. A program that cannot start ends the run.
    pub(super) fn report_all(&self, reports: &[FaultReport]) -> Result<(), Failure> {
        for report in reports {
            if report.fault.kind == FaultKind::StartFailure {
                return Err(Failure::call(&report.fault));
            }
            self.report("", report);
        }
        Ok(())
    }

    pub(super) fn status(&self) -> Status {
        Status::failed_if(self.seen.load(Ordering::Relaxed) > 0)
    }

    fn keep(&self, saved_game: &str) -> io::Result<PathBuf> {
        let mut file =
            tempfile::Builder::new().prefix("uno-fault-").suffix(".uno").tempfile_in(&self.folder)?;
        file.write_all(saved_game.as_bytes())?;
        Ok(file.keep()?.1)
    }
}
