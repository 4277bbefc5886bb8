//! The commands that choose the rules and the seats, and arrange the cards.

use nom::Parser;
use nom::combinator::{cut, opt, peek};
use nom::sequence::{preceded, terminated};

use super::parts::{Branch, branch, equals, name_or, names, on_or_off, rule_set};
use super::{Change, Command, Look, WrittenDetail};
use crate::game::cards::{BoxEdit, Card, Color};
use crate::game::rules::{RuleOption, RuleSet};
use crate::language::token::{
    Parsed, argument, at_end, count, fail, if_any, keyword, located, name, name_text, need, number, sign,
    upcoming, word,
};
use crate::language::{At, Name, Problem, Vocabulary, Wanted, excerpt};

/// What `new` was told.
#[derive(Clone, Debug, Default)]
pub(crate) struct NewMatch {
    pub set: Option<RuleSet>,
    pub seats: Option<At<usize>>,
    /// A word that is no rule set, and so should be a kind of bot.
    pub level: Option<At<String>>,
}

/// A command that must come before the deal.
#[derive(Clone, Debug)]
pub(crate) enum Setup {
    Rules(RuleSet),
    Set(&'static RuleOption, At<String>),
    Box(At<BoxEdit>),
    /// `None` is `random`.
    Seed(Option<u64>),
    Players(Vec<At<Name>>),
    /// `None` is `draw`.
    Dealer(Option<At<Name>>),
    Start,
}

#[derive(Clone, Debug)]
pub(crate) enum Arrange {
    Hand(At<Name>, Vec<At<Card>>),
    Top(At<Card>, Option<Color>),
    Score(At<Name>, u32),
    Detail(At<WrittenDetail>),
}

#[derive(Clone, Debug)]
pub(crate) enum Seating {
    Bot(At<Name>, At<String>),
    Human(At<Name>),
    Bots(bool),
    Join(At<Name>),
    /// A newcomer, and whose seat they take.
    Replace(At<Name>, At<Name>),
    Rename(At<Name>, At<Name>),
    Kick(At<Name>),
}

#[derive(Clone, Debug)]
pub(crate) enum DeckEdit {
    Add(Card, Option<At<usize>>),
    Remove(At<usize>),
    Stack(Vec<At<Card>>),
    /// The pile is these cards and no others.
    Set(Vec<At<Card>>),
    Shuffle,
    Sort,
    Clear,
}

/// The most that `score NAME =` may give.
const MAX_SCORE: u64 = 1_000_000;

pub(in crate::language) fn rules(input: &str) -> Parsed<'_, Command> {
    rule_set.map(Setup::Rules).map(Command::from).parse(input)
}

pub(in crate::language) fn set(input: &str) -> Parsed<'_, Command> {
    let (rest, found) = need(Wanted::Option, word).parse(input)?;
    let Some(option) = RuleOption::named(found) else {
        return fail(input, Problem::UnknownOption(excerpt(found)));
    };
    preceded(opt(sign('=')), argument(Wanted::ValueOf(option)))
        .map(|value| Command::from(Setup::Set(option, value)))
        .parse(rest)
}

pub(in crate::language) fn seed(input: &str) -> Parsed<'_, Command> {
    let seed = keyword("random").map(|_| None).or(number(0, u64::MAX).map(Some));
    seed.map(Setup::Seed).map(Command::from).parse(input)
}

pub(in crate::language) fn players(input: &str) -> Parsed<'_, Command> {
    names.map(Setup::Players).map(Command::from).parse(input)
}

pub(in crate::language) fn dealer(input: &str) -> Parsed<'_, Command> {
    name_or("draw").map(Setup::Dealer).map(Command::from).parse(input)
}

