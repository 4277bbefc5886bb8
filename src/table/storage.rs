//! Where saved games are kept.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Cursor, Read, Write};
use std::path::{Path, PathBuf};

use crate::language::{Command, Line, Lines, Setup};

pub(crate) enum Storage {
    Disk,
    /// Saves stay in memory. Other files are read from `folder`, if there is one.
    Scratch {
        folder: Option<PathBuf>,
        saved: HashMap<PathBuf, String>,
    },
}

impl Storage {
    pub(crate) fn scratch(folder: Option<PathBuf>) -> Self {
        Self::Scratch { folder, saved: HashMap::new() }
    }

    /// The path that `name` stands for. On disk, `~/` is the home folder, as in a shell.
    pub(super) fn locate(&self, name: &str) -> PathBuf {
        let below_home = name.strip_prefix("~/").filter(|_| matches!(self, Self::Disk));
        below_home.and_then(|rest| Some(etcetera::home_dir().ok()?.join(rest))).unwrap_or_else(|| name.into())
    }

    /// A file's size and contents. Only a regular file is opened, since a pipe or a device could hang.
    pub(super) fn open(&self, path: &Path) -> io::Result<(u64, Box<dyn BufRead>)> {
        let path = match self {
            Self::Disk => path.to_owned(),
            Self::Scratch { folder, saved } => match saved.get(path) {
                Some(text) => return Ok((text.len() as u64, Box::new(Cursor::new(text.clone())))),
                None => folder.as_ref().ok_or(io::ErrorKind::NotFound)?.join(path),
            },
        };
        let metadata = fs::metadata(&path)?;
        if !metadata.is_file() {
            return Err(io::Error::other("it is not a regular file"));
        }
        Ok((metadata.len(), Box::new(BufReader::new(File::open(path)?.take(metadata.len())))))
    }

    /// Whether writing a game to `path` would destroy something else.
    pub(super) fn holds_other_than_a_game(&self, path: &Path) -> io::Result<bool> {
        match self.open(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(false),
            opened => opened.map(|(size, text)| size > 0 && !is_saved_game(text)),
        }
    }

    /// Whether the saved game at `path` gets as far as the deal.
    pub(super) fn holds_a_dealt_game(&self, path: &Path) -> bool {
        self.open(path)
            .is_ok_and(|(_, text)| Lines::new(text).map_while(Result::ok).any(|line| line == "start"))
    }

    /// Fails if `path` is in a folder that does not exist.
    pub(super) fn check_folder(&self, path: &Path) -> io::Result<()> {
        match (self, std::path::absolute(path)?.parent()) {
            (Self::Disk, Some(folder)) => fs::metadata(folder).map(drop),
            _ => Ok(()),
        }
    }

    pub(super) fn write(&mut self, path: &Path, text: String) -> io::Result<()> {
        match self {
            Self::Disk => write_atomically(path, &text)?,
            Self::Scratch { saved, .. } => drop(saved.insert(path.to_owned(), text)),
        }
        Ok(())
    }
}

/// Whether the first command of `text` is `version N`.
pub(crate) fn is_saved_game(text: impl BufRead) -> bool {
    let first = Lines::new(text.take(1 << 16)).map_while(Result::ok).find(|line| !Line::new(line).is_blank());
    let statement = first.and_then(|line| Line::new(&line).parse().ok());
    statement.is_some_and(|statement| matches!(statement.command.value, Command::Setup(Setup::Version(_))))
}

/// Writes one of many saved games, without waiting for the disk. Any other file in the way is left alone.
pub(crate) fn write_saved_game(path: &Path, text: &str) -> io::Result<()> {
    if Storage::Disk.holds_other_than_a_game(path)? {
        return Err(io::Error::other("a file of that name is not a saved game"));
    }
    stage(path, text).and_then(|(file, path)| Ok(file.persist(path).map(drop)?))
}

/// Replaces a file whole or not at all, keeping its permissions and any link to it.
pub(crate) fn write_atomically(path: &Path, text: &str) -> io::Result<()> {
    let (file, path) = stage(path, text)?;
    file.as_file().sync_all()?;
    Ok(file.persist(path).map(drop)?)
}

/// Writes `text` beside the file that `path` leads to, and returns both.
fn stage(path: &Path, text: &str) -> io::Result<(tempfile::NamedTempFile, PathBuf)> {
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let permissions = fs::metadata(&path).map(|metadata| metadata.permissions()).ok();
    if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
    }
    let folder = path.parent().ok_or(io::ErrorKind::IsADirectory)?;
    let mut file = tempfile::Builder::new().prefix(".uno-").make_in(folder, |path| File::create_new(path))?;
    permissions.map_or(Ok(()), |permissions| file.as_file().set_permissions(permissions))?;
    file.as_file_mut().write_all(text.as_bytes())?;
    Ok((file, path))
}
