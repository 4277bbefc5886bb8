//! The commands that only a room has: those that lead into one, and those for the people in it.

use nom::Parser;

use super::Command;
use super::control::how_many;
use super::parts::{on_or_off, pace_ms, rule_set};
use crate::game::rules::RuleSet;
use crate::language::token::{Parsed, argument, expected, fail, if_any, keyword, name, number};
use crate::language::{At, Name, Problem, Span, Wanted, printable};

/// The most characters in a line of chat.
pub(crate) const MAX_CHAT: usize = 500;
/// The most seconds on a clock.
const MAX_CLOCK: u64 = 3600;

/// What a connection can say before it is in a room.
#[derive(Clone, Debug)]
#[cfg_attr(not(feature = "rooms"), expect(dead_code))]
pub(crate) enum LobbyCommand {
    Open(At<Name>, Option<RuleSet>),
    Join(At<String>, At<Name>),
    Watch(At<String>),
    /// A token, and the last push that was seen.
    Back(At<String>, Option<u64>),
    Options,
    Json,
}

#[derive(Clone, Debug)]
#[cfg_attr(not(feature = "rooms"), expect(dead_code))]
pub(crate) enum RoomCommand {
    Say(At<String>),
    Who,
    Options,
    /// A watcher becomes a member.
    Join(At<Name>),
    Rename(At<Name>),
    Admit(At<Name>),
    Host(At<Name>),
    Lock(bool),
    /// Seconds, or `None` for `off`.
    Clock(Option<u32>),
    /// Milliseconds before each move of a bot.
    Pace(u32),
    Hints(bool),
    /// Goes back to the decision with this number in the last review.
    Retry(usize),
    Json,
}

pub(in crate::language) fn open(input: &str) -> Parsed<'_, Command> {
    (name, if_any(rule_set)).map(|(name, set)| LobbyCommand::Open(name, set).into()).parse(input)
}

pub(in crate::language) fn join(input: &str) -> Parsed<'_, Command> {
    (argument(Wanted::RoomCode), name).map(|(code, name)| LobbyCommand::Join(code, name).into()).parse(input)
}

pub(in crate::language) fn watch(input: &str) -> Parsed<'_, Command> {
    argument(Wanted::RoomCode).map(LobbyCommand::Watch).map(Command::from).parse(input)
}

pub(in crate::language) fn back(input: &str) -> Parsed<'_, Command> {
    (argument(Wanted::Token), if_any(number(0, u64::MAX)))
        .map(|(token, seq)| LobbyCommand::Back(token, seq).into())
        .parse(input)
}

pub(in crate::language) fn say(input: &str) -> Parsed<'_, Command> {
    let text = input.trim().replace('\t', " ");
    let said = At { value: printable(&text).into_owned(), span: Span(input.len()) };
    match text.chars().count() {
        0 => expected(input, Wanted::Chat),
        1..=MAX_CHAT => Ok(("", RoomCommand::Say(said).into())),
        _ => fail(input, Problem::LongChat),
    }
}

pub(in crate::language) fn rename(input: &str) -> Parsed<'_, Command> {
    name.map(RoomCommand::Rename).map(Command::from).parse(input)
}

pub(in crate::language) fn take_a_seat(input: &str) -> Parsed<'_, Command> {
    name.map(RoomCommand::Join).map(Command::from).parse(input)
}

pub(in crate::language) fn admit(input: &str) -> Parsed<'_, Command> {
    name.map(RoomCommand::Admit).map(Command::from).parse(input)
}

pub(in crate::language) fn host(input: &str) -> Parsed<'_, Command> {
    name.map(RoomCommand::Host).map(Command::from).parse(input)
}

pub(in crate::language) fn clock(input: &str) -> Parsed<'_, Command> {
    let seconds = number(1, MAX_CLOCK).map(|seconds| Some(seconds as u32));
    keyword("off").map(|_| None).or(seconds).map(RoomCommand::Clock).map(Command::from).parse(input)
}

pub(in crate::language) fn pace(input: &str) -> Parsed<'_, Command> {
    if_any(pace_ms).map(|ms| ms.map_or(RoomCommand::Who, RoomCommand::Pace).into()).parse(input)
}

pub(in crate::language) fn retry(input: &str) -> Parsed<'_, Command> {
    how_many.map(RoomCommand::Retry).map(Command::from).parse(input)
}

pub(in crate::language) fn hints(input: &str) -> Parsed<'_, Command> {
    on_or_off.map(RoomCommand::Hints).map(Command::from).parse(input)
}
