//! Where saved games are kept.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{self, Cursor, Read};
use std::path::{Path, PathBuf};

use super::write::Staged;
use super::{Access, MAX_SAVE, saved_text, write_atomically};
use crate::language::{Change, Command, Line, Lines, Setup, Vocabulary, plain_spelling};
use crate::record::Record;

/// How far into a file its first command is looked for.
const FIRST_COMMAND_WITHIN: u64 = 64 << 10;

#[derive(Default)]
pub(crate) enum Storage {
    #[default]
    Disk,
    /// Saves stay in memory. Other files are read from `folder`, if there is one.
    Scratch { folder: Option<PathBuf>, saved: HashMap<PathBuf, String> },
}

/// A file that is open for reading.
pub(crate) struct Opened {
    pub size: u64,
    pub bytes: Box<dyn Read>,
}

impl Storage {
    pub(crate) fn scratch(folder: Option<PathBuf>) -> Self {
        Self::Scratch { folder, saved: HashMap::new() }
    }

    /// The path that `name` stands for.
    pub(crate) fn locate(&self, name: &str) -> PathBuf {
        match self {
            Self::Disk => below_home(name),
            Self::Scratch { .. } => name.into(),
        }
    }

    /// The path to read for `name`. An editor may have curled a script's apostrophes, so if no file has that
    /// very name, its plain spelling is tried.
    pub(crate) fn find(&self, name: &str) -> PathBuf {
        let exact = self.locate(name);
        let plain = self.locate(&plain_spelling(name));
        let is_missing =
            |path: &Path| self.open(path).is_err_and(|error| error.kind() == io::ErrorKind::NotFound);
        if is_missing(&exact) && !is_missing(&plain) { plain } else { exact }
    }

    pub(crate) fn open(&self, path: &Path) -> io::Result<Opened> {
        match self {
            Self::Disk => open_regular(path),
            Self::Scratch { folder, saved } => match saved.get(path) {
                Some(text) => {
                    Ok(Opened { size: text.len() as u64, bytes: Box::new(Cursor::new(text.clone())) })
                }
                None => open_regular(&folder.as_ref().ok_or(io::ErrorKind::NotFound)?.join(path)),
            },
        }
    }

    /// Whether writing a game to `path` would destroy something else.
    pub(crate) fn holds_other_than_a_game(&self, path: &Path) -> io::Result<bool> {
        match self.open(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(false),
            opened => opened.map(|file| file.size > 0 && !is_saved_game(file.bytes)),
        }
    }

    /// Whether the saved game at `path` gets as far as the deal.
    pub(crate) fn holds_a_dealt_game(&self, path: &Path) -> bool {
        let is_start =
            |command: Option<Command>| matches!(command, Some(Command::Change(Change::Setup(Setup::Start))));
        self.open(path).is_ok_and(|file| commands(file.bytes).any(is_start))
    }

    /// Whether the script at `path` leaves the shuffle open: it gives no seed, and nothing in it depends on one.
    pub(crate) fn holds_only_a_setup(&self, path: &Path) -> bool {
        let needs_its_seed = |command: Command| {
            let is_seed = matches!(command, Command::Change(Change::Setup(Setup::Seed(_))));
            is_seed || command.as_move().is_some() || matches!(command, Command::Expect(_))
        };
        self.open(path)
            .is_ok_and(|file| file.size <= MAX_SAVE && !commands(file.bytes).flatten().any(needs_its_seed))
    }

    /// Fails if `path` is in a folder that does not exist.
    pub(crate) fn check_folder(&self, path: &Path) -> io::Result<()> {
        match (self, std::path::absolute(path)?.parent()) {
            (Self::Disk, Some(folder)) => fs::metadata(folder).map(drop),
            _ => Ok(()),
        }
    }

    pub(crate) fn write(&mut self, path: &Path, text: String) -> io::Result<()> {
        match self {
            Self::Disk => write_atomically(path, &text, Access::Usual)?,
            Self::Scratch { saved, .. } => drop(saved.insert(path.to_owned(), text)),
        }
        Ok(())
    }
}

/// `name` with a leading `~/` read as the home folder, as in a shell.
pub(crate) fn below_home(name: &str) -> PathBuf {
    let in_home = name.strip_prefix("~/").and_then(|rest| Some(etcetera::home_dir().ok()?.join(rest)));
    in_home.unwrap_or_else(|| name.into())
}

/// Opens a regular file. Anything else is refused, since a pipe or a device could hang.
pub(crate) fn open_regular(path: &Path) -> io::Result<Opened> {
    let metadata = fs::metadata(path)?;
    if !metadata.is_file() {
        return Err(io::Error::other("it is not a regular file"));
    }
    Ok(Opened { size: metadata.len(), bytes: Box::new(File::open(path)?.take(metadata.len())) })
}

/// The commands of a script, with `None` for a line that is not in the language.
fn commands(bytes: impl Read) -> impl Iterator<Item = Option<Command>> {
    let lines = Lines::new(bytes).into_iter().flatten().map_while(Result::ok);
    lines.filter_map(|text| {
        let line = Line::new(&text);
        (!line.is_blank()).then(|| Some(line.parse(Vocabulary::STANDARD).ok()?.command.value))
    })
}

/// Whether the first command is `version N`.
pub(crate) fn is_saved_game(bytes: impl Read) -> bool {
    matches!(commands(bytes.take(FIRST_COMMAND_WITHIN)).next(), Some(Some(Command::Version(_))))
}

/// Writes a saved game without waiting for the disk. Any other file in the way is left alone.
pub(crate) fn write_one_of_many(path: &Path, record: Record<'_>) -> io::Result<()> {
    if Storage::Disk.holds_other_than_a_game(path)? {
        return Err(io::Error::other("a file of that name is not a saved game"));
    }
    Staged::new(path, &saved_text(record)?, Access::Usual)?.put_in_place()
}