pub(in crate::language) fn new(input: &str) -> Parsed<'_, Command> {
    let (mut input, _) = opt(keyword("game").or(keyword("match"))).parse(input)?;
    let mut new = NewMatch::default();
    // The three parts may come in any order. `simple` is the rule set, unless one has been given.
    while !at_end(input) {
        let found = upcoming(input);
        if new.set.is_none() && RuleSet::named(found).is_some() {
            (input, new.set) = rule_set.map(Some).parse(input)?;
        } else if new.seats.is_none() && found.starts_with(|c: char| c.is_ascii_digit()) {
            (input, new.seats) = located(count).map(Some).parse(input)?;
        } else if new.level.is_none() {
            (input, new.level) = argument(Wanted::BotKind).map(Some).parse(input)?;
        } else {
            break;
        }
    }
    Ok((input, Command::Change(Change::New(new))))
}

pub(in crate::language) fn bot(input: &str) -> Parsed<'_, Command> {
    (name, argument(Wanted::BotKind)).map(|(name, kind)| Command::from(Seating::Bot(name, kind))).parse(input)
}

pub(in crate::language) fn human(input: &str) -> Parsed<'_, Command> {
    name.map(Seating::Human).map(Command::from).parse(input)
}

pub(in crate::language) fn bots(input: &str) -> Parsed<'_, Command> {
    on_or_off.map(Seating::Bots).map(Command::from).parse(input)
}

pub(in crate::language) fn join(input: &str) -> Parsed<'_, Command> {
    let seating = |(name, old)| match old {
        Some(old) => Seating::Replace(name, old),
        None => Seating::Join(name),
    };
    (name, opt(preceded(keyword("replacing"), cut(name)))).map(seating).map(Command::from).parse(input)
}

pub(in crate::language) fn rename(input: &str) -> Parsed<'_, Command> {
    let to = opt(terminated(keyword("to"), peek(name_text)));
    (name, to, name).map(|(old, _, new)| Seating::Rename(old, new).into()).parse(input)
}

pub(in crate::language) fn kick(input: &str) -> Parsed<'_, Command> {
    name.map(Seating::Kick).map(Command::from).parse(input)
}

pub(in crate::language) fn arranged_hand<'a>(input: &'a str, deck: Vocabulary<'_>) -> Parsed<'a, Command> {
    (name, equals(), |input| deck.arranged_list(input))
        .map(|(name, _, cards)| Arrange::Hand(name, cards).into())
        .parse(input)
}

pub(in crate::language) fn top<'a>(input: &'a str, deck: Vocabulary<'_>) -> Parsed<'a, Command> {
    let arrange = |At { value: (card, color), span }| Arrange::Top(At { value: card, span }, color);
    preceded(equals(), located(|input| deck.arranged_and_color(input)))
        .map(arrange)
        .map(Command::from)
        .parse(input)
}

pub(in crate::language) fn arranged_score(input: &str) -> Parsed<'_, Command> {
    (name, equals(), number(0, MAX_SCORE))
        .map(|(name, _, score)| Arrange::Score(name, score as u32).into())
        .parse(input)
}

pub(crate) const DECK_WORDS: &[Branch<Command>] = &[
    ("show", |input, _| if_any(located(count)).map(Look::Deck).map(Command::Look).parse(input)),
    ("size", |input, _| Ok((input, Command::Look(Look::DeckSize)))),
    ("add", |input, deck| {
        let position = opt(preceded(keyword("at"), located(count)));
        (|input| deck.arranged(input), position)
            .map(|(card, index)| DeckEdit::Add(card, index).into())
            .parse(input)
    }),
    ("remove", |input, _| located(count).map(DeckEdit::Remove).map(Command::from).parse(input)),
    ("stack", |input, deck| {
        (|input| deck.arranged_list(input)).map(DeckEdit::Stack).map(Command::from).parse(input)
    }),
    ("shuffle", |input, _| Ok((input, DeckEdit::Shuffle.into()))),
    ("sort", |input, _| Ok((input, DeckEdit::Sort.into()))),
    ("clear", |input, _| Ok((input, DeckEdit::Clear.into()))),
];

pub(in crate::language) fn deck<'a>(input: &'a str, deck: Vocabulary<'_>) -> Parsed<'a, Command> {
    let cards = preceded(sign('='), if_any(|input| deck.arranged_list(input)));
    let set = cards.map(|cards| Command::from(DeckEdit::Set(cards.unwrap_or_default())));
    set.or(|input| branch(DECK_WORDS, input, deck)).parse(input)
}
