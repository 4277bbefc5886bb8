//! Many games between bots, built in or outside.

#[cfg(unix)]
mod arena;
mod boxes;
#[cfg(unix)]
mod engines;
mod sim;
mod sweep;
#[cfg(unix)]
mod tournament;
