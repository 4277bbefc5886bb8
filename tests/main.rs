//! Every test but those of `scripts.rs`, in one binary so that they compile and link once.
//!
//! Those that do not run the program build without it, which keeps mutation testing quick.

#[cfg(feature = "cli")]
mod batch;
mod bots;
mod engine;
mod languages;
mod layers;
#[cfg(feature = "cli")]
mod manual;
#[cfg(all(unix, feature = "cli"))]
mod prompt;
#[cfg(all(unix, feature = "rooms"))]
mod rooms;
#[cfg(feature = "cli")]
mod simulation;
mod stored;
mod support;
mod table;
