//! The prompt, on a pseudo-terminal.

mod handover;
mod keys;
mod replay;
mod screen;
mod set_up;
