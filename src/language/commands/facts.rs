//! `expect`.

use nom::Parser;
use nom::character::complete::none_of;
use nom::combinator::{peek, recognize};
use nom::multi::{many0_count, separated_list1};
use nom::sequence::{preceded, terminated};

use super::parts::{Branch, branch, equals, name_or, names};
use super::{Command, Move};
use crate::game::cards::{Card, Shade, Side};
use crate::game::engine::{Direction, Phase};
use crate::language::line::command;
use crate::language::token::{
    Parsed, Rule, choice, count, expected, if_any, keyword, located, name, need, quoted, sign,
};
use crate::language::{At, Name, Span, SyntaxError, Venue, Vocabulary, Wanted};

#[derive(Clone, Debug)]
pub(crate) enum Fact {
    Turn(At<Name>),
    Phase(Phase),
    Top(Card),
    Color(Shade),
    Side(Side),
    Backs(At<Name>, Vec<At<Card>>),
    Direction(Direction),
    Cards(At<Name>, usize),
    Hand(At<Name>, Vec<At<Card>>),
    Deck(usize),
    Discards(usize),
    Pending(usize),
    Exposed(Option<At<Name>>),
    Score(At<Name>, usize),
    Winner(Option<At<Name>>),
    Champion(Option<At<Name>>),
    Places(Vec<At<Name>>),
    Legal(Vec<Move>),
}

pub(crate) const FACTS: &[Branch<Fact>] = &[
    ("turn", |input, _| name.map(Fact::Turn).parse(input)),
    ("phase", |input, _| choice(&Phase::ALL, Phase::word).map(Fact::Phase).parse(input)),
    ("top", |input, deck| (|input| deck.face(input)).map(Fact::Top).parse(input)),
    ("color", |input, deck| (|input| deck.shade(input)).map(Fact::Color).parse(input)),
    ("colour", |input, deck| (|input| deck.shade(input)).map(Fact::Color).parse(input)),
    ("side", |input, _| choice(&Side::ALL, Side::word).map(Fact::Side).parse(input)),
    ("direction", |input, _| choice(&Direction::ALL, Direction::word).map(Fact::Direction).parse(input)),
    ("cards", |input, _| (name, count).map(|(name, count)| Fact::Cards(name, count)).parse(input)),
    ("hand", |input, deck| held(deck).map(|(name, cards)| Fact::Hand(name, cards)).parse(input)),
    ("backs", |input, deck| held(deck).map(|(name, cards)| Fact::Backs(name, cards)).parse(input)),
    ("deck", |input, _| count.map(Fact::Deck).parse(input)),
    ("discards", |input, _| count.map(Fact::Discards).parse(input)),
    ("pending", |input, _| count.map(Fact::Pending).parse(input)),
    ("exposed", |input, _| name_or("none").map(Fact::Exposed).parse(input)),
    ("score", |input, _| (name, count).map(|(name, score)| Fact::Score(name, score)).parse(input)),
    ("winner", |input, _| name_or("none").map(Fact::Winner).parse(input)),
    ("places", |input, _| {
        keyword("none")
            .map(|_| Vec::new())
            .or(if_any(names).map(Option::unwrap_or_default))
            .map(Fact::Places)
            .parse(input)
    }),
    ("champion", |input, _| name_or("none").map(Fact::Champion).parse(input)),
    ("legal", legal),
];

/// `= MOVES`, where there may be no move.
fn legal<'a>(input: &'a str, deck: Vocabulary<'_>) -> Parsed<'a, Fact> {
    let none = keyword("none").map(|_| Vec::new());
    let moves = if_any(none.or(separated_list1(sign(','), |input| listed_move(input, deck))));
    preceded(equals(), moves).map(|moves| Fact::Legal(moves.unwrap_or_default())).parse(input)
}

/// A move in a list. It is read as a line that ends at the next comma, since a play would read on past that.
fn listed_move<'a>(input: &'a str, deck: Vocabulary<'_>) -> Parsed<'a, Move> {
    let (rest, text) = recognize(many0_count(quoted.map(drop).or(none_of(",#").map(drop)))).parse(input)?;
    let shifted = |error: SyntaxError| SyntaxError { span: Span(error.span.0 + rest.len()), ..error };
    let (_, (_, command)) = command(text, deck, Venue::Script).map_err(|error| error.map(shifted))?;
    match command.as_move().cloned() {
        Some(written) => Ok((rest, written.followed_by(rest.len()))),
        None => expected(input, Wanted::Move),
    }
}

/// `NAME = CARDS`, where there may be no card.
fn held<'a>(deck: Vocabulary<'_>) -> impl Rule<'a, (At<Name>, Vec<At<Card>>)> {
    let cards = if_any(move |input| deck.face_list(input)).map(Option::unwrap_or_default);
    (terminated(name, equals()), cards)
}

pub(in crate::language) fn expect<'a>(input: &'a str, deck: Vocabulary<'_>) -> Parsed<'a, Command> {
    located(|input| branch(FACTS, input, deck)).map(Command::Expect).parse(input)
}

/// The one fact that a player may check, which is their own.
pub(in crate::language) fn expect_legal<'a>(input: &'a str, deck: Vocabulary<'_>) -> Parsed<'a, Command> {
    preceded(need(Wanted::OneOf(vec!["legal"]), peek(keyword("legal"))), |input| expect(input, deck))
        .parse(input)
}
