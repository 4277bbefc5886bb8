//! Replacing a file whole or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::language::say;

/// As many links in a row as Linux follows.
const MAX_LINKS: usize = 40;

/// Who may read a file.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Access {
    /// Whoever could read the file that it replaces, or else any new file.
    Usual,
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    OwnerOnly,
}

/// Replaces a file whole or not at all, keeping any link to it.
pub(crate) fn write_atomically(path: &Path, text: &str, access: Access) -> io::Result<()> {
    let staged = Staged::new(path, text, access)?;
    staged.file.as_file().sync_all()?;
    staged.put_in_place()
}

/// A file's new text, written beside it.
pub(super) struct Staged {
    file: NamedTempFile,
    target: PathBuf,
}

impl Staged {
    pub(super) fn new(path: &Path, text: &str, access: Access) -> io::Result<Self> {
        let target = follow_links(path)?;
        let existing = fs::metadata(&target).ok();
        if existing.as_ref().is_some_and(|metadata| !metadata.is_file()) {
            return Err(io::Error::other(say!("file-not-regular")));
        }
        let permissions = existing.map(|metadata| metadata.permissions());
        if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, say!("file-read-only")));
        }
        let folder = target.parent().ok_or(io::ErrorKind::IsADirectory)?;
        let mut builder = tempfile::Builder::new();
        builder.prefix(".uno-");
        let mut file = match access {
            Access::OwnerOnly => builder.tempfile_in(folder)?,
            Access::Usual => builder.make_in(folder, |path| File::create_new(path))?,
        };
        if let Some(permissions) = permissions.filter(|_| access == Access::Usual) {
            file.as_file().set_permissions(permissions)?;
        }
        file.as_file_mut().write_all(text.as_bytes())?;
        Ok(Self { file, target })
    }

    pub(super) fn put_in_place(self) -> io::Result<()> {
        self.file.persist(self.target)?;
        Ok(())
    }
}

/// The file that `path` leads to, which need not exist yet.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = std::path::absolute(path)?;
    for _ in 0..MAX_LINKS {
        let Ok(target) = fs::read_link(&path) else { return Ok(path) };
        path.pop();
        path.push(target);
    }
    Err(io::Error::other(say!("file-link-loop")))
}
