//! Telling the author of an outside bot what went wrong.

use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock};

use super::failure::{Failure, Status, warn};
use crate::host::arena::{Fault, Roster};
use crate::host::files::saved_text;
use crate::host::local::FaultListener;
use crate::language::shown;
use crate::table::record::Record;
use crate::table::referee::FaultKind;

/// How many faults are reported in full. A broken bot has one in every game.
const IN_FULL: usize = 10;

#[derive(Default)]
pub(super) struct Faults {
    /// The flags that start the same programs.
    flags: String,
    /// Where the games of the faults are saved; with `None`, among the temporary files.
    folder: Option<PathBuf>,
    seen: AtomicUsize,
    start_failure: OnceLock<Fault>,
}

impl Faults {
    pub(super) fn new(roster: &Roster, folder: Option<PathBuf>) -> Self {
        Self { flags: roster.flags(), folder, ..Self::default() }
    }

    /// Reports a table's faults as they happen, but keeps a start failure for [`Faults::check_started`].
    pub(super) fn listener(self: &Arc<Self>) -> FaultListener {
        let faults = self.clone();
        Arc::new(move |fault: &Fault, game: Record<'_>| {
            if fault.kind == FaultKind::StartFailure {
                faults.start_failure.get_or_init(|| fault.clone());
            } else {
                faults.report("", fault, game);
            }
        })
    }

    pub(super) fn report(&self, place: &str, fault: &Fault, game: Record<'_>) {
        if self.seen.fetch_add(1, Ordering::Relaxed) >= IN_FULL {
            return warn(format_args!("{place}bot {}: {}: {}", fault.bot, fault.kind, fault.cause));
        }
        let ending = match self.save(game) {
            Ok(path) => format!("to reproduce: uno run{} {}", self.flags, shell_words::quote(&shown(&path))),
            Err(error) => format!("the game could not be saved: {error}"),
        };
        warn(format_args!("{place}{fault}\n  {ending}"));
    }

    /// Fails if a program could not start, which ends the run.
    pub(super) fn check_started(&self) -> Result<(), Failure> {
        self.start_failure.get().map_or(Ok(()), |fault| Err(Failure::call(fault)))
    }

    pub(super) fn status(&self) -> Status {
        Status::failed_if(self.seen.load(Ordering::Relaxed) > 0)
    }

    fn save(&self, game: Record<'_>) -> io::Result<PathBuf> {
        let folder = self.folder.clone().unwrap_or_else(std::env::temp_dir);
        let mut file = tempfile::Builder::new().prefix("uno-fault-").suffix(".uno").tempfile_in(folder)?;
        file.write_all(saved_text(game)?.as_bytes())?;
        Ok(file.keep()?.1)
    }
}
