//! Many games between bots, built in or outside.

#[cfg(unix)]
mod arena;
mod boxes;
mod sim;
mod sweep;
