//! Names, cards and verbs in a table's manner.

use std::borrow::Cow;

use super::ink::{Manner, ink};
use crate::game::cards::{Card, Color, Shade, Side};
use crate::game::engine::{Action, Seat};
use crate::game::rules::{Rules, Wording};
use crate::language::locale::{color_word, short_symbol, symbol_title};
use crate::language::{Locale, Name, Vocabulary, Written, as_typed, say};
use crate::table::referee::Referee;

/// How a table speaks of its players and cards. A player called You is spoken to.
#[derive(Clone, Copy)]
pub(crate) struct Voice<'a> {
    pub(super) names: &'a [Name],
    pub(super) rules: &'a Rules,
    /// The side whose colours are named.
    pub(super) side: Side,
    pub(super) manner: Manner,
}

/// `Red`, or `Wild` for no colour.
pub(super) fn short_color(shade: Option<Shade>) -> String {
    say!(format!("color-title-{}", shade.map_or("wild", Shade::word)))
}

/// `Draw Two`, `Wild Gift`: the kind of `face` as its box calls it.
pub(super) fn kind_title(face: Card, rules: &Rules) -> String {
    if !face.kind().is_own() {
        return symbol_title(face.symbol());
    }
    let title = rules.card_box().title(face.kind());
    match title.split_once(' ') {
        Some((_, kind)) => say!("card-name", color = short_color(None), kind),
        None => title.into(),
    }
}

impl<'a> Voice<'a> {
    pub(crate) const fn new(names: &'a [Name], rules: &'a Rules, side: Side) -> Self {
        Self { names, rules, side, manner: Manner::Transcript }
    }

    pub(crate) fn of(referee: &'a Referee) -> Self {
        Self::new(referee.names(), referee.rules(), referee.side())
    }

    /// This voice, telling of a time when `side` was in play.
    pub(super) const fn on(self, side: Side) -> Self {
        Self { side, ..self }
    }

    /// `action` as a command.
    pub(crate) const fn written(self, action: Action) -> Written<'a> {
        Written(action, self.names, self.vocabulary())
    }

    pub(crate) const fn vocabulary(self) -> Vocabulary<'a> {
        Vocabulary { cards: self.rules.card_box(), side: self.side }
    }

    /// `5`, `+2`, `Storm`: the kind of `card` as people say it. A wild's is without the word "wild".
    pub(super) fn short_kind(self, card: Card) -> Cow<'static, str> {
        if !card.kind().is_own() {
            return short_symbol(card.symbol());
        }
        self.rules.card_box().title(card.kind()).rsplit(' ').next().unwrap_or_default().to_owned().into()
    }

    pub(crate) const fn in_manner(self, manner: Manner) -> Self {
        Self { manner, ..self }
    }

    /// This voice, with cards as people say them even in a transcript.
    pub(super) fn for_people(self) -> Self {
        if self.manner == Manner::Transcript { self.in_manner(Manner::Chat) } else { self }
    }

    /// Whether this is the simple game's fixed wording.
    pub(super) fn is_fixed(self) -> bool {
        self.rules.base.profile().wording == Wording::Fixed
    }

    pub(crate) fn name(self, seat: Seat) -> &'a Name {
        &self.names[seat.index()]
    }

    pub(super) fn whose_turn(self, seat: Seat) -> String {
        say!("todo-turn", player = self.name(seat))
    }

    /// `[5:Red]` in a transcript, `Red 5` for people, and `Red-5` in the simple game.
    pub(crate) fn card(self, card: Card) -> Cow<'static, str> {
        let name = match self.manner {
            _ if card.is_two_sided() => return self.both_faces(card).into(),
            _ if self.is_fixed() => format!("{}-{}", Shade::title(card.shade()), card.symbol()),
            Manner::Transcript => return self.in_print(card),
            Manner::Chat | Manner::Terminal => {
                say!("card-name", color = short_color(card.shade()), kind = self.short_kind(card))
            }
        };
        self.manner.paint(&self.manner.glue(name.trim()), ink(card.shade()).bold()).into()
    }

    /// `[5:Red]`, or `red 5/teal 5`.
    pub(super) fn in_print(self, card: Card) -> Cow<'static, str> {
        let cards = self.rules.card_box();
        if Locale::current() == Locale::ENGLISH {
            return cards.printed(card);
        }
        if card.is_two_sided() {
            return as_typed(&cards.printed(card)).into();
        }
        let color = say!(format!("color-title-{}", card.shade().map_or("black", Shade::word)));
        say!("card-printed", kind = kind_title(card, self.rules), color).into()
    }

    /// `action` as the reader would type it.
    pub(crate) fn typed(self, action: Action) -> String {
        as_typed(&self.written(action).to_string())
    }

    fn both_faces(self, card: Card) -> String {
        match self.manner {
            Manner::Transcript => self.in_print(card).into(),
            Manner::Chat | Manner::Terminal => Side::ALL.map(|side| self.card(card.face(side))).join("/"),
        }
    }

    pub(crate) fn cards(self, cards: &[Card]) -> Cow<'static, str> {
        let [first, rest @ ..] = cards else { return say!("cards-none").into() };
        let has_brackets = self.manner == Manner::Transcript && !self.is_fixed() && !first.is_two_sided();
        let separator = || match self.is_fixed() {
            true => ", ".to_owned(),
            false if has_brackets => " ".to_owned(),
            false => say!("list-separator"),
        };
        match rest {
            [] => self.card(*first),
            _ => cards.iter().map(|&card| self.card(card)).collect::<Vec<_>>().join(&separator()).into(),
        }
    }

    /// `blue` in a transcript, and `Blue` for people.
    pub(super) fn color(self, color: Color) -> String {
        if self.manner == Manner::Transcript {
            return color_word(self.side.shade(color));
        }
        let shade = Some(self.side.shade(color));
        self.manner.paint(&short_color(shade), ink(shade).bold())
    }

    /// The top card, and the colour in force if the card does not show it.
    pub(crate) fn top(self, card: Card, color: Option<Color>) -> Cow<'static, str> {
        match color.filter(|_| card.is_wild()) {
            Some(color) if self.is_fixed() => {
                format!("{} {}", self.card(card), self.side.shade(color)).into()
            }
            Some(color) if self.manner == Manner::Transcript => {
                format!("{} {}", self.card(card), self.color(color)).into()
            }
            Some(color) => {
                format!("{}{}{}", self.card(card), self.manner.glue(" → "), self.color(color)).into()
            }
            None => self.card(card),
        }
    }
}
