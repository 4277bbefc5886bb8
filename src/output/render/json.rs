//! Replies as JSON lines.

use serde::ser::{SerializeMap, SerializeStruct};
use serde::{Serialize, Serializer};

use super::help::help;
use super::hint::Hint;
use super::{Data, Error, Reply, Voice, review_json};
use crate::game::cards::CardBox;
use crate::language::{Locale, Name, Written};
use crate::output::protocol::{NamedEvent, ReplyLine, State, rules_to_json};
use crate::table::referee::{Answer, News, Notice};
use crate::table::review::Findings;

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

/// A value whose cards are called as this box calls them.
struct InBox<'a, T>(&'a CardBox, T);

impl<T: Serialize> Serialize for InBox<'_, T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.naming(|| self.1.serialize(serializer))
    }
}

impl Reply {
    /// The `events` of its JSON.
    pub(crate) fn json_events(&self) -> impl Iterator<Item: Serialize> {
        self.news.iter().filter_map(|news| Some(InBox(self.rules().card_box(), self.json_event(news)?)))
    }

    /// The `data` of its JSON.
    pub(crate) fn json_data(&self) -> impl Serialize {
        self.data.as_ref().map(|data| {
            InBox(self.rules().card_box(), JsonData { data, voice: self.voice(), locale: self.locale() })
        })
    }

    fn json_event<'a>(&'a self, news: &'a News) -> Option<JsonEvent<'a>> {
        match news {
            News::Event(entry) => Some(JsonEvent::Game(NamedEvent::of(entry, &self.names, self.host))),
            News::Notice(notice) => Some(JsonEvent::Table(notice)),
            News::Chance { seat, legal } => self.host.sees(*seat).then(|| {
                let legal = legal.iter().map(|&action| self.voice().written(action)).collect();
                JsonEvent::Waiting(Waiting { private: Chance { to: &self.names[seat.index()], legal } })
            }),
            News::Misfit | News::TurnBegan { .. } | News::Exposed(_) | News::OnTurn { .. } => None,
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

struct JsonData<'a> {
    data: &'a Data,
    voice: Voice<'a>,
    locale: Locale,
}

impl Serialize for JsonData<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let voice = self.voice;
        self.locale.during(|| match self.data {
            Data::Answer(Answer::State(table, actor)) => State::seen_by(table, actor).serialize(serializer),
            Data::Answer(Answer::Legal(legal)) => one_field(
                serializer,
                "legal",
                &Streamed(|| legal.iter().map(|&action| voice.written(action))),
            ),
            Data::Answer(Answer::Rules) => one_field(serializer, "rules", &rules_to_json(voice.rules)),
            Data::Answer(Answer::Help(page)) => one_field(serializer, "help", &help(page, voice.rules, true)),
            Data::Answer(Answer::Log { entries, audience }) => {
                // By way of a `Value`, which sorts the fields. Golden files hold them in that order.
                let event = |entry| serde_json::json!(NamedEvent::of(entry, voice.names, *audience));
                one_field(serializer, "events", &Streamed(|| entries.iter().map(event)))
            }
            Data::Answer(answer) => answer.serialize(serializer),
            Data::Findings(Findings::Hints(hints)) => {
                one_field(serializer, "hints", &Hint::all(hints, voice))
            }
            Data::Findings(Findings::Review(review)) => {
                one_field(serializer, "review", &review_json(review, voice))
            }
            Data::Refused(error) => one_field(serializer, "refused", error),
        })
    }
}

fn one_field<S: Serializer>(serializer: S, name: &str, value: &impl Serialize) -> Result<S::Ok, S::Error> {
    let mut object = serializer.serialize_map(Some(1))?;
    object.serialize_entry(name, value)?;
    object.end()
}

/// The JSON that answers line number `line`, which a host sent with `id`.
pub(crate) fn json_line<Text>(
    line: u64,
    id: Option<serde_json::Value>,
    outcome: &Result<Reply, Error>,
) -> ReplyLine<impl Serialize, impl Serialize, Text> {
    let parts = outcome.as_ref().map(|reply| (Streamed(|| reply.json_events()), reply.json_data()));
    let question = outcome.as_ref().err().and_then(Error::question).cloned();
    ReplyLine { question, ..ReplyLine::new(line, id, parts.map_err(|error| error.clone().into())) }
}
