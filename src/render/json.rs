//! Replies as JSON lines.

use serde::ser::{SerializeMap, SerializeStruct};
use serde::{Serialize, Serializer};

use super::{Answer, Error, Reply, Voice, review_json};
use crate::language::{Name, Written};
use crate::protocol::NamedEvent;
use crate::referee::{News, Notice, Sight};

#[derive(Serialize)]
#[serde(untagged)]
enum JsonEvent<'a> {
    Game(NamedEvent<&'a str>),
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

/// A list that is made as it is written out, and so takes no memory.
struct Streamed<F>(F);

impl<F: Fn() -> I, I: Iterator<Item: Serialize>> Serialize for Streamed<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0())
    }
}

impl Reply {
    /// The `events` of its JSON.
    pub(crate) fn json_events(&self) -> impl Iterator<Item: Serialize> {
        self.news.iter().filter_map(|news| self.json_event(news))
    }

    /// The `data` of its JSON.
    pub(crate) fn json_data(&self) -> impl Serialize {
        self.answer.as_ref().map(|answer| Data { answer, voice: self.voice() })
    }

    fn json_event<'a>(&'a self, news: &'a News) -> Option<JsonEvent<'a>> {
        match news {
            News::Event(entry) => Some(JsonEvent::Game(NamedEvent::of(entry, &self.names, self.host))),
            News::Notice(notice) => Some(JsonEvent::Table(notice)),
            News::Chance { seat, legal } => self.host.sees(*seat).then(|| {
                let legal = legal.iter().map(|&action| Written(action, &self.names, self.side)).collect();
                JsonEvent::Waiting(Waiting { private: Chance { to: &self.names[seat.index()], legal } })
            }),
            News::TurnBegan { .. } | News::Exposed(_) | News::OnTurn { .. } => None,
        }
    }
}

impl Serialize for Reply {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut reply = serializer.serialize_struct("Reply", 2)?;
        reply.serialize_field("events", &Streamed(|| self.json_events()))?;
        reply.serialize_field("data", &self.json_data())?;
        reply.end()
    }
}

struct Data<'a> {
    answer: &'a Answer,
    voice: Voice<'a>,
}

impl Serialize for Data<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.answer {
            Answer::Sight(Sight::Log { entries, audience }) => {
                // By way of a `Value`, which sorts the fields. Golden files hold them in that order.
                let event = |entry| serde_json::json!(NamedEvent::of(entry, self.voice.names, *audience));
                one_field(serializer, "events", &Streamed(|| entries.iter().map(event)))
            }
            Answer::Sight(sight) => sight.serialize(serializer),
            Answer::Hints(hints) => one_field(serializer, "hints", hints),
            Answer::Review(review) => one_field(serializer, "review", &review_json(review, self.voice)),
            Answer::Help(help) => one_field(serializer, "help", &help.to_string()),
            Answer::Refused { error, .. } => one_field(serializer, "refused", error),
        }
    }
}

fn one_field<S: Serializer>(serializer: S, name: &str, value: &impl Serialize) -> Result<S::Ok, S::Error> {
    let mut object = serializer.serialize_map(Some(1))?;
    object.serialize_entry(name, value)?;
    object.end()
}

#[derive(Serialize)]
struct JsonLine<'a, Extra> {
    line: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<&'a serde_json::Value>,
    ok: bool,
    #[serde(flatten)]
    reply: Option<&'a Reply>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<&'a Error>,
    #[serde(flatten)]
    extra: Option<Extra>,
}

/// The JSON that answers line number `line`, which a host sent with `id`. The fields of `extra` come last.
pub(crate) fn json_line<'a>(
    line: usize,
    id: Option<&'a serde_json::Value>,
    outcome: &'a Result<Reply, Error>,
    extra: Option<impl Serialize>,
) -> impl Serialize {
    JsonLine {
        line,
        id,
        extra,
        ok: outcome.is_ok(),
        reply: outcome.as_ref().ok(),
        error: outcome.as_ref().err(),
    }
}
