//! The two promises: what worked with a release works now.
//!
//! The files beside these tests were written by a release. They are never changed or removed.

mod api;
mod saves;
mod transcripts;

use std::path::PathBuf;

/// The scripts in a folder of `tests/released`.
fn scripts(folder: &str) -> Vec<PathBuf> {
    let entries = std::fs::read_dir(format!("tests/released/{folder}")).unwrap();
    let mut scripts: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    scripts.retain(|path| path.extension().unwrap() == "uno");
    scripts.sort();
    assert!(scripts.len() >= 8);
    scripts
}
