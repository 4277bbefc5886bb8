//! The table's events in words.

use std::fmt;

use super::{Voice, card_help, languages};
use crate::language::{Name, all_of, as_typed, say};
use crate::table::referee::FaultKind;
use crate::table::referee::Notice;

pub(super) fn text(notice: &Notice, voice: Voice<'_>) -> String {
    match notice {
        Notice::RulesChosen { rules, dropped } => {
            let changes: Vec<_> = voice.rules.changes().map(|option| option.setting(voice.rules)).collect();
            let chosen = match changes.is_empty() {
                true => say!("notice-rules", rules),
                false => say!("notice-rules-changed", rules, changes = all_of(changes)),
            };
            match dropped.is_empty() {
                true => chosen,
                false => format!("{chosen} {}", say!("notice-rules-replace", options = all_of(dropped))),
            }
        }
        Notice::OptionSet { option, value } => say!("notice-option", option, value),
        Notice::BoxChanged { facts, size } => card_help::changed(facts, *size, voice.rules),
        Notice::BoxDropped => say!("notice-box-dropped"),
        Notice::Seeded => say!("notice-seeded"),
        Notice::Seated { players } => {
            say!("notice-seated", players = all_of(players.iter().map(Name::shown)))
        }
        Notice::Left { player, .. } => say!("notice-left", player),
        Notice::Joined { player } => say!("notice-joined", player),
        Notice::Renamed { player, was } => say!("notice-renamed", player = was, other = player),
        Notice::DealerChosen { player: Some(player) } => say!("notice-dealer", player),
        Notice::DealerChosen { player: None } => say!("notice-dealer-by-cut"),
        Notice::SeatChanged { player, bot: Some(bot) } => {
            say!("notice-bot-plays", player, bot = as_typed(bot))
        }
        Notice::SeatChanged { player, bot: None } => say!("notice-human-plays", player),
        Notice::BotsSwitched { on: true } => say!("notice-bots-on"),
        Notice::BotsSwitched { on: false } => say!("notice-bots-held"),
        Notice::ViewChosen { player: Some(player), .. } => say!("notice-view-of", player),
        Notice::ViewChosen { view, .. } => say!("notice-view", view),
        Notice::HandArranged { player, count, returned: 0 } => say!("notice-hand", player, count),
        Notice::HandArranged { player, count, .. } => say!("notice-hand-replaced", player, count),
        Notice::TopArranged { card, color } => say!("notice-top", card = voice.top(*card, *color)),
        Notice::ScoreArranged { player, score } => say!("notice-score", player, points = score),
        Notice::DetailArranged { field } => say!("notice-detail", field),
        Notice::DeckEdited { size, .. } => say!("notice-deck", count = size),
        Notice::Reset => say!("notice-reset"),
        Notice::Languages { .. } => languages::listed(),
        Notice::PreferenceSet { preference: "language", value } => languages::chosen(value),
        Notice::PreferenceSet { preference: "pace", value } => say!("notice-pace", ms = value),
        Notice::PreferenceSet { preference: "sort", value } => say!("notice-sort", order = value),
        Notice::PreferenceSet { value, .. } => say!("notice-name", name = value),
        Notice::Undone { count, .. } => say!("notice-undone", count),
        Notice::Saved { file } => say!("notice-saved", file),
        Notice::Loaded { file } => say!("notice-loaded", file),
        Notice::Fault { player, kind } => fault(player, *kind),
        Notice::TimedOut { player } => say!("notice-timed-out", player),
        Notice::Interrupted => say!("notice-interrupted"),
    }
}

pub(super) fn fault(player: &Name, kind: FaultKind) -> String {
    match kind {
        FaultKind::StartFailure => say!("notice-fault-start", player),
        FaultKind::Timeout => say!("notice-fault-timeout", player),
        FaultKind::Crash => say!("notice-fault-crash", player),
        FaultKind::MalformedAnswer => say!("notice-fault-malformed", player),
        FaultKind::IllegalMove => say!("notice-fault-illegal", player),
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
