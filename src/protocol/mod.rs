//! The JSON forms that hosts and outside bots share: events, states and a bot's messages.

mod event;
mod message;
mod state;

pub(crate) use event::{Entry, Told};
pub(crate) use message::{Message, PROTOCOL, rules_from_json, rules_to_json};
pub(crate) use state::{PlayerState, State};

use crate::engine::Seat;

/// Whose secrets may be shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Eyes {
    All,
    Public,
    Seat(Seat),
}

impl Eyes {
    pub(crate) fn see(self, seat: Seat) -> bool {
        self == Self::All || self == Self::Seat(seat)
    }
}
