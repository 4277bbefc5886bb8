//! The prompt, on a pseudo-terminal.

mod handover;
mod keys;
mod screen;
mod set_up;
