//! A host's line: `{"as":NAME,"command":TEXT}` for a player, or `{"table":TEXT}` for itself.

use serde::Deserialize;
use serde_json::Value;

use super::{Name, Problem, excerpt};

#[derive(Deserialize)]
struct FromPlayer {
    #[serde(rename = "as")]
    speaker: String,
    command: String,
}

/// No other field is allowed, so that a player's line can never be taken for one of these.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct FromTable {
    table: String,
    #[serde(default, rename = "id")]
    _id: Value,
}

#[derive(Deserialize)]
struct WithId {
    id: Option<Value>,
}

/// Whose command a line is.
pub(super) enum Sender {
    /// Whoever runs the table, who may put any name before a command.
    Table,
    /// The player whom a host named. The text is that player's own, and is never trusted.
    Player(Name),
    /// Someone in a room, whose connection says who they are.
    Guest,
    Unreadable(Problem),
}

pub(super) struct Envelope {
    pub sender: Sender,
    pub command: Option<String>,
    /// What the host wants echoed in the reply.
    pub id: Option<Value>,
}

impl Envelope {
    pub(super) fn open(json: &str) -> Self {
        let id = serde_json::from_str::<WithId>(json).ok().and_then(|fields| fields.id);
        let (sender, command) = match (serde_json::from_str(json), serde_json::from_str(json)) {
            (Ok(FromPlayer { speaker, command }), _) => {
                (Name::new(&speaker).map_or_else(Sender::Unreadable, Sender::Player), Some(command))
            }
            (_, Ok(FromTable { table, .. })) => (Sender::Table, Some(table)),
            (Err(error), Err(_)) => (
                Sender::Unreadable(Problem::BadJson(format!("bad JSON: {}", excerpt(&error.to_string())))),
                None,
            ),
        };
        Self { sender, command, id }
    }
}
