//! The prompt, on a pseudo-terminal.

mod handover;
mod keys;
mod languages;
mod replay;
mod screen;
mod set_up;
