//! Writing moves and cards so that they read back.

use std::fmt;

use serde::{Serialize, Serializer};

use super::{MAX_LINE, Name, Vocabulary, quote};
use crate::game::cards::{Card, CardBox, Shade, Side, Symbol};
use crate::game::engine::{Action, Play};

/// An action as its canonical command. The names are those of the seats, in order.
#[derive(Clone, Copy)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "string"))]
pub(crate) struct Written<'a>(pub Action, pub &'a [Name], pub Vocabulary<'a>);

impl fmt::Display for Written<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Action::Play(play) => write!(f, "play {}", WrittenPlay(play, self.1, self.2)),
            Action::Color(color) => write!(f, "color {}", self.2.side.shade(color)),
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
pub(crate) struct WrittenPlay<'a>(pub Play, pub &'a [Name], pub Vocabulary<'a>);

impl fmt::Display for WrittenPlay<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let play = self.0;
        let card = play.card();
        f.write_str(&self.2.cards.canonical(card))?;
        if let Some(color) = play.color().filter(|_| card.is_wild()) {
            write!(f, " {}", self.2.side.shade(color))?;
        }
        if let Some(name) = play.target().and_then(|seat| self.1.get(seat.index())) {
            // Unquoted, `swap With uno` would read as a swap with a player called Uno.
            let is_keyword = play.calls_uno() && name.as_str().eq_ignore_ascii_case("with");
            let name = if is_keyword { quote(name.as_str()) } else { name.written() };
            let link = match card {
                _ if self.2.cards.sets.aiming.contains(card) => "at",
                _ if card.is_wild() => "with",
                _ => "swap",
            };
            write!(f, " {link} {name}")?;
        }
        match (play.keeps_turn(), play.calls_uno()) {
            (true, _) => f.write_str(" and"),
            (false, true) => f.write_str(" uno"),
            (false, false) => Ok(()),
        }
    }
}

impl Serialize for Written<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// `start` and then `cards`, in short spellings if the line would otherwise be too long to read.
pub(crate) fn fitting_card_list(start: &str, cards: &[Card], card_box: &CardBox) -> String {
    let in_full = format!("{start} {}", card_list(cards, card_box));
    if in_full.len() <= MAX_LINE {
        return in_full.trim_end().to_owned();
    }
    let short: Vec<String> = cards.iter().map(|&card| short_spelling(card, card_box)).collect();
    format!("{start} {}", short.join(", "))
}

fn short_spelling(card: Card, card_box: &CardBox) -> String {
    if card.is_two_sided() {
        return Side::ALL.map(|side| short_spelling(card.face(side), card_box)).join("/");
    }
    let symbol = match card.symbol() {
        Symbol::Reverse => "rev",
        Symbol::SkipAll => "sa",
        Symbol::DiscardAll => "da",
        Symbol::Flip => "f",
        Symbol::WildReverseDrawFour => "wr4",
        Symbol::WildDrawColor => "+c",
        _ => &card_box.word(card.kind()),
    };
    match card.shade() {
        // Pink and purple differ only from the second letter.
        Some(Shade::Dark(color)) if color.word().starts_with('p') => {
            format!("{} {symbol}", &color.word()[..2])
        }
        Some(shade) => format!("{} {symbol}", &shade.word()[..1]),
        None => symbol.to_owned(),
    }
}

/// `red 5, wild`.
pub(crate) fn card_list(cards: &[Card], card_box: &CardBox) -> String {
    cards.iter().map(|&card| card_box.canonical(card)).collect::<Vec<_>>().join(", ")
}
