//! Games in files.

#[cfg(all(unix, feature = "cli"))]
mod autosave;
#[cfg(feature = "cli")]
mod files;
mod formats;
#[cfg(all(unix, feature = "cli"))]
mod home;
