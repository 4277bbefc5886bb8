//! Replies as JSON lines.

use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};

use crate::language::{Name, Written};
use crate::protocol::Told;
use crate::table::reply::{Item, Notice};
use crate::table::{Error, Reply};

#[derive(Serialize)]
#[serde(untagged)]
enum JsonEvent<'a> {
    Game(Told<&'a str>),
    Table(&'a Notice),
    Waiting(Waiting<'a>),
}

#[derive(Serialize)]
#[serde(tag = "type", rename = "waiting")]
struct Waiting<'a> {
    private: Chance<'a>,
}

#[derive(Serialize)]
struct Chance<'a> {
    to: &'a Name,
    legal: Vec<Written<'a>>,
}

impl Serialize for Reply {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let events = self.items.iter().filter_map(|item| match item {
            Item::Event(entry) => Some(JsonEvent::Game(entry.tell(&self.names, self.eyes))),
            Item::Notice(notice) => Some(JsonEvent::Table(notice)),
            Item::Chance { seat, legal } => self.eyes.see(*seat).then(|| {
                let legal = legal.iter().map(|&action| Written(action, &self.names)).collect();
                JsonEvent::Waiting(Waiting { private: Chance { to: &self.names[seat.index()], legal } })
            }),
            Item::Heading { .. } | Item::Exposed(_) | Item::Standing { .. } => None,
        });
        let mut reply = serializer.serialize_struct("Reply", 2)?;
        reply.serialize_field("events", &events.collect::<Vec<_>>())?;
        reply.serialize_field("data", &self.answer)?;
        reply.end()
    }
}

#[derive(Serialize)]
struct JsonLine<'a> {
    line: usize,
    ok: bool,
    #[serde(flatten)]
    reply: Option<&'a Reply>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<&'a Error>,
}

/// The JSON that answers line number `line`.
pub(crate) fn json_line(line: usize, outcome: &Result<Reply, Error>) -> impl Serialize {
    JsonLine { line, ok: outcome.is_ok(), reply: outcome.as_ref().ok(), error: outcome.as_ref().err() }
}
