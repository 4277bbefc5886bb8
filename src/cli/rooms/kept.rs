//! The seats that `uno join` and `uno host` can take again after they have ended.
//!
//! Each has a folder of its own, in which a host's also has its room's journal.

use std::cmp::Reverse;
use std::net::SocketAddr;
use std::path::PathBuf;
use std::{fs, io};

use serde::{Deserialize, Serialize};

use crate::cli::failure::warn;
use crate::cli::folders::{create_private, state_folder};
use crate::host::files::{Access, write_atomically};
use crate::host::server::Folder;
use crate::language::{Name, say, shown};

const VERSION: u32 = 1;
const FILE: &str = "seat.json";
/// How many folders a shelf keeps.
const MOST: usize = 20;

#[derive(Serialize, Deserialize)]
pub(super) struct KeptSeat {
    pub room: String,
    pub name: Name,
    pub token: String,
    /// As a guest typed it, or where a host listened.
    pub server: String,
    /// Where a host served the page.
    pub web: Option<SocketAddr>,
}

#[derive(Serialize, Deserialize)]
struct Versioned<S> {
    version: u32,
    #[serde(flatten)]
    seat: S,
}

#[derive(Clone, Copy)]
pub(super) enum Shelf {
    Hosted,
    Joined,
}

/// The folder of one seat.
pub(super) struct Kept(pub PathBuf);

impl Shelf {
    fn path(self) -> io::Result<PathBuf> {
        let name = match self {
            Self::Hosted => "hosted",
            Self::Joined => "joined",
        };
        Ok(state_folder().ok_or_else(|| io::Error::other(say!("join-no-home")))?.join(name))
    }

    fn newest_first(self) -> Vec<Kept> {
        let entries = self.path().and_then(fs::read_dir).into_iter().flatten().flatten();
        let mut folders: Vec<PathBuf> = entries.map(|entry| entry.path()).collect();
        folders.sort_by_cached_key(|path| Reverse(fs::metadata(path).and_then(|data| data.modified()).ok()));
        folders.into_iter().map(Kept).collect()
    }

    /// The latest first.
    pub(super) fn seats(self) -> impl Iterator<Item = (Kept, KeptSeat)> {
        self.newest_first().into_iter().filter_map(|kept| kept.read().map(|seat| (kept, seat)))
    }

    /// A new, empty folder. The oldest make way.
    pub(super) fn add(self) -> io::Result<Kept> {
        let path = self.path()?;
        create_private(&path)?;
        self.newest_first().into_iter().skip(MOST - 1).for_each(Kept::forget);
        Ok(Kept(tempfile::Builder::new().prefix("seat-").tempdir_in(path)?.keep()))
    }
}

impl Kept {
    fn read(&self) -> Option<KeptSeat> {
        let path = self.0.join(FILE);
        match serde_json::from_slice(&fs::read(&path).ok()?) {
            Ok(Versioned { version: VERSION, seat }) => Some(seat),
            _ => {
                warn(say!("join-seat-damaged", path = shown(&path)));
                None
            }
        }
    }

    pub(super) fn write(&self, seat: &KeptSeat) -> io::Result<()> {
        let text = serde_json::to_string(&Versioned { version: VERSION, seat })?;
        write_atomically(&self.0.join(FILE), &text, Access::OwnerOnly)
    }

    pub(super) fn has_a_room(&self) -> bool {
        Folder::codes_in(&self.0).is_ok_and(|codes| !codes.is_empty())
    }

    pub(super) fn forget(self) {
        // What is left behind makes way for newer seats in time.
        let _ = fs::remove_dir_all(self.0);
    }
}
