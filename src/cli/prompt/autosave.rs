//! A saved game after every move. Each game at each prompt has a file of its own, held by a lock.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use super::state_folder;
use crate::cli::{Failure, warn};
use crate::language::shown;
use crate::table::{Code, Reply, Table, is_saved_game, write_atomically};

/// How many autosaves are kept, besides those in use.
const KEPT: usize = 20;

pub(in crate::cli) struct Autosaves {
    folder: Option<PathBuf>,
    slot: Option<Slot>,
    failing: bool,
}

struct Slot {
    path: PathBuf,
    /// Tells this game from the next one at the same prompt.
    seed: u64,
    _lock: File,
}

/// Locks the file beside `save`; the save itself is replaced at each move, so it cannot hold a lock.
fn lock(save: &Path) -> Option<File> {
    File::create(save.with_extension("lock"))
        .ok()
        .filter(|file| !matches!(file.try_lock(), Err(fs::TryLockError::WouldBlock)))
}

impl Autosaves {
    pub(in crate::cli) fn open() -> Self {
        Self { folder: state_folder().map(|folder| folder.join("autosave")), slot: None, failing: false }
    }

    /// The autosaves, the latest first.
    fn list(&self) -> Vec<PathBuf> {
        let entries = self.folder.iter().filter_map(|folder| fs::read_dir(folder).ok()).flatten().flatten();
        let mut saves: Vec<_> = entries
            .map(|entry| entry.path())
            .filter(|path| path.is_file() && path.extension().is_some_and(|end| end == "uno"))
            .collect();
        saves.sort_by_cached_key(|path| {
            std::cmp::Reverse(fs::metadata(path).and_then(|metadata| metadata.modified()).ok())
        });
        saves
    }

    /// Loads the latest game that no other prompt has open, or else a copy of one that is open.
    pub(in crate::cli) fn resume(&mut self, table: &mut Table) -> Result<Reply, Failure> {
        let mut saves: Vec<_> = self.list().into_iter().map(|path| (lock(&path), path)).collect();
        saves.sort_by_key(|(lock, _)| lock.is_none());
        for (lock, path) in saves {
            if !File::open(&path).is_ok_and(|file| is_saved_game(io::BufReader::new(file))) {
                warn(format_args!("The autosave {} is damaged, and is left as it is.", shown(&path)));
                continue;
            }
            match table.resume(&path) {
                Ok(reply) => {
                    self.slot = lock.map(|_lock| Slot { path, seed: table.seed(), _lock });
                    return Ok(reply);
                }
                // The game is whole, and needs another release or a `--bot` flag.
                Err(error) if matches!(error.code(), Code::Version | Code::UnknownBot) => {
                    return Err(Failure::call(error));
                }
                Err(error) => {
                    warn(format_args!("An autosave cannot be loaded, and is left as it is: {error}"))
                }
            }
        }
        Err(Failure::call("there is no game to resume; start one with `uno`, then `new`"))
    }

    /// Saves the game, if there is one. A failure is told once, and does not stop play.
    pub(super) fn keep(&mut self, table: &Table) {
        self.slot.take_if(|slot| table.game().is_none() || slot.seed != table.seed());
        if table.game().is_none() {
            return;
        }
        let outcome = self.write(table);
        if let Some(error) = outcome.as_ref().err().filter(|_| !self.failing) {
            let place =
                self.folder.as_deref().map(|folder| format!(" in {}", shown(folder))).unwrap_or_default();
            warn(format_args!(
                "The game cannot be autosaved{place}: {error}. `save FILE` keeps it elsewhere."
            ));
        }
        self.failing = outcome.is_err();
    }

    /// Whether the game as it stands is on disk.
    pub(super) const fn is_current(&self) -> bool {
        self.slot.is_some() && !self.failing
    }

    fn write(&mut self, table: &Table) -> io::Result<()> {
        let slot = match self.slot.take() {
            Some(slot) => slot,
            None => self.new_slot(table.seed())?,
        };
        write_atomically(&self.slot.insert(slot).path, &table.saved_game())
    }

    fn new_slot(&self, seed: u64) -> io::Result<Slot> {
        let folder = self.folder.as_ref().ok_or_else(|| io::Error::other("there is no home folder"))?;
        fs::create_dir_all(folder)?;
        for old in self.list().iter().skip(KEPT - 1).filter(|old| lock(old).is_some()) {
            // One that stays does no harm.
            let _ = fs::remove_file(old).and_then(|()| fs::remove_file(old.with_extension("lock")));
        }
        let (_lock, path) =
            tempfile::Builder::new().prefix("game-").suffix(".lock").tempfile_in(folder)?.keep()?;
        // Where the file system has no locks, the unique name still keeps new games apart.
        let _ = _lock.try_lock();
        Ok(Slot { path: path.with_extension("uno"), seed, _lock })
    }
}
