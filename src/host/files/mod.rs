//! Saved games on disk or in memory, and writing any file safely.

mod storage;
mod write;

use std::io;

pub(crate) use storage::*;
pub(crate) use write::{Access, write_atomically};

use crate::language::say;
use crate::table::record::Record;

/// The most bytes in a saved game, and in all the files that one `load` reaches.
pub(crate) const MAX_SAVE: u64 = 64 << 20;

/// The text of `record`, unless it would be too large to load. Every saved game is written from this.
pub(crate) fn saved_text(record: Record<'_>) -> io::Result<String> {
    let text = record.to_string();
    if text.len() as u64 > MAX_SAVE { Err(too_large()) } else { Ok(text) }
}

pub(crate) fn too_large() -> io::Error {
    io::Error::new(io::ErrorKind::FileTooLarge, say!("file-too-large", most = MAX_SAVE >> 20))
}
