//! Many games at once: simulation, tournaments, the check of other engines, environments for learners, and the training of the built-in bots.

// Every variant is named, so that the compiler finds each place that a new one must be thought about.
#![warn(clippy::wildcard_enum_match_arm)]

#[cfg(feature = "cli")]
pub(crate) mod engine_check;
pub mod env;
#[cfg(feature = "cli")]
pub(crate) mod sim;
pub(crate) mod stats;
#[cfg(feature = "train")]
pub(crate) mod train;
