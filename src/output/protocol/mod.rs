//! The forms of JSON: replies, pushes, events, states and a bot's messages.

mod cues;
mod event;
mod message;
mod reply;
#[cfg(feature = "rooms")]
mod room;
mod state;

pub(crate) use cues::*;
pub(crate) use event::*;
pub(crate) use message::*;
pub(crate) use reply::*;
#[cfg(feature = "rooms")]
pub(crate) use room::*;
pub(crate) use state::*;
