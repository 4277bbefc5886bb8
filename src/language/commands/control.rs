//! The commands about a table or the prompt: its files, its view and its preferences.

use nom::Parser;
use nom::branch::alt;
use nom::combinator::opt;
use nom::sequence::preceded;

use super::Command;
use super::parts::pace_ms;
use crate::language::token::{Parsed, argument, choice, if_any, keyword, located, name, number, word};
use crate::language::{At, Name, Wanted};

#[derive(Clone, Debug)]
pub(crate) enum TableCommand {
    View(At<Viewpoint>),
    Version(At<u64>),
    Auto,
    Undo(usize),
    /// With `replace`, the file may hold another game.
    Save {
        file: At<String>,
        replace: bool,
    },
    Load(At<String>),
    Prefer(Preference),
}

/// Whose secrets replies show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Viewpoint {
    All,
    Public,
    Turn,
    Player(Name),
}

/// A choice about how one plays, which is no part of a game. With `None` it is only shown.
#[derive(Clone, Debug)]
pub(crate) enum Preference {
    Name(Option<At<Name>>),
    /// Milliseconds before each move of a bot.
    Pace(Option<u32>),
    Sort(Option<HandOrder>),
    /// A tag such as `es`.
    Language(Option<At<String>>),
}

/// How a hand is laid out for people.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum HandOrder {
    #[default]
    Color,
    Number,
}

impl HandOrder {
    pub(crate) const ALL: [Self; 2] = [Self::Color, Self::Number];

    pub(crate) const fn word(self) -> &'static str {
        match self {
            Self::Color => "color",
            Self::Number => "number",
        }
    }
}

/// A way through a game that is being replayed.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(not(feature = "cli"), expect(dead_code))]
pub(crate) enum Seek {
    Forward(usize),
    Back(usize),
    /// Without a round, it is the present one.
    Turn {
        turn: usize,
        round: Option<usize>,
    },
}

/// A command that needs what only the prompt has, such as its own files.
#[derive(Clone, Debug)]
#[cfg_attr(not(feature = "cli"), expect(dead_code))]
pub(crate) enum PromptCommand {
    Resume,
    Stats,
    Seek(Seek),
    /// Goes back to the decision with this number in the last review.
    Retry(usize),
    /// Writes the set-up to this file, or else to `init.uno`.
    Remember(Option<At<String>>),
    /// With `from_position`, the test has no seed and no history.
    Golden {
        file: At<String>,
        from_position: bool,
    },
}

pub(in crate::language) fn version(input: &str) -> Parsed<'_, Command> {
    located(number(0, u64::MAX)).map(TableCommand::Version).map(Command::from).parse(input)
}

pub(in crate::language) fn view(input: &str) -> Parsed<'_, Command> {
    let viewpoint = alt((
        keyword("all").map(|_| Viewpoint::All),
        keyword("public").map(|_| Viewpoint::Public),
        keyword("turn").map(|_| Viewpoint::Turn),
        name.map(|name| Viewpoint::Player(name.value)),
    ));
    located(viewpoint).map(TableCommand::View).map(Command::from).parse(input)
}

pub(in crate::language) fn undo(input: &str) -> Parsed<'_, Command> {
    how_many.map(TableCommand::Undo).map(Command::from).parse(input)
}

/// A number from 1, which may be left out if it is 1.
pub(super) fn how_many(input: &str) -> Parsed<'_, usize> {
    if_any(ordinal).map(|count| count.unwrap_or(1)).parse(input)
}

fn ordinal(input: &str) -> Parsed<'_, usize> {
    number(1, u32::MAX.into()).map(|number| number as usize).parse(input)
}

pub(in crate::language) fn forward(input: &str) -> Parsed<'_, Command> {
    how_many.map(|moves| PromptCommand::Seek(Seek::Forward(moves)).into()).parse(input)
}

pub(in crate::language) fn back(input: &str) -> Parsed<'_, Command> {
    how_many.map(|moves| PromptCommand::Seek(Seek::Back(moves)).into()).parse(input)
}

pub(in crate::language) fn goto(input: &str) -> Parsed<'_, Command> {
    (preceded(opt(keyword("turn")), ordinal), opt(preceded(keyword("round"), ordinal)))
        .map(|(turn, round)| PromptCommand::Seek(Seek::Turn { turn, round }).into())
        .parse(input)
}

pub(in crate::language) fn retry(input: &str) -> Parsed<'_, Command> {
    how_many.map(PromptCommand::Retry).map(Command::from).parse(input)
}

pub(in crate::language) fn save(input: &str) -> Parsed<'_, Command> {
    let replace = opt(keyword("replace")).map(|word| word.is_some());
    (argument(Wanted::FileName), replace)
        .map(|(file, replace)| TableCommand::Save { file, replace }.into())
        .parse(input)
}

pub(in crate::language) fn load(input: &str) -> Parsed<'_, Command> {
    argument(Wanted::FileName).map(TableCommand::Load).map(Command::from).parse(input)
}

pub(in crate::language) fn own_name(input: &str) -> Parsed<'_, Command> {
    if_any(name).map(Preference::Name).map(Command::from).parse(input)
}

pub(in crate::language) fn pace(input: &str) -> Parsed<'_, Command> {
    if_any(pace_ms).map(Preference::Pace).map(Command::from).parse(input)
}

pub(in crate::language) fn sort(input: &str) -> Parsed<'_, Command> {
    let order = keyword("colour").map(|_| HandOrder::Color).or(choice(&HandOrder::ALL, HandOrder::word));
    if_any(preceded(opt(keyword("by")), order)).map(Preference::Sort).map(Command::from).parse(input)
}

pub(in crate::language) fn language(input: &str) -> Parsed<'_, Command> {
    let tag = located(word.map(str::to_owned));
    opt(tag).map(Preference::Language).map(Command::from).parse(input)
}

pub(in crate::language) fn remember(input: &str) -> Parsed<'_, Command> {
    if_any(argument(Wanted::FileName)).map(PromptCommand::Remember).map(Command::from).parse(input)
}

pub(in crate::language) fn golden(input: &str) -> Parsed<'_, Command> {
    (argument(Wanted::FileName), opt(keyword("position")))
        .map(|(file, word)| PromptCommand::Golden { file, from_position: word.is_some() }.into())
        .parse(input)
}
