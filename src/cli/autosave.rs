//! A saved game after every move. Each game at each prompt has a file of its own, held by a lock.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::failure::{Failure, warn};
use super::folders::{create_private, state_folder};
use crate::game::engine::Phase;
use crate::game::rules::RuleSet;
use crate::host::files::{Access, is_saved_game, open_regular, saved_text, write_atomically};
use crate::host::local::Table;
use crate::language::{Name, all_of, say, shown};
use crate::output::render::Code;
use crate::table::referee::{GameId, Referee};

/// How many autosaves of each [`Progress`] are kept, besides those in use.
const KEPT: usize = 20;

/// How far a game has got at this prompt. Each stage has its own room, so that a game which was only dealt or
/// loaded never pushes out one that was played.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Progress {
    Dealt,
    Played,
}

impl Progress {
    /// How the names of its files begin.
    const fn prefix(self) -> &'static str {
        match self {
            Self::Dealt => "deal-",
            Self::Played => "game-",
        }
    }

    fn of(path: &Path) -> Self {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if name.starts_with(Self::Dealt.prefix()) { Self::Dealt } else { Self::Played }
    }
}

pub(super) struct Autosaves {
    folder: Option<PathBuf>,
    /// The file of the game at the table.
    slot: Option<Slot>,
    /// The files of this prompt's earlier games, to which `undo` may return.
    earlier: Vec<EarlierFile>,
    failing: bool,
}

struct Slot {
    game: GameId,
    path: PathBuf,
    /// Whether the file was there before this prompt, and so is never removed for being undone.
    resumed: bool,
    _lock: File,
}

struct EarlierFile {
    game: GameId,
    path: PathBuf,
    resumed: bool,
    /// If the file has changed since, another prompt has gone on with the game.
    modified: Option<SystemTime>,
}

/// Locks the file beside `save`; the save itself is replaced at each move, so it cannot hold a lock.
fn lock(save: &Path) -> Option<File> {
    // Opening for reading too keeps a pipe of that name from blocking.
    let file = File::options().read(true).append(true).create(true).open(save.with_extension("lock")).ok()?;
    (!matches!(file.try_lock(), Err(fs::TryLockError::WouldBlock))).then_some(file)
}

fn modified(path: &Path) -> Option<SystemTime> {
    fs::metadata(path).and_then(|metadata| metadata.modified()).ok()
}

/// Removes an autosave that is locked. One that stays does no harm.
fn remove(save: &Path) {
    let _ = fs::remove_file(save);
    let _ = fs::remove_file(save.with_extension("lock"));
}

impl EarlierFile {
    /// Takes the file again, if it is as it was left.
    fn reclaim(self) -> Option<Slot> {
        let Self { game, path, resumed, modified: left_at } = self;
        let is_unchanged = || left_at.is_some() && modified(&path) == left_at;
        let lock = is_unchanged().then(|| lock(&path)).flatten().filter(|_| is_unchanged())?;
        Some(Slot { game, path, resumed, _lock: lock })
    }
}

impl Autosaves {
    pub(super) fn open() -> Self {
        let folder = state_folder().map(|folder| folder.join("autosave"));
        Self { folder, slot: None, earlier: Vec::new(), failing: false }
    }

    /// The autosaves, the latest first.
    fn list(&self) -> Vec<PathBuf> {
        let entries = self.folder.iter().filter_map(|folder| fs::read_dir(folder).ok()).flatten().flatten();
        let mut saves: Vec<_> = entries.map(|entry| entry.path()).collect();
        saves.retain(|path| path.is_file() && path.extension().is_some_and(|end| end == "uno"));
        saves.sort_by_cached_key(|path| Reverse(modified(path)));
        saves
    }

    /// Loads the latest game that no other prompt has open, or else a copy of one that is open.
    pub(super) fn resume(&mut self, table: &mut Table) -> Result<(), Failure> {
        let others =
            self.list().into_iter().filter(|path| self.slot.as_ref().is_none_or(|slot| slot.path != *path));
        let mut saves: Vec<_> = others.map(|path| (lock(&path), path)).collect();
        saves.sort_by_key(|(lock, _)| lock.is_none());
        for (lock, path) in saves {
            if !open_regular(&path).is_ok_and(|file| is_saved_game(file.bytes)) {
                warn(say!("prompt-autosave-damaged", path = shown(&path)));
                continue;
            }
            match table.resume(&path) {
                Ok(()) => {
                    let game = table.referee().game_id();
                    self.leave_slot();
                    self.earlier.retain(|file| file.path != path);
                    self.slot = lock.map(|lock| Slot { game, path, resumed: true, _lock: lock });
                    return Ok(());
                }
                // The game is whole, and needs another release, a `--bot` flag or more time.
                Err(error)
                    if matches!(error.code(), Code::Version | Code::UnknownBot | Code::Interrupted) =>
                {
                    return Err(Failure::call(error));
                }
                Err(error) => warn(say!("prompt-autosave-unloadable", error = error.to_string())),
            }
        }
        Err(Failure::call(say!("prompt-nothing-to-resume")))
    }

