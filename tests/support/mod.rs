//! What tests of several kinds share.

#[cfg(all(unix, feature = "cli"))]
mod editor;
pub mod pseudo;
#[cfg(feature = "cli")]
mod sandbox;
mod tables;
#[cfg(all(unix, feature = "cli"))]
pub mod terminal;

#[cfg(all(unix, feature = "cli"))]
pub use editor::Editor;
#[cfg(feature = "cli")]
pub use sandbox::*;
pub use tables::*;
