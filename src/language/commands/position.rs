//! The details of a position, each written `FIELD = VALUE`.

use nom::Parser;
use nom::sequence::terminated;

use super::parts::{Branch, equals, name_or, names};
use super::{Arrange, Command};
use crate::game::cards::{CardBox, Side};
use crate::game::engine::{AfterNaming, Detail, Direction, MAX_ROUNDS, Phase, Pile, Role};
use crate::language::token::{Parsed, choice, if_any, keyword, located, number, sign, word};
use crate::language::{At, Name, Vocabulary, fitting_card_list};

pub(crate) type WrittenDetail = Detail<At<Name>>;

/// The most that `turns =` may give. It leaves room for any `turn-limit`.
const MAX_TURNS: u64 = 2_000_000_000;

pub(crate) const DETAILS: &[Branch<WrittenDetail>] = &[
    ("turn", |input, _| one(Role::Turn, input)),
    ("direction", |input, _| choice(&Direction::ALL, Direction::word).map(Detail::Direction).parse(input)),
    ("color", |input, deck| (|input| deck.shade(input)).map(Detail::Color).parse(input)),
    ("colour", |input, deck| (|input| deck.shade(input)).map(Detail::Color).parse(input)),
    ("discards", |input, deck| pile(Pile::Discards, input, deck)),
    ("drawn", |input, deck| (|input| deck.arranged(input)).map(Detail::Drawn).parse(input)),
    ("pending", |input, _| {
        number(0, u16::MAX.into()).map(|count| Detail::Pending(count as u16)).parse(input)
    }),
    ("stacked", |input, deck| (|input| deck.face(input)).map(Detail::Stacked).parse(input)),
    ("suspect", |input, _| one(Role::Suspect, input)),
    ("covered", |input, deck| (|input| deck.shade(input)).map(Detail::Covered).parse(input)),
    ("guilty", |input, _| one(Role::Guilty, input)),
    ("exposed", |input, _| one(Role::Exposed, input)),
    ("called", |input, _| one(Role::Called, input)),
    ("waited", |input, _| several(Role::Waited, input)),
    ("stuck", |input, _| several(Role::Stuck, input)),
    ("side", |input, _| choice(&Side::ALL, Side::word).map(Detail::Side).parse(input)),
    ("after-color", |input, _| {
        const ALL: [AfterNaming; 3] = [AfterNaming::TakesTurn, AfterNaming::PassesTurn, AfterNaming::Draws];
        choice(&ALL, after_naming).map(Detail::AfterNaming).parse(input)
    }),
    ("phase", |input, _| {
        choice(&[Phase::More, Phase::RoundOver, Phase::MatchOver], Phase::word)
            .map(Detail::Phase)
            .parse(input)
    }),
    ("round", |input, _| number(1, MAX_ROUNDS.into()).map(|round| Detail::Round(round as u16)).parse(input)),
    ("turns", |input, _| number(0, MAX_TURNS).map(|turns| Detail::Turns(turns as u32)).parse(input)),
    ("places", |input, _| several(Role::Places, input)),
    ("knocked-out", |input, _| several(Role::KnockedOut, input)),
    ("aside", |input, deck| pile(Pile::Aside, input, deck)),
    ("left", |input, _| several(Role::Left, input)),
    ("returning", |input, _| several(Role::Returning, input)),
    ("eliminated", |input, _| several(Role::Eliminated, input)),
    ("winner", |input, _| one(Role::Winner, input)),
    ("champion", |input, _| one(Role::Champion, input)),
];

fn one(role: Role, input: &str) -> Parsed<'_, WrittenDetail> {
    name_or("none").map(|name| Detail::Players(role, Vec::from_iter(name))).parse(input)
}

fn several(role: Role, input: &str) -> Parsed<'_, WrittenDetail> {
    keyword("none").map(|_| Vec::new()).or(names).map(|names| Detail::Players(role, names)).parse(input)
}

