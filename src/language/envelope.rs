//! A host's line: `{"as":NAME,"command":TEXT}` for a player, or `{"table":TEXT}` for itself.

use std::collections::HashMap;

use serde::de::IgnoredAny;
use serde::{Deserialize, Deserializer};
use serde_json::Value;

use super::{Name, Problem, excerpt};

/// Whose command a line is.
#[derive(Clone, Debug)]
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

/// A field that comes twice is refused.
#[derive(Deserialize)]
struct Fields {
    #[serde(rename = "as", default, deserialize_with = "even_null")]
    speaker: Option<Value>,
    command: Option<Value>,
    table: Option<Value>,
    id: Option<Value>,
    #[serde(flatten)]
    others: HashMap<String, IgnoredAny>,
}

fn even_null<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Value>, D::Error> {
    Value::deserialize(deserializer).map(Some)
}

impl Envelope {
    pub(super) fn open(json: &str) -> Self {
        let Fields { speaker, command, table, id, others } = match serde_json::from_str(json) {
            Ok(fields) => fields,
            Err(error) => return Self::unreadable(Problem::BadJson(excerpt(&error.to_string())), None),
        };
        let (sender, command) = match (speaker, command, table) {
            (Some(Value::String(name)), Some(Value::String(command)), _) => {
                (Name::new(&name).map_or_else(Sender::Unreadable, Sender::Player), command)
            }
            // No other field is allowed, so that a player's line can never be taken for the table's.
            (None, None, Some(Value::String(command))) if others.is_empty() => (Sender::Table, command),
            _ => return Self::unreadable(Problem::BadEnvelope, id),
        };
        Self { sender, command: Some(command), id }
    }

    const fn unreadable(problem: Problem, id: Option<Value>) -> Self {
        Self { sender: Sender::Unreadable(problem), command: None, id }
    }
}
