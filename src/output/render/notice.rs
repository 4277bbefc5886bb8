//! The table's events in words.

use std::fmt;

use super::voice::{agree, object};
use super::{Voice, card_help};
use crate::language::{join, plural};
use crate::table::referee::FaultKind;
use crate::table::referee::Notice;

pub(super) fn text(notice: &Notice, voice: Voice<'_>) -> String {
    match notice {
        Notice::RulesChosen { rules, dropped } => {
            let changes: Vec<_> = voice.rules.changes().map(|option| option.setting(voice.rules)).collect();
            let with =
                if changes.is_empty() { String::new() } else { format!(", with {}", join(changes, "and")) };
            match dropped.is_empty() {
                true => format!("Rules: {rules}{with}."),
                false => {
                    format!("Rules: {rules}{with}. This replaces what was set for {}.", join(dropped, "and"))
                }
            }
        }
        Notice::OptionSet { option, value } => format!("Option {option} is {value}."),
        Notice::BoxChanged { facts, size } => card_help::changed(facts, *size, voice.rules),
        Notice::BoxDropped => "Your changes to the box are dropped.".to_owned(),
        Notice::Seeded => "The deck is shuffled from the new seed.".to_owned(),
        Notice::Seated { players } => format!("Players: {}.", join(players, "and")),
        Notice::Left { player, .. } => format!("{}.", agree(player, "leaves")),
        Notice::Joined { player } => format!("{}.", agree(player, "joins")),
        Notice::Renamed { player, was } => format!("{} now {player}.", agree(was, "is")),
        Notice::DealerChosen { player: Some(player) } => format!("{player} will deal."),
        Notice::DealerChosen { player: None } => "The highest card will deal.".to_owned(),
        Notice::SeatChanged { player, bot: Some(kind) } => {
            format!("The {kind} bot plays for {}.", object(player))
        }
        Notice::SeatChanged { player, bot: None } => format!("A human plays for {}.", object(player)),
        Notice::BotsSwitched { on } => format!("The bots are {}.", if *on { "on" } else { "held" }),
        Notice::ViewChosen { player: Some(player), .. } => format!("View: {player}."),
        Notice::ViewChosen { view, .. } => format!("View: {view}."),
        Notice::HandArranged { player, count, returned: 0 } => {
            format!("{player} will hold {}.", plural(*count, "card"))
        }
        Notice::HandArranged { player, count, .. } => {
            format!(
                "{player} will hold {} instead; the earlier hand went under the deck.",
                plural(*count, "card")
            )
        }
        Notice::TopArranged { card, color } => {
            format!("The first card will be {}.", voice.top(*card, *color))
        }
        Notice::ScoreArranged { player, score } => {
            format!("{player} will start with {}.", plural(*score, "point"))
        }
        Notice::DetailArranged { field } => format!("The position's `{field}` is set."),
        Notice::DeckEdited { size, .. } => format!("The deck has {}.", plural(*size, "card")),
        Notice::Reset => "The table is cleared.".to_owned(),
        Notice::PreferenceSet { preference: "pace", value } => {
            format!("The bots wait {value} ms before each move.")
        }
        Notice::PreferenceSet { preference: "sort", value } => format!("Hands are sorted by {value}."),
        Notice::PreferenceSet { value, .. } => format!("The next `new` seats you as {value}."),
        Notice::Undone { count, .. } => format!("Took back {}.", plural(*count, "command")),
        Notice::Saved { file } => format!("Saved {file}."),
        Notice::Loaded { file } => format!("Loaded {file}."),
        Notice::Fault { player, kind: FaultKind::StartFailure } => {
            format!("The program for {player} did not start.")
        }
        Notice::Fault { player, kind } => {
            format!("The program for {player} failed ({kind}); random finishes the round.")
        }
        Notice::TimedOut { player } => format!("{} out of time.", agree(player, "is")),
        Notice::Interrupted => "The bots have stopped; `bots on` lets them go on.".to_owned(),
    }
}

impl fmt::Display for FaultKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::StartFailure => "start failure",
            Self::Timeout => "time-out",
            Self::Crash => "crash",
            Self::MalformedAnswer => "malformed answer",
            Self::IllegalMove => "illegal move",
        })
    }
}