fn pile<'a>(pile: Pile, input: &'a str, deck: Vocabulary<'_>) -> Parsed<'a, WrittenDetail> {
    if_any(|input| deck.arranged_list(input))
        .map(|cards| Detail::Cards(pile, At::values(&cards.unwrap_or_default())))
        .parse(input)
}

const fn after_naming(after: AfterNaming) -> &'static str {
    match after {
        AfterNaming::TakesTurn => "play",
        AfterNaming::PassesTurn => "pass",
        AfterNaming::Draws => "draw",
    }
}

/// The command of `line` if that begins with `FIELD =`. Without the sign, a field is a word like any other.
pub(in crate::language) fn detail<'a>(line: &'a str, deck: Vocabulary<'_>) -> Option<Parsed<'a, Command>> {
    let (rest, field) = terminated(word, sign('=')).parse(line).ok()?;
    let (_, rule) = DETAILS.iter().find(|(known, _)| known.eq_ignore_ascii_case(field))?;
    Some(located(|input| rule(input, deck)).map(Arrange::Detail).map(Command::from).parse(rest))
}

/// What follows the verb `turn`, which stands for every field in `help`.
pub(in crate::language) fn turn(input: &str) -> Parsed<'_, Command> {
    (equals(), located(|input| one(Role::Turn, input)))
        .map(|(_, turn)| Arrange::Detail(turn).into())
        .parse(input)
}

/// The word before the `=` of `detail`.
pub(crate) const fn field_of<P>(detail: &Detail<P>) -> &'static str {
    match detail {
        Detail::Players(Role::Turn, _) => "turn",
        Detail::Players(Role::Exposed, _) => "exposed",
        Detail::Players(Role::Called, _) => "called",
        Detail::Players(Role::Waited, _) => "waited",
        Detail::Players(Role::Stuck, _) => "stuck",
        Detail::Players(Role::Suspect, _) => "suspect",
        Detail::Players(Role::Guilty, _) => "guilty",
        Detail::Players(Role::Places, _) => "places",
        Detail::Players(Role::KnockedOut, _) => "knocked-out",
        Detail::Players(Role::Left, _) => "left",
        Detail::Players(Role::Returning, _) => "returning",
        Detail::Players(Role::Eliminated, _) => "eliminated",
        Detail::Players(Role::Winner, _) => "winner",
        Detail::Players(Role::Champion, _) => "champion",
        Detail::Cards(Pile::Discards, _) => "discards",
        Detail::Cards(Pile::Aside, _) => "aside",
        Detail::Round(_) => "round",
        Detail::Turns(_) => "turns",
        Detail::Direction(_) => "direction",
        Detail::Side(_) => "side",
        Detail::Color(_) => "color",
        Detail::AfterNaming(_) => "after-color",
        Detail::Drawn(_) => "drawn",
        Detail::Pending(_) => "pending",
        Detail::Stacked(_) => "stacked",
        Detail::Covered(_) => "covered",
        Detail::Phase(_) => "phase",
    }
}

/// `detail` as a command, at a table where `names` are seated.
pub(crate) fn written_detail(detail: &Detail, names: &[Name], cards: &CardBox) -> String {
    let start = format!("{} =", field_of(detail));
    let value = match *detail {
        Detail::Cards(_, ref list) => return fitting_card_list(&start, list, cards),
        Detail::Players(_, ref seats) if seats.is_empty() => "none".to_owned(),
        Detail::Players(_, ref seats) => {
            seats.iter().map(|seat| names[seat.index()].written()).collect::<Vec<_>>().join(" ")
        }
        Detail::Round(count) | Detail::Pending(count) => count.to_string(),
        Detail::Turns(count) => count.to_string(),
        Detail::Direction(direction) => direction.word().to_owned(),
        Detail::Side(side) => side.word().to_owned(),
        Detail::Color(shade) | Detail::Covered(shade) => shade.to_string(),
        Detail::AfterNaming(after) => after_naming(after).to_owned(),
        Detail::Drawn(card) | Detail::Stacked(card) => cards.canonical(card).into(),
        Detail::Phase(phase) => phase.word().to_owned(),
    };
    format!("{start} {value}")
}
