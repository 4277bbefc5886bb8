//! The JSON forms that hosts and outside bots share: events, states and a bot's messages.

mod cues;
mod event;
mod message;
mod room;
mod state;

pub(crate) use cues::{Cues, FinalHand, OpenMove, Outlook, RoundResult};
pub(crate) use event::NamedEvent;
pub(crate) use message::{
    FaultKind, Message, PROTOCOL, Report, Request, rules_from_json, rules_to_json, serialize_rules,
};
pub(crate) use room::{Farewell, Owner, Push, RoomEvent, RoomState, SeatState, Settings};
pub(crate) use state::{Backs, PlayerState, Sides, State};
