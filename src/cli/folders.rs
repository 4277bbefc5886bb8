//! The folders in which the program keeps things between runs.

use std::path::{Path, PathBuf};
use std::{fs, io};

use etcetera::BaseStrategy;

/// The script that is run at every start of the prompt.
pub(super) fn init_file() -> Option<PathBuf> {
    Some(etcetera::choose_base_strategy().ok()?.config_dir().join("uno").join("init.uno"))
}

/// Where the history, the autosaves and the results are kept.
pub(super) fn state_folder() -> Option<PathBuf> {
    let base = etcetera::choose_base_strategy().ok()?;
    Some(base.state_dir().unwrap_or_else(|| base.data_dir()).join("uno"))
}

/// Where `uno serve` keeps its rooms unless it is told.
#[cfg(feature = "rooms")]
pub(super) fn rooms_folder() -> Option<PathBuf> {
    Some(etcetera::choose_base_strategy().ok()?.data_dir().join("uno").join("rooms"))
}

/// Makes sure that `folder` exists, and that only its owner can reach what is in it.
pub(super) fn create_private(folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    #[cfg(unix)]
    {
        use std::os::unix::fs::PermissionsExt;
        // Some file systems have no permissions to set. The files are made private by themselves too.
        let _ = fs::set_permissions(folder, fs::Permissions::from_mode(0o700));
    }
    Ok(())
}
