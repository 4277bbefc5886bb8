//! Writing moves and cards so that they read back.

use std::fmt;

use serde::{Serialize, Serializer};

use super::{Name, quote};
use crate::cards::Card;
use crate::engine::{Action, Play};

/// An action as its canonical command. The names are those of the seats, in order.
#[derive(Clone, Copy)]
pub(crate) struct Written<'a>(pub Action, pub &'a [Name]);

impl fmt::Display for Written<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Action::Play(play) => write!(f, "play {}", WrittenPlay(play, self.1)),
            Action::Color(color) => write!(f, "color {color}"),
            Action::Draw => f.write_str("draw"),
            Action::Pass => f.write_str("pass"),
            Action::Uno => f.write_str("uno"),
            Action::Catch => f.write_str("challenge uno"),
            Action::Challenge => f.write_str("challenge four"),
            Action::Wait => f.write_str("wait"),
            Action::Leave => f.write_str("leave"),
        }
    }
}

/// A play without the word `play`, which is a command too.
#[derive(Clone, Copy)]
pub(crate) struct WrittenPlay<'a>(pub Play, pub &'a [Name]);

impl fmt::Display for WrittenPlay<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let play = self.0;
        let card = play.card();
        f.write_str(card.canonical())?;
        if let Some(color) = play.color().filter(|_| card.is_wild()) {
            write!(f, " {color}")?;
        }
        if let Some(name) = play.target().and_then(|seat| self.1.get(seat.index())) {
            // Unquoted, `swap With uno` would read as a swap with a player called Uno.
            let is_keyword = play.calls_uno() && name.as_str().eq_ignore_ascii_case("with");
            let name = if is_keyword { quote(name.as_str()) } else { name.written() };
            write!(f, " {} {name}", if card.is_wild() { "with" } else { "swap" })?;
        }
        if play.calls_uno() { f.write_str(" uno") } else { Ok(()) }
    }
}

impl Serialize for Written<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// `r 5, wild`: as [`card_list`], but short enough for all the cards of a game to fit on a line.
pub(crate) fn short_card_list(cards: impl IntoIterator<Item = Card>) -> String {
    let short = |card: Card| match card.color() {
        Some(color) => format!("{} {}", &color.word()[..1], card.symbol().word()),
        None => card.canonical().to_owned(),
    };
    cards.into_iter().map(short).collect::<Vec<_>>().join(", ")
}

/// `red 5, wild`.
pub(crate) fn card_list(cards: impl IntoIterator<Item = Card>) -> String {
    cards.into_iter().map(Card::canonical).collect::<Vec<_>>().join(", ")
}
