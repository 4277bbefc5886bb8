//! The commands that only a room has: those that lead into one, and those for the people in it.

use nom::Parser;

use super::grammar::rule_set;
use super::token::{
    Parsed, argument, at_end, choice, expected, fail, if_any, keyword, name, number, upcoming, word,
};
use super::{At, Line, Name, Problem, SyntaxError, excerpt, printable, suggest};
use crate::rules::RuleSet;

/// The most characters in a line of chat.
const MAX_CHAT: usize = 500;
/// The most seconds on a clock.
const MAX_CLOCK: u64 = 3600;

/// What a connection can say before it is in a room.
#[derive(Clone, Debug)]
pub(crate) enum Knock {
    Open(At<Name>, Option<RuleSet>),
    Join(At<String>, At<Name>),
    Watch(At<String>),
    /// A token, and the last push that was seen.
    Back(At<String>, Option<u64>),
    Json,
    Help,
    Quit,
}

#[derive(Clone, Debug)]
pub(crate) enum RoomCommand {
    Say(String),
    Who,
    Options,
    Rename(At<Name>),
    Lock(bool),
    /// Seconds, or `None` for `off`.
    Clock(Option<u32>),
    Hints(bool),
    Json,
}

/// A word that begins one of these commands.
pub(crate) struct RoomVerb<T> {
    pub name: &'static str,
    pub usage: &'static str,
    pub about: &'static str,
    rule: fn(&str) -> Parsed<'_, T>,
}

impl<T> RoomVerb<T> {
    const fn new(
        name: &'static str,
        usage: &'static str,
        about: &'static str,
        rule: fn(&str) -> Parsed<'_, T>,
    ) -> Self {
        Self { name, usage, about, rule }
    }

    /// The command of `line`, if it begins with one of `verbs`.
    fn read<'a>(verbs: &[Self], line: &'a Line<'_>) -> Option<Parsed<'a, T>> {
        let (rest, first) = word(line.text()).ok()?;
        let verb = verbs.iter().find(|verb| verb.name.eq_ignore_ascii_case(first))?;
        let parsed = (verb.rule)(rest).and_then(|(rest, command)| match at_end(rest) {
            true => Ok((rest, command)),
            false => expected(rest, "the end of the command", None),
        });
        Some(parsed.map_err(|error| error.map(|error| error.advising(verb.usage))))
    }
}

impl Knock {
    pub(crate) const VERBS: &[RoomVerb<Self>] = &[
        RoomVerb::new("join", "join CODE NAME", "Take a seat in a friend's room.", |input| {
            (argument("the room's code"), name).map(|(code, name)| Self::Join(code, name)).parse(input)
        }),
        RoomVerb::new("open", "open NAME [SET]", "Make a room, with you as its host.", |input| {
            (name, if_any(rule_set)).map(|(name, set)| Self::Open(name, set)).parse(input)
        }),
        RoomVerb::new("watch", "watch CODE", "Look on without a seat.", |input| {
            argument("the room's code").map(Self::Watch).parse(input)
        }),
        RoomVerb::new("back", "back TOKEN [SEQ]", "Take your seat again.", |input| {
            (argument("your token"), if_any(number(0, u64::MAX)))
                .map(|(token, seq)| Self::Back(token, seq))
                .parse(input)
        }),
        RoomVerb::new("json", "json", "Be answered in JSON from now on.", |input| Ok((input, Self::Json))),
        RoomVerb::new("help", "help", "Show this list.", |_| Ok(("", Self::Help))),
        RoomVerb::new("quit", "quit", "Hang up.", |input| Ok((input, Self::Quit))),
    ];

    pub(crate) fn parse(line: &Line<'_>) -> Result<Self, SyntaxError> {
        let unknown = || {
            let found = upcoming(line.text());
            let advice = match suggest(found, Self::VERBS.iter().map(|verb| verb.name)) {
                Some(near) => format!("did you mean `{near}`?"),
                None => "first `join CODE NAME`, or `open NAME` for a room of your own".to_owned(),
            };
            fail(line.text(), Problem::UnknownCommand(excerpt(found), advice))
        };
        line.finish(RoomVerb::read(Self::VERBS, line).unwrap_or_else(unknown))
    }
}

impl RoomCommand {
    pub(crate) const VERBS: &[RoomVerb<Self>] = &[
        RoomVerb::new("say", "say TEXT", "Chat with everyone in the room.", say),
        RoomVerb::new("who", "who", "Show who is here, and how the room is set.", |input| {
            Ok((input, Self::Who))
        }),
        RoomVerb::new("options", "options", "List the house rules that the host can set.", |input| {
            Ok((input, Self::Options))
        }),
        RoomVerb::new("rename", "rename NAME", "Take another name.", |input| {
            name.map(Self::Rename).parse(input)
        }),
        RoomVerb::new("lock", "lock", "Let no one else take a seat.", |input| Ok((input, Self::Lock(true)))),
        RoomVerb::new("unlock", "unlock", "Let people take seats again.", |input| {
            Ok((input, Self::Lock(false)))
        }),
        RoomVerb::new("clock", "clock SECONDS|off", "Choose how long a turn may take.", |input| {
            let seconds = number(1, MAX_CLOCK).map(|seconds| Some(seconds as u32));
            keyword("off").map(|_| None).or(seconds).map(Self::Clock).parse(input)
        }),
        RoomVerb::new("hints", "hints on|off", "Choose whether players may ask for a `hint`.", |input| {
            choice(&[true, false], |on| if on { "on" } else { "off" }).map(Self::Hints).parse(input)
        }),
        RoomVerb::new("json", "json", "Be answered in JSON from now on.", |input| Ok((input, Self::Json))),
    ];

    /// The command of `line`, or `None` if the line is for the game.
    pub(crate) fn parse(line: &Line<'_>) -> Option<Result<Self, SyntaxError>> {
        let command = line.finish(RoomVerb::read(Self::VERBS, line)?);
        // Chat keeps its own quotes and dashes.
        let as_typed = line.as_typed().and_then(|typed| say(word(typed).ok()?.0).ok());
        Some(match (command, as_typed) {
            (Ok(Self::Say(_)), Some((_, said))) => Ok(said),
            (command, _) => command,
        })
    }
}

fn say(input: &str) -> Parsed<'_, RoomCommand> {
    let text = input.trim().replace('\t', " ");
    match text.chars().count() {
        0 => expected(input, "something to say", None),
        1..=MAX_CHAT => Ok(("", RoomCommand::Say(printable(&text).into_owned()))),
        _ => fail(input, Problem::LongChat(MAX_CHAT)),
    }
}
