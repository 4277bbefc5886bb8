//! An event as JSON has it.

use serde::{Deserialize, Serialize};

use crate::cards::Card;
use crate::engine::{Event, Seat};
use crate::language::Name;
use crate::redact::{Audience, Entry};

/// An event between named players, with whatever only one of them may see set apart.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct NamedEvent<P> {
    #[serde(flatten)]
    pub event: Event<P>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub private: Option<Private<P>>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Private<P> {
    pub to: P,
    pub cards: Vec<Card>,
}

impl<'a> NamedEvent<&'a str> {
    pub(crate) fn of(entry: &Entry, names: &'a [Name], audience: Audience) -> Self {
        let event = entry.event.map(|seat: Seat| names[seat.index()].as_str());
        let cards = entry.shown(audience);
        let witness = event.witness().filter(|_| !cards.is_empty());
        Self { event, private: witness.map(|&to| Private { to, cards: cards.to_vec() }) }
    }
}
