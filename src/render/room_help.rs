//! `help` and `options` in a room, and `help` on the way into one.

use serde::Serialize;

use super::help::{how_to_play, rule_set};
use super::{Error, Help, help};
use crate::language::{At, Knock, RoomCommand, Verb};
use crate::rules::{RuleOption, RuleSet, Rules, Values};

/// The verbs that anyone with a seat has besides the moves and the looks.
pub(crate) const FOR_PLAYERS: [&str; 5] = ["say", "who", "options", "rename", "quit"];
pub(crate) const FOR_THE_HOST: [&str; 12] =
    ["start", "next", "rematch", "rules", "set", "bot", "kick", "lock", "unlock", "clock", "pace", "hints"];

/// The verbs of the prompt that mean something else in a room.
const OTHERWISE: [(&str, &str, &str); 5] = [
    ("quit", "quit", "Hang up, and keep your seat."),
    ("leave", "leave", "Give up your seat; the others play on."),
    (
        "bot",
        "bot NAME KIND",
        "Add a bot, or let one play for someone who is away; `help bots` lists the kinds.",
    ),
    ("pace", "pace MS", "Choose how long the bots wait before each move."),
    ("rematch", "rematch", "Deal another match to those who have not left."),
];

/// Every verb that is of use in a room.
pub(crate) fn room_verbs() -> impl Iterator<Item = &'static str> {
    let of_the_game = Verb::ALL.iter().filter(|verb| verb.is_for_players()).map(Verb::name);
    of_the_game.chain(FOR_PLAYERS).chain(FOR_THE_HOST)
}

pub(crate) fn lobby_help() -> String {
    Knock::VERBS.iter().map(|verb| format!("{:18}{}", verb.usage, verb.about)).collect::<Vec<_>>().join("\n")
}

pub(crate) fn room_help(topic: Option<&At<String>>, rules: &Rules) -> Result<Help, Error> {
    let of_the_room = format!("  Room     {}\n  Host     {}", FOR_PLAYERS.join(" "), FOR_THE_HOST.join(" "));
    let Some(topic) = topic else {
        let more = "More: `help commands`, `help cards`, `rules`.";
        return Ok(Help {
            text: format!("{}\nIn a room:\n{of_the_room}\n{more}", how_to_play(rules)),
            appendix: None,
        });
    };
    let is = |word: &str| topic.value.eq_ignore_ascii_case(word);
    let own = RoomCommand::VERBS.iter().map(|verb| (verb.name, verb.usage, verb.about));
    if let Some((_, usage, about)) = own.chain(OTHERWISE).find(|(name, ..)| is(name)) {
        return Ok(Help { text: format!("{usage}\n  {about}"), appendix: None });
    }
    let help = help(Some(topic), rules, !FOR_THE_HOST.into_iter().any(is))?;
    Ok(Help { appendix: is("commands").then_some(of_the_room), ..help })
}

/// The answer to `options`: all that a client needs to offer the choice of rules.
#[derive(Serialize)]
pub(crate) struct Choices {
    sets: Vec<SetChoice>,
    options: Vec<OptionChoice>,
    bots: Vec<String>,
}

#[derive(Serialize)]
struct SetChoice {
    name: &'static str,
    help: String,
    players: [usize; 2],
}

#[derive(Serialize)]
struct OptionChoice {
    name: &'static str,
    help: &'static str,
    value: String,
    /// Each word with its help, for an option that takes words.
    values: &'static [(&'static str, &'static str)],
    /// The least and the most, for an option that takes a number.
    range: Option<[u32; 2]>,
}

impl Choices {
    pub(crate) fn new(rules: &Rules, bots: Vec<String>) -> Self {
        let set = |&set: &RuleSet| SetChoice {
            name: set.name(),
            help: rule_set(set),
            players: [*set.players().start(), *set.players().end()],
        };
        let option = |option: &RuleOption| {
            let (values, range) = match option.values() {
                Values::Words(words) => (words, None),
                Values::Range(low, high) => (&[][..], Some([low, high])),
            };
            OptionChoice {
                name: option.name(),
                help: option.meaning(),
                value: option.get(rules),
                values,
                range,
            }
        };
        Self {
            sets: RuleSet::ALL.iter().map(set).collect(),
            options: RuleOption::ALL.iter().map(option).collect(),
            bots,
        }
    }

    pub(crate) fn text(&self) -> String {
        let sets: Vec<&str> = self.sets.iter().map(|set| set.name).collect();
        let row = |option: &RuleOption| format!("\n  {:18}{}", option.name(), option.values());
        let rows: String = RuleOption::ALL.iter().map(row).collect();
        format!(
            "`rules SET` takes {}.\n`set OPTION VALUE` takes these, and `help OPTION` explains each:{rows}",
            sets.join(", ")
        )
    }
}
