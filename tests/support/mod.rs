//! What tests of several kinds share.

#[cfg(feature = "cli")]
mod sandbox;
mod tables;
#[cfg(all(unix, feature = "cli"))]
pub mod terminal;

#[cfg(feature = "cli")]
pub use sandbox::*;
pub use tables::*;