    /// A sentence on the game that `resume` would load, if that is not over.
    pub(super) fn reminder(&self) -> Option<String> {
        /// A longer game is not read, which would slow the start.
        const WORTH_READING: u64 = 1 << 20;
        let path = self.list().into_iter().find(|path| lock(path).is_some())?;
        if open_regular(&path).ok()?.size > WORTH_READING {
            return Some(say!("prompt-unfinished"));
        }
        let mut table = Table::new(RuleSet::default(), Some(0));
        match table.resume(&path) {
            Ok(()) => {
                let game = table.game().filter(|game| game.phase() != Phase::MatchOver)?;
                let players = all_of(table.referee().names().iter().map(Name::shown));
                Some(say!("prompt-unfinished-round", players, round = game.round()))
            }
            Err(error) => (error.code() == Code::UnknownBot).then(|| say!("prompt-unfinished")),
        }
    }

    /// Saves the game, if there is one. `played` is whether a move has just been made in it. A failure is told
    /// once, and does not stop play.
    pub(super) fn keep(&mut self, referee: &Referee, played: bool) {
        self.follow(referee);
        if referee.game().is_none() {
            return;
        }
        let outcome = self.write(referee, played);
        if let Some(error) = outcome.as_ref().err().filter(|_| !self.failing) {
            let advice = match error.kind() {
                io::ErrorKind::FileTooLarge => say!("prompt-autosave-stays"),
                _ => say!("prompt-autosave-elsewhere"),
            };
            let error = error.to_string();
            warn(match &self.folder {
                Some(folder) => say!("prompt-autosave-failed-in", path = shown(folder), error, advice),
                None => say!("prompt-autosave-failed", error, advice),
            });
        }
        self.failing = outcome.is_err();
    }

    /// Whether the game as it stands is on disk.
    pub(super) const fn is_current(&self) -> bool {
        self.slot.is_some() && !self.failing
    }

    /// Moves to the file of the game that is now at the table, and removes those of games that were undone.
    fn follow(&mut self, referee: &Referee) {
        let game = referee.game_id();
        let is_dealt = referee.game().is_some();
        if is_dealt && self.slot.as_ref().is_some_and(|slot| slot.game == game) {
            return;
        }
        self.leave_slot();
        while let Some(file) = self.earlier.pop_if(|file| file.game >= game) {
            match file.reclaim() {
                Some(slot) if is_dealt && slot.game == game => self.slot = Some(slot),
                Some(undone) if !undone.resumed => remove(&undone.path),
                _ => {}
            }
        }
    }

    fn leave_slot(&mut self) {
        if let Some(Slot { game, path, resumed, .. }) = self.slot.take() {
            self.earlier.retain(|file| file.path.exists());
            self.earlier.push(EarlierFile { game, modified: modified(&path), path, resumed });
        }
    }

    fn write(&mut self, referee: &Referee, played: bool) -> io::Result<()> {
        let text = saved_text(referee.record())?;
        let folder = self.folder.as_ref().ok_or_else(|| io::Error::other(say!("prompt-no-home")))?;
        create_private(folder)?;
        if let Some(slot) =
            self.slot.as_ref().filter(|slot| !played || Progress::of(&slot.path) == Progress::Played)
        {
            return write_atomically(&slot.path, &text, Access::OwnerOnly);
        }
        let stage = if played { Progress::Played } else { Progress::Dealt };
        let (lock, path) =
            tempfile::Builder::new().prefix(stage.prefix()).suffix(".lock").tempfile_in(folder)?.keep()?;
        // Where the file system has no locks, the unique name still keeps new games apart.
        let _ = lock.try_lock();
        let path = path.with_extension("uno");
        write_atomically(&path, &text, Access::OwnerOnly).inspect_err(|_| remove(&path))?;
        let slot = Slot { game: referee.game_id(), path, resumed: false, _lock: lock };
        if let Some(outgrown) = self.slot.replace(slot) {
            remove(&outgrown.path);
        }
        self.remove_oldest(stage);
        Ok(())
    }

    fn remove_oldest(&self, stage: Progress) {
        for old in self.list().iter().filter(|path| Progress::of(path) == stage).skip(KEPT) {
            if let Some(_lock) = lock(old) {
                remove(old);
            }
        }
    }
}
