//! Many games between bots, built in or outside.

#[cfg(unix)]
mod arena;
mod sim;
mod sweep;
