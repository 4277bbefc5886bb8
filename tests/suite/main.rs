//! The tests of the engine and of the program, in one binary so that they link once.

#[cfg(unix)]
mod arena;
#[cfg(unix)]
mod autosave;
mod batch;
mod cards;
mod engine;
mod golden;
#[cfg(unix)]
mod handover;
mod host;
mod layers;
mod limits;
mod manual;
#[cfg(unix)]
mod prompt;
mod redeal;
mod review;
#[cfg(all(unix, feature = "rooms"))]
mod rooms;
mod saves;
#[cfg(unix)]
mod screen;
#[cfg(unix)]
mod set_up;
mod sim;
mod support;
mod sweep;
#[path = "../support/tables.rs"]
mod tables;
#[cfg(unix)]
mod terminal;
