//! Names, cards and verbs as a transcript has them.

use crate::cards::{Card, Color};
use crate::engine::Seat;
use crate::language::Name;
use crate::rules::{Rules, Wording};

/// How a table speaks of its players and cards. A player called You is spoken to.
#[derive(Clone, Copy)]
pub(crate) struct Voice<'a> {
    pub(super) names: &'a [Name],
    pub(super) rules: &'a Rules,
}

/// `name` and a verb in the third person, made to agree: "Ann plays", "You play".
pub(super) fn agree(name: &Name, verb: &str) -> String {
    let verb = match verb {
        _ if !is_you(name) => verb,
        "is" => "are",
        "has" => "have",
        "passes" | "catches" | "goes" => &verb[..verb.len() - 2],
        _ => verb.strip_suffix('s').unwrap_or(verb),
    };
    [name.as_str(), " ", verb].concat()
}

/// `name` within a sentence: "Ann", "you".
pub(super) fn object(name: &Name) -> &str {
    if is_you(name) { "you" } else { name.as_str() }
}

fn is_you(name: &Name) -> bool {
    name.as_str().eq_ignore_ascii_case("you")
}

impl<'a> Voice<'a> {
    pub(crate) const fn new(names: &'a [Name], rules: &'a Rules) -> Self {
        Self { names, rules }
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

    pub(crate) fn object(self, seat: Seat) -> &'a str {
        object(self.name(seat))
    }

    /// "Ann's", "your".
    pub(crate) fn owner(self, seat: Seat) -> String {
        if is_you(self.name(seat)) { "your".to_owned() } else { [self.name(seat).as_str(), "'s"].concat() }
    }

    /// `[5:Red]`, or in the simple game `Red-5`.
    pub(crate) fn card(self, card: Card) -> String {
        if self.is_fixed() {
            format!("{}-{}", Color::title(card.color()), card.symbol())
        } else {
            card.to_string()
        }
    }

    pub(crate) fn cards(self, cards: &[Card]) -> String {
        if cards.is_empty() {
            return "no cards".to_owned();
        }
        let between = if self.is_fixed() { ", " } else { " " };
        cards.iter().map(|&card| self.card(card)).collect::<Vec<_>>().join(between)
    }

    /// The top card, and the colour in force if the card does not show it.
    pub(crate) fn top(self, card: Card, color: Option<Color>) -> String {
        match color.filter(|_| card.is_wild()) {
            Some(color) => format!("{} {color}", self.card(card)),
            None => self.card(card),
        }
    }
}
