//! Writing moves and cards so that they read back.

use std::fmt;

use serde::{Serialize, Serializer};

use super::Name;
use crate::cards::Card;
use crate::engine::Action;

/// An action as its canonical command. The names are those of the seats, in order.
#[derive(Clone, Copy)]
pub(crate) struct Written<'a>(pub Action, pub &'a [Name]);

impl fmt::Display for Written<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let play = match self.0 {
            Action::Play(play) => play,
            Action::Color(color) => return write!(f, "color {color}"),
            Action::Draw => return f.write_str("draw"),
            Action::Pass => return f.write_str("pass"),
            Action::Uno => return f.write_str("uno"),
            Action::Catch => return f.write_str("challenge uno"),
            Action::Challenge => return f.write_str("challenge four"),
            Action::Wait => return f.write_str("wait"),
            Action::Leave => return f.write_str("leave"),
        };
        let card = play.card();
        write!(f, "play {}", card.canonical())?;
        if let Some(color) = play.color().filter(|_| card.is_wild()) {
            write!(f, " {color}")?;
        }
        if let Some(name) = play.target().and_then(|seat| self.1.get(seat.index())) {
            write!(f, " {} {}", if card.is_wild() { "with" } else { "swap" }, name.written())?;
        }
        if play.calls_uno() { f.write_str(" uno") } else { Ok(()) }
    }
}

impl Serialize for Written<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// `red 5, wild`.
pub(crate) fn card_list(cards: impl IntoIterator<Item = Card>) -> String {
    cards.into_iter().map(Card::canonical).collect::<Vec<_>>().join(", ")
}
