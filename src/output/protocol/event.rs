//! An event as JSON has it.

use serde::{Deserialize, Serialize};

use crate::game::cards::{Card, DarkColor, Side};
use crate::game::engine::{Event, Seat};
use crate::language::Name;
use crate::table::log::{Audience, Entry};

/// An event between named players, with whatever only one of them may see set apart.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct NamedEvent<P> {
    #[serde(flatten)]
    body: Body<P>,
    #[serde(skip_serializing_if = "Option::is_none")]
    private: Option<Private<P>>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(untagged)]
enum Body<P> {
    Plain(Event<P>),
    Dark(DarkEvent<P>),
}

/// The events that can name a colour on the dark side, where an [`Event`] has only its lane.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
enum DarkEvent<P> {
    ColorNamed { player: P, color: DarkColor },
    Played { player: P, card: Card, color: DarkColor },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Private<P> {
    to: P,
    cards: Vec<Card>,
}

impl<'a> NamedEvent<&'a str> {
    pub(crate) fn of(entry: &Entry, names: &'a [Name], audience: Audience) -> Self {
        let event = entry.event.map(|seat: Seat| names[seat.index()].as_str());
        let cards = entry.shown(audience);
        let witness = event.witness().filter(|_| !cards.is_empty());
        let private = witness.map(|&to| Private { to, cards: cards.to_vec() });
        let body = match (entry.side, event) {
            (Side::Dark, Event::ColorNamed { player, color }) => {
                Body::Dark(DarkEvent::ColorNamed { player, color: DarkColor::in_lane(color) })
            }
            (Side::Dark, Event::Played { player, card, color: Some(color) }) => {
                Body::Dark(DarkEvent::Played { player, card, color: DarkColor::in_lane(color) })
            }
            _ => Body::Plain(event),
        };
        Self { body, private }
    }
}

impl<P> NamedEvent<P> {
    /// The event, and the cards that came with it.
    pub(crate) fn open(self) -> (Event<P>, Vec<Card>) {
        let event = match self.body {
            Body::Plain(event) => event,
            Body::Dark(DarkEvent::ColorNamed { player, color }) => {
                Event::ColorNamed { player, color: color.lane() }
            }
            Body::Dark(DarkEvent::Played { player, card, color }) => {
                Event::Played { player, card, color: Some(color.lane()) }
            }
        };
        (event, self.private.map(|private| private.cards).unwrap_or_default())
    }
}
