//! Where a table meets the world: bots and their processes, files, rooms, the server and the page.

pub(crate) mod arena;
pub(crate) mod cores;
pub(crate) mod files;
pub(crate) mod local;
#[cfg(feature = "rooms")]
pub(crate) mod room;
#[cfg(feature = "rooms")]
pub(crate) mod server;
