use serde::{Deserialize, Serialize};

use super::Eyes;
use crate::cards::Card;
use crate::engine::{Event, Seat};
use crate::language::Name;

/// An event kept with the cards that only its witness saw.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    pub event: Event,
    secret: Box<[Card]>,
}

/// An event as JSON has it, with whatever only one player may see set apart.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Told<P> {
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

impl Entry {
    pub(crate) fn new(event: Event, secret: &[Card]) -> Self {
        Self { event, secret: secret.into() }
    }

    /// The secret cards if `eyes` may see them, and otherwise none. There is no other way to them.
    pub(crate) fn shown(&self, eyes: Eyes) -> &[Card] {
        if self.event.witness().is_some_and(|&seat| eyes.see(seat)) { &self.secret } else { &[] }
    }

    pub(crate) fn tell<'a>(&self, names: &'a [Name], eyes: Eyes) -> Told<&'a str> {
        let event = self.event.map(|seat: Seat| names[seat.index()].as_str());
        let cards = self.shown(eyes);
        let private =
            event.witness().filter(|_| !cards.is_empty()).map(|&to| Private { to, cards: cards.to_vec() });
        Told { event, private }
    }
}
