//! The game itself: boxes and cards, the rules, and the engine. It has no text, no I/O and no names.

// Every variant is named, so that the compiler finds each place that a new one must be thought about.
#![warn(clippy::wildcard_enum_match_arm)]

pub(crate) mod cards;
pub(crate) mod engine;
pub(crate) mod random;
pub mod rules;
