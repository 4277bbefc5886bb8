//! The folder of journals, one file a room.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::host::files::{Access, open_regular, write_atomically};
use crate::host::room::{Journal, RoomCode};

/// A folder that this process alone writes journals to.
pub(crate) struct Folder {
    path: PathBuf,
    _lock: File,
}

pub(super) struct DiskJournal {
    path: PathBuf,
    /// Where the last whole entry ends. The file is longer only after a write that did not finish.
    length: u64,
    may_be_longer: bool,
}

impl Folder {
    pub(crate) fn open(path: &Path) -> io::Result<Self> {
        let mut folder = fs::DirBuilder::new();
        let mut file = File::options();
        #[cfg(unix)]
        {
            use std::os::unix::fs::{DirBuilderExt, OpenOptionsExt};
            folder.mode(0o700);
            file.mode(0o600);
        }
        folder.recursive(true).create(path)?;
        // Windows cannot lock a file that is open only for appending.
        let lock = file.create(true).write(true).truncate(false).open(path.join("lock"))?;
        match lock.try_lock() {
            Ok(()) => Ok(Self { path: path.to_owned(), _lock: lock }),
            Err(TryLockError::WouldBlock) => Err(io::Error::other("another server is using it")),
            Err(TryLockError::Error(error)) => Err(error),
        }
    }

    pub(super) fn codes(&self) -> io::Result<Vec<RoomCode>> {
        Self::codes_in(&self.path)
    }

    /// The rooms that have a journal in the folder at `path`.
    pub(crate) fn codes_in(path: &Path) -> io::Result<Vec<RoomCode>> {
        let names =
            fs::read_dir(path)?.map(|entry| Ok(entry?.file_name())).collect::<io::Result<Vec<_>>>()?;
        let code =
            |name: &str| RoomCode::read(name.split('.').next()?).filter(|&code| file_name(code) == name);
        Ok(names.iter().filter_map(|name| code(name.to_str()?)).collect())
    }

    pub(super) fn journal(&self, code: RoomCode) -> DiskJournal {
        DiskJournal { path: self.path.join(file_name(code)), length: 0, may_be_longer: false }
    }
}

fn file_name(code: RoomCode) -> String {
    format!("{code}.uno")
}

impl DiskJournal {
    /// The time since the last entry.
    pub(super) fn age(&self) -> Duration {
        let written = fs::metadata(&self.path).and_then(|metadata| metadata.modified());
        written.ok().and_then(|time| time.elapsed().ok()).unwrap_or_default()
    }

    /// Renames the file so that no server opens it again, and gives its new name.
    pub(super) fn set_aside(&self) -> io::Result<PathBuf> {
        let aside = self.path.with_extension("damaged");
        fs::rename(&self.path, &aside).map(|()| aside)
    }

    fn write_at_end(&self, mut file: &File, text: &str) -> io::Result<()> {
        if self.may_be_longer {
            file.set_len(self.length)?;
        }
        file.seek(SeekFrom::Start(self.length))?;
        file.write_all(text.as_bytes())?;
        file.sync_data()
    }
}

impl Journal for DiskJournal {
    fn read(&self) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        open_regular(&self.path)?.bytes.read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    fn append(&mut self, text: &str) -> io::Result<()> {
        // The file is opened anew each time, so that ten thousand rooms need no ten thousand descriptors.
        let file = File::options().write(true).open(&self.path)?;
        let outcome = self.write_at_end(&file, text);
        match outcome {
            Ok(()) => {
                self.length += text.len() as u64;
                self.may_be_longer = false;
            }
            Err(_) => self.may_be_longer = file.set_len(self.length).is_err(),
        }
        outcome
    }

    fn replace(&mut self, text: &str) -> io::Result<()> {
        write_atomically(&self.path, text, Access::OwnerOnly)?;
        self.length = text.len() as u64;
        // This makes the new name outlast a power cut, on the systems where a folder can be synced.
        let _ = self.path.parent().map(|folder| File::open(folder)?.sync_all());
        Ok(())
    }

    fn cut_to(&mut self, length: usize) {
        self.length = length as u64;
        self.may_be_longer = true;
    }

    fn remove(&mut self) {
        if let Err(error) = fs::remove_file(&self.path) {
            tracing::warn!(%error, "cannot remove the journal of a closed room");
        }
    }
}

#[cfg(all(test, unix))]
mod tests {
    use rustix::fs::{OFlags, fcntl_getfl};

    use super::*;

    #[test]
    fn the_lock_is_opened_in_a_way_that_windows_can_lock() {
        let place = tempfile::tempdir().unwrap();
        let Folder { _lock: lock, .. } = Folder::open(place.path()).unwrap();
        assert!(!fcntl_getfl(lock).unwrap().contains(OFlags::WRONLY | OFlags::APPEND));
    }
}
