//! Names, cards and verbs in a table's manner.

use std::borrow::Cow;

use super::ink::{Manner, ink};
use crate::game::cards::{Card, Color, Shade, Side, Symbol};
use crate::game::engine::{Action, Seat};
use crate::game::rules::{Rules, Wording};
use crate::language::{Name, Vocabulary, Written};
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

/// `name` and a verb in the third person, made to agree: "Ann plays", "You play".
pub(super) fn agree(name: &Name, verb: &str) -> String {
    [name.as_str(), " ", verb_for(name, verb)].concat()
}

fn verb_for<'v>(name: &Name, verb: &'v str) -> &'v str {
    match verb {
        _ if !is_you(name) => verb,
        "is" => "are",
        "has" => "have",
        "passes" | "catches" | "goes" => &verb[..verb.len() - 2],
        _ => verb.strip_suffix('s').unwrap_or(verb),
    }
}

/// `name` within a sentence: "Ann", "you".
pub(super) fn object(name: &Name) -> &str {
    if is_you(name) { "you" } else { name.as_str() }
}

/// `5`, `+2`, `Skip`: a symbol as people say it. A wild's is without the word "wild".
const fn short_symbol(symbol: Symbol) -> &'static str {
    match symbol {
        Symbol::DrawOne | Symbol::DrawTwo | Symbol::DrawFour | Symbol::DrawFive => symbol.word(),
        Symbol::SkipAll => "Skip All",
        Symbol::Wild => "",
        Symbol::WildDrawTwo => "+2",
        Symbol::WildDrawFour => "+4",
        Symbol::WildDrawSix => "+6",
        Symbol::WildDrawTen => "+10",
        Symbol::WildReverseDrawFour => "Reverse +4",
        Symbol::WildDrawColor => "+Color",
        Symbol::WildRoulette => "Roulette",
        Symbol::WildSwapHands => "Swap",
        Symbol::WildShuffleHands => "Shuffle",
        _ => symbol.name(),
    }
}

/// `Red`, or `Wild` for no colour.
pub(super) const fn short_color(shade: Option<Shade>) -> &'static str {
    if shade.is_some() { Shade::title(shade) } else { "Wild" }
}

pub(super) fn is_you(name: &Name) -> bool {
    name.as_str().eq_ignore_ascii_case("you")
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
            return short_symbol(card.symbol()).into();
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

    pub(crate) fn says(self, seat: Seat, verb: &str) -> String {
        agree(self.name(seat), verb)
    }

    pub(super) fn whose_turn(self, seat: Seat) -> String {
        format!("It is {} turn.", self.owner(seat))
    }

    /// As [`Voice::says`], within a sentence.
    pub(super) fn says_within(self, seat: Seat, verb: &str) -> String {
        format!("{} {}", self.object(seat), verb_for(self.name(seat), verb))
    }

    pub(crate) fn object(self, seat: Seat) -> &'a str {
        object(self.name(seat))
    }

    /// "Ann's", "your".
    pub(crate) fn owner(self, seat: Seat) -> String {
        if is_you(self.name(seat)) { "your".to_owned() } else { format!("{}'s", self.name(seat)) }
    }

    /// `[5:Red]` in a transcript, `Red 5` for people, and `Red-5` in the simple game.
    pub(crate) fn card(self, card: Card) -> Cow<'static, str> {
        let name = match self.manner {
            _ if card.is_two_sided() => return self.both_faces(card).into(),
            _ if self.is_fixed() => format!("{}-{}", Shade::title(card.shade()), card.symbol()),
            Manner::Transcript => return self.rules.card_box().printed(card),
            Manner::Chat | Manner::Terminal => {
                format!("{} {}", short_color(card.shade()), self.short_kind(card))
            }
        };
        self.manner.paint(&self.manner.glue(name.trim_end()), ink(card.shade()).bold()).into()
    }

    fn both_faces(self, card: Card) -> String {
        match self.manner {
            Manner::Transcript => card.to_string(),
            Manner::Chat | Manner::Terminal => Side::ALL.map(|side| self.card(card.face(side))).join("/"),
        }
    }

    pub(crate) fn cards(self, cards: &[Card]) -> Cow<'static, str> {
        let [first, rest @ ..] = cards else { return "no cards".into() };
        let has_brackets = self.manner == Manner::Transcript && !self.is_fixed() && !first.is_two_sided();
        let separator = if has_brackets { " " } else { ", " };
        match rest {
            [] => self.card(*first),
            _ => cards.iter().map(|&card| self.card(card)).collect::<Vec<_>>().join(separator).into(),
        }
    }

    /// `blue` in a transcript, and `Blue` for people.
    pub(super) fn color(self, color: Color) -> String {
        if self.manner == Manner::Transcript {
            return self.side.shade(color).to_string();
        }
        let shade = Some(self.side.shade(color));
        self.manner.paint(short_color(shade), ink(shade).bold())
    }

    /// The top card, and the colour in force if the card does not show it.
    pub(crate) fn top(self, card: Card, color: Option<Color>) -> Cow<'static, str> {
        match color.filter(|_| card.is_wild()) {
            Some(color) if self.manner == Manner::Transcript || self.is_fixed() => {
                [&self.card(card), " ", self.side.shade(color).word()].concat().into()
            }
            Some(color) => {
                format!("{}{}{}", self.card(card), self.manner.glue(" → "), self.color(color)).into()
            }
            None => self.card(card),
        }
    }
}
